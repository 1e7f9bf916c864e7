"""Declaring pages. What a declaration leaves unsaid is the safe choice."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, Any

from starlette.responses import Response
from starlette.routing import compile_path

from bot.dashboard.access import SUBJECTS

if TYPE_CHECKING:
    from bot.dashboard.visit import Visit

MAX_FORM_BYTES = 100_000

Handler = Callable[["Visit"], Response]


class Access(Enum):
    PUBLIC = auto()
    STAFF = auto()
    ADMIN = auto()


@dataclass(frozen=True)
class Page:
    method: str
    path: str
    handle: Handler
    access: Access
    audit: str | None  # None where the handler writes its own entry, or touches no one's data
    form_on: Page | None = None  # shown again, with what was typed, when the handler refuses
    is_slow: bool = False  # gets only a reading transaction, and opens its own to write
    max_bytes: int = MAX_FORM_BYTES
    plain: tuple[str, ...] = ()  # path parameters that lead to no patient

    def __post_init__(self) -> None:
        names = set(compile_path(self.path)[2]) - set(self.plain)
        if len(names) > 1 or names - set(SUBJECTS):
            raise ValueError(f"{self.path} may name one of {list(SUBJECTS)}. List the rest in `plain`.")
        if names and self.access is Access.PUBLIC:
            raise ValueError(f"{self.path} is about a patient, so it cannot be public.")

    def address(self, params: dict[str, Any]) -> str:
        return compile_path(self.path)[1].format(**params)


class Pages(list[Page]):
    def __init__(self, access: Access = Access.STAFF) -> None:
        super().__init__()
        self.access = access

    def get(self, path: str, *, audit: str | None, **options: Any) -> Callable[[Handler], Page]:
        return self._adder("GET", path, {"audit": audit, **options})

    def post(self, path: str, *, audit: str | None, **options: Any) -> Callable[[Handler], Page]:
        return self._adder("POST", path, {"audit": audit, **options})

    def _adder(self, method: str, path: str, options: dict[str, Any]) -> Callable[[Handler], Page]:
        def add(handle: Handler) -> Page:
            self.append(Page(method, path, handle, **{"access": self.access, **options}))
            return self[-1]

        return add
