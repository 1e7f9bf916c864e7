"""Twilio's signature. Anyone can reach this check, so it uses none of the old packages that Rasa pins."""

import base64
import hmac
from collections.abc import Mapping
from urllib.parse import urlsplit


def is_signed(token: str, url: str, fields: Mapping[str, str], signature: str) -> bool:
    signed = "".join(name + value for name, value in sorted(fields.items()))
    digests = (hmac.digest(token.encode(), (form + signed).encode(), "sha1") for form in _forms(url))
    return any(hmac.compare_digest(base64.b64encode(digest), signature.encode()) for digest in digests)


def _forms(url: str) -> list[str]:
    """Twilio signs an address with its port or without."""
    parts = urlsplit(url)
    host = parts.netloc.removesuffix(f":{parts.port}")
    port = parts.port or (443 if parts.scheme == "https" else 80)
    return [parts._replace(netloc=netloc).geturl() for netloc in (host, f"{host}:{port}")]
