"""Refusing floods, before they can keep memory or the database from patients' texts."""

from collections import Counter

from starlette.responses import PlainTextResponse
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

from bot.clock import Clock

MAX_HEADER_BYTES = 64 * 1024
MAX_REQUESTS = 1000
SPAN_SECONDS = 10
# A proxy may give everyone one address, and a stranger must not be able to shut out Twilio or a monitor.
_UNLIMITED = ("/twilio/sms", "/twilio/status", "/healthz")


class BoundedHeaders(HttpToolsProtocol):
    """uvicorn's fast parser would read headers without end."""

    _header_bytes: int | None = 0  # None while a body is being read

    def data_received(self, data: bytes) -> None:
        if self._header_bytes is not None:
            self._header_bytes += len(data)
        super().data_received(data)
        if (self._header_bytes or 0) > MAX_HEADER_BYTES and not self.transport.is_closing():
            self.send_400_response("The headers are too long.")

    def on_headers_complete(self) -> None:
        self._header_bytes = None
        super().on_headers_complete()

    def on_message_complete(self) -> None:
        self._header_bytes = 0
        super().on_message_complete()


class RateLimit:
    def __init__(self, app: ASGIApp, clock: Clock) -> None:
        self._app = app
        self._clock = clock
        self._since = clock()
        self._requests: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self._app
        if scope["type"] == "http" and scope["path"] not in _UNLIMITED and self._is_over(scope["client"][0]):
            app = PlainTextResponse("Too many requests.", 429, {"Retry-After": str(SPAN_SECONDS)})
        await app(scope, receive, send)

    def _is_over(self, address: str) -> bool:
        now = self._clock()
        if abs((now - self._since).total_seconds()) >= SPAN_SECONDS:
            self._since, self._requests = now, Counter()
        self._requests[address] += 1
        return self._requests[address] > MAX_REQUESTS
