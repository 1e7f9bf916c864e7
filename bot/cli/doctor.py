"""`stridecoach doctor`."""

import sys
from collections.abc import Callable

import click

from bot.errors import UserError


@click.command("doctor")
@click.option("--page", is_flag=True, help="Also text a test page to everyone who is on call.")
def command(page: bool) -> None:
    """Check that the clinic is ready for patients."""
    import logging

    from bot.server import doctor
    from bot.service.context import Service
    from bot.settings import load_settings
    from bot.store.database import open_database

    logging.disable(logging.WARNING)  # each check says for itself what went wrong
    settings, failures = load_settings(), []

    def check(name: str, run: Callable[[], str]) -> bool:
        try:
            click.echo(f"ok    {name}: {run()}")
        except UserError as error:
            click.echo(f"FAIL  {name}: {error}")
            failures.append(name)
        return name not in failures

    def open_clinic() -> Service:
        return Service(open_database(settings, must_exist=True), settings)

    can_text = check("Settings", lambda: f"Texts are sent from {load_settings(to_text=True).twilio_from}.")
    if check("Database and key", lambda: doctor.check_database(open_clinic())):
        service = open_clinic()
        check("Programme", lambda: doctor.check_programme(service))
        check("Rota", lambda: doctor.check_rota(service))
        check("Backlog", lambda: doctor.check_backlog(service))
        if page and can_text:
            check("Test page", lambda: doctor.send_test_page(service))
    if can_text:
        check("Public address", lambda: doctor.check_public_address(settings))
        if check("Twilio account", lambda: doctor.check_account(settings)):
            check("Webhook", lambda: doctor.check_webhook(settings))
            check("Fallback", lambda: doctor.check_fallback(settings))
    check("Models", doctor.check_models)
    if failures:
        sys.exit(f"Not ready: {', '.join(failures)}.")
