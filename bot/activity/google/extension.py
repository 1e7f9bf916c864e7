"""What Google Health adds to `serve`: nothing, unless the clinic has set it up."""

from datetime import timedelta
from functools import partial

from bot.activity.google.client import configured_google
from bot.activity.google.links import send_waiting_links
from bot.activity.google.pages import link_routes
from bot.activity.google.sync import refresh, sync_due
from bot.server.extensions import Extension, Job
from bot.service.context import Service


def google_health(service: Service) -> Extension:
    google = configured_google(service.settings)
    if not google:
        return Extension()
    return Extension(
        routes=link_routes(service, google),
        jobs=[
            Job(partial(sync_due, service, google), every=timedelta(seconds=5)),
            Job(partial(send_waiting_links, service), every=timedelta(seconds=30)),
        ],
        refresh_steps=partial(refresh, service, google),
    )
