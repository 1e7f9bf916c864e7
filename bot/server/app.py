"""The web app: Twilio's webhooks, the health check and each extension's routes."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager

from sqlalchemy import select
from starlette.applications import Starlette
from starlette.middleware import Middleware
from starlette.requests import Request
from starlette.responses import PlainTextResponse, Response
from starlette.routing import Route

from bot.agent.exchange import Coach
from bot.server.extensions import Extension
from bot.server.limits import RateLimit
from bot.server.webhooks import webhook_routes
from bot.server.workers import running
from bot.service.context import Service
from bot.store.database import OUTAGES
from bot.store.tables import sender


def create_app(
    service: Service, load_coach: Callable[[], Coach], extensions: Sequence[Extension] = ()
) -> Starlette:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[None]:
        async with running(service, load_coach, extensions) as app.state.workers:
            yield

    async def healthz(request: Request) -> Response:
        if not request.app.state.workers.dialogue.is_ready:
            return PlainTextResponse("The dialogue is not ready.", 503)
        if not await asyncio.to_thread(_reaches_database, service):
            return PlainTextResponse("The database is not answering.", 503)
        return PlainTextResponse("ok")

    added = [route for extension in extensions for route in extension.routes]
    routes = [*webhook_routes(service), Route("/healthz", healthz), *added]
    return Starlette(routes=routes, middleware=[Middleware(RateLimit, service.clock)], lifespan=lifespan)


def _reaches_database(service: Service) -> bool:
    try:
        with service.reading() as tx:
            return bool(tx.conn.scalar(select(sender.c.id)))
    except OUTAGES:
        return False
