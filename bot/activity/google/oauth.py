"""Google's OAuth 2: one redirect and three form posts."""

import base64
import hashlib
from datetime import datetime, timedelta
from urllib.parse import urlencode

import aiohttp
import msgspec

from bot.activity.google.client import Google, GoogleError, TokenRefusedError, call
from bot.activity.google.tokens import ACTIVITY_SCOPE, DEVICES_SCOPE, Tokens

_OAUTH_HOST = "oauth2.googleapis.com"
_RENEW_EARLY_BY = timedelta(minutes=2)


class _Granted(msgspec.Struct):
    access_token: str
    expires_in: int
    refresh_token: str = ""
    scope: str = ""


def consent_url(google: Google, redirect_uri: str, state: str, verifier: str) -> str:
    challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).rstrip(b"=")
    query = {
        "client_id": google.client_id,
        "redirect_uri": redirect_uri,
        "response_type": "code",
        "scope": f"{ACTIVITY_SCOPE} {DEVICES_SCOPE}",
        "state": state,
        "code_challenge": challenge.decode(),
        "code_challenge_method": "S256",
        # Without both of these, a returning patient gets no refresh token.
        "access_type": "offline",
        "prompt": "consent",
    }
    return f"{google.url('accounts.google.com', 'o/oauth2/v2/auth')}?{urlencode(query)}"


async def exchange_code(
    session: aiohttp.ClientSession, google: Google, code: str, redirect_uri: str, verifier: str, now: datetime
) -> Tokens:
    form = {"code": code, "redirect_uri": redirect_uri, "code_verifier": verifier}
    tokens = await _ask(session, google, {"grant_type": "authorization_code", **form}, now)
    if not tokens.refresh:
        raise GoogleError("no refresh token")
    return tokens


async def renew(session: aiohttp.ClientSession, google: Google, old: Tokens, now: datetime) -> Tokens:
    new = await _ask(session, google, {"grant_type": "refresh_token", "refresh_token": old.refresh}, now)
    return Tokens(new.access, new.refresh or old.refresh, new.renew_at, new.scopes or old.scopes)


async def revoke(session: aiohttp.ClientSession, google: Google, tokens: Tokens) -> None:
    await call(session, "POST", google.url(_OAUTH_HOST, "revoke"), dict, data={"token": tokens.refresh})


async def _ask(session: aiohttp.ClientSession, google: Google, form: dict[str, str], now: datetime) -> Tokens:
    form = form | {"client_id": google.client_id, "client_secret": google.client_secret}
    try:
        granted = await call(session, "POST", google.url(_OAUTH_HOST, "token"), _Granted, data=form)
    except TokenRefusedError as error:  # Here a 401 is about the clinic's client, not the patient.
        raise GoogleError(str(error)) from None
    renew_at = now + timedelta(seconds=granted.expires_in) - _RENEW_EARLY_BY
    return Tokens(granted.access_token, granted.refresh_token, renew_at, tuple(granted.scope.split()))
