"""The dashboard as one ASGI app."""

import importlib
import pkgutil
from collections.abc import Iterable
from functools import partial
from pathlib import Path

from starlette.applications import Starlette
from starlette.datastructures import MutableHeaders
from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from bot.dashboard import pages
from bot.dashboard.gate import admit
from bot.dashboard.rendering import render
from bot.dashboard.routing import Page
from bot.dashboard.site import Site

STATIC = Path(__file__).parent / "static"
HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; frame-ancestors 'none'; base-uri 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
}
_PROBLEMS = {
    404: ("Not found", "There is no such page, or it is about a patient who is not yours."),
    413: ("Too large", "That is more than this form can take."),
    500: ("Something went wrong", "The fault is ours, and it has been logged. Please try again."),
}


def all_pages() -> list[Page]:
    modules = (f"{pages.__name__}.{module.name}" for module in pkgutil.iter_modules(pages.__path__))
    return [page for module in modules for page in importlib.import_module(module).pages]


def dashboard_app(site: Site, more_pages: Iterable[Page] = ()) -> ASGIApp:
    routes: list[BaseRoute] = [
        Route(page.path, partial(admit, site, page), methods=[page.method], max_body_size=page.max_bytes)
        for page in (*all_pages(), *more_pages)
    ]
    routes.append(Mount("/static", StaticFiles(directory=STATIC)))
    app = Starlette(routes=routes, exception_handlers={HTTPException: _problem, 500: _problem})
    https_only = {"Strict-Transport-Security": "max-age=31536000"} if site.has_secure_cookies else {}
    return _with_headers(app, HEADERS | https_only)


def _problem(_request: Request, error: Exception) -> Response:
    status, detail = (error.status_code, error.detail) if isinstance(error, HTTPException) else (500, "")
    title, explanation = _PROBLEMS.get(status, ("That could not be done", detail))
    return HTMLResponse(render("problem.html", title=title, explanation=explanation), status)


def _with_headers(app: ASGIApp, headers: dict[str, str]) -> ASGIApp:
    async def wrapped(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = "no-cache" if scope["path"].startswith("/static/") else "no-store"
                MutableHeaders(scope=message).update(headers | {"Cache-Control": caching})
            await send(message)

        await app(scope, receive, send_with_headers)

    return wrapped
