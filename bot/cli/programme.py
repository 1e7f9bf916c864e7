"""`stridecoach programme`."""

from datetime import date, datetime, time, timedelta

import click

from bot.coaching.programme import Danger, Programme, WeatherWarning

_DATE = click.DateTime(["%Y-%m-%d"])


@click.group("programme")
def command() -> None:
    """Show or change the clinic's programme."""


@command.command("show")
def show() -> None:
    """Show every value."""
    from bot.service.context import open_service

    with open_service().reading() as tx:
        _show(tx.programme)


@command.command("set")
@click.argument("changes", nargs=-1, required=True, metavar="NAME=VALUE...")
def set_(changes: tuple[str, ...]) -> None:
    """Change values, such as weeks=12 last_text=7pm."""
    from bot.service.context import open_service
    from bot.service.programme import set_values

    if bare := [change for change in changes if "=" not in change]:
        raise click.UsageError(f"Write each change as NAME=VALUE, not '{bare[0]}'.")
    pairs = (change.split("=", 1) for change in changes)
    _show(
        set_values(
            open_service(), None, {name.strip().lower().replace("-", "_"): value for name, value in pairs}
        )
    )


@command.command("weather")
@click.argument("danger", type=click.Choice([*map(str, Danger), "off"], case_sensitive=False))
@click.option("--from", "first", type=_DATE, help="The first day.  [default: today]")
@click.option("--until", "last", type=_DATE, help="The last day.  [default: the first]")
def weather(danger: str, first: datetime | None, last: datetime | None) -> None:
    """Warn of dangerous heat or cold.

    On those days the coach gives indoor advice in place of every push, and excuses the goal.
    `off` ends all warnings from today on.
    """
    from bot.service.context import open_service
    from bot.service.programme import add_warning, end_warnings

    first_day = first.date() if first else date.today()
    if danger == "off":
        _show(end_warnings(open_service(), None, first_day - timedelta(1)))
    else:
        warning = WeatherWarning(Danger(danger), first_day, last.date() if last else first_day)
        _show(add_warning(open_service(), None, warning))


def _show(programme: Programme) -> None:
    for name, value in vars(programme).items():
        if name != "warnings":
            click.echo(f"{name:18}{value:%H:%M}" if isinstance(value, time) else f"{name:18}{value}")
    for warning in programme.warnings:
        click.echo(f"{'weather':18}{warning.danger} from {warning.first} until {warning.last}")
