"""The routes that Twilio calls."""

import asyncio
from collections.abc import Awaitable, Callable
from urllib.parse import parse_qsl

from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from bot.server.metrics import WEBHOOKS
from bot.server.reception import Reception
from bot.service.context import Service
from bot.service.delivery import record_report
from bot.sms.exchange import Report
from bot.sms.signature import is_signed
from bot.sms.twilio import NO_REPLY, read_incoming, read_report
from bot.store.database import OUTAGES

MAX_WEBHOOK_BYTES = 64 * 1024  # the longest text, in emoji and URL-encoded, is under a third of this
MAX_WEBHOOK_FIELDS = 200
MAX_WEBHOOK_SECONDS = 15  # Twilio gives up after this
MAX_TEXTS_IN_HAND = 1000  # more could not be stored in that time


def webhook_routes(service: Service) -> list[Route]:
    reception, in_hand = Reception(service), asyncio.Semaphore(MAX_TEXTS_IN_HAND)

    async def sms(request: Request) -> Response:
        incoming = read_incoming(await _signed_fields(request, service))
        if not incoming:
            raise HTTPException(400, "MessageSid and From are required.")
        missed = request.app.state.workers.missed
        try:
            if in_hand.locked():
                raise HTTPException(503)
            async with in_hand:
                await missed.go_first()
                await reception.receive(incoming)
        except Exception:
            missed.note_one()
            raise
        return Response(NO_REPLY, media_type="text/xml")

    async def status(request: Request) -> Response:
        report = read_report(await _signed_fields(request, service))
        if not report:
            raise HTTPException(400, "MessageSid and MessageStatus are required.")
        ours = request.query_params.get("message", "")
        await asyncio.to_thread(_record, service, report, int(ours) if ours.isdecimal() else None)
        return Response(status_code=204)

    return [_route("/twilio/sms", sms), _route("/twilio/status", status)]


def _route(path: str, handle: Callable[[Request], Awaitable[Response]]) -> Route:
    async def counted(request: Request) -> Response:
        response = Response(status_code=500)
        try:
            response = await handle(request)
        except HTTPException as refusal:
            response = PlainTextResponse(refusal.detail, refusal.status_code)
        except OUTAGES:
            response = PlainTextResponse("The database is not answering.", 503)
        finally:
            WEBHOOKS.labels(path, response.status_code).inc()
        return response

    return Route(path, counted, methods=["POST"])


def _record(service: Service, report: Report, message_id: int | None) -> None:
    with service.writing() as tx:
        record_report(tx, report, message_id)


async def _signed_fields(request: Request, service: Service) -> dict[str, str]:
    try:
        body = await asyncio.wait_for(_body(request), MAX_WEBHOOK_SECONDS)
        # Blank fields are signed too.
        fields = dict(parse_qsl(body.decode(), keep_blank_values=True, max_num_fields=MAX_WEBHOOK_FIELDS))
    except (asyncio.TimeoutError, ClientDisconnect):
        raise HTTPException(408) from None
    except ValueError:
        raise HTTPException(403) from None
    # Twilio signs the address that it called, which is not the one that a proxy passes on.
    query = request.scope["query_string"].decode("latin-1")
    url = service.settings.public_url + request.scope["path"] + (f"?{query}" if query else "")
    if not is_signed(
        service.settings.twilio_token, url, fields, request.headers.get("x-twilio-signature", "")
    ):
        raise HTTPException(403)
    return fields


async def _body(request: Request) -> bytes:
    body = b""
    if int(request.headers.get("content-length", 0)) > MAX_WEBHOOK_BYTES:
        raise HTTPException(413)
    async for chunk in request.stream():
        body += chunk
        if len(body) > MAX_WEBHOOK_BYTES:
            raise HTTPException(413)
    return body
