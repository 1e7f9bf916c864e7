"""How one dashboard is set up."""

from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

from bot.clock import Clock, real_clock
from bot.service.context import Service

_LOOPBACK = ("127.0.0.1", "::1", "localhost")


@dataclass(frozen=True)
class Site:
    service: Service
    session_clock: Clock = real_clock  # moving a simulated clinic's clock must not log anyone out
    demo: Any = None  # the `Demo`, under `stridecoach demo` only
    kept: dict[str, Any] = field(default_factory=dict)  # what pages keep in memory between requests

    @property
    def has_secure_cookies(self) -> bool:
        """Always, unless the address is plain HTTP on this very machine."""
        address = urlsplit(self.service.settings.public_url)
        return address.scheme == "https" or address.hostname not in _LOOPBACK

    @property
    def cookie_name(self) -> str:
        return "__Host-stridecoach" if self.has_secure_cookies else "stridecoach"
