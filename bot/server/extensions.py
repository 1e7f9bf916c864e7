"""What the other parts of Stridecoach add to `serve` and `worker`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import timedelta

from starlette.routing import BaseRoute, Mount

from bot.service.context import Service


@dataclass(frozen=True)
class Job:
    """Runs on a thread of its own in every process, so it must claim whatever it works on."""

    run: Callable[[], None]
    every: timedelta


@dataclass(frozen=True)
class Extension:
    routes: Sequence[BaseRoute] = ()
    jobs: Sequence[Job] = ()
    # Fetches a linked patient's latest steps, by id, before a scheduled text quotes them. It has a thread
    # of its own, and the text goes without it after `turn.REFRESH_WAIT`.
    refresh_steps: Callable[[int], None] | None = None


def load_extensions(service: Service) -> list[Extension]:
    """Routes match in this order, so one that is mounted at the root comes last."""
    from bot.activity.google.extension import google_health
    from bot.dashboard.app import dashboard_app
    from bot.dashboard.site import Site
    from bot.research.rating import RATE_EVERY, rate_new_texts

    return [
        google_health(service),
        Extension(jobs=[Job(lambda: rate_new_texts(service), RATE_EVERY)]),
        Extension(routes=[Mount("/", dashboard_app(Site(service)))]),
    ]
