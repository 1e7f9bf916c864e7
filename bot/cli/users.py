"""`stridecoach users`: who can log in to the dashboard."""

import sys

import click

from bot.store.words import Role


@click.group("users", help="Manage who can log in to the dashboard.")
def command() -> None:
    pass


@command.command()
@click.argument("login")
@click.option("--name", help="As colleagues see it. By default, the log-in name.")
@click.option("--phone", default="", help="The mobile number that pages go to.")
@click.option(
    "--admin", is_flag=True, help="Sees every patient and manages staff. The first user always does."
)
def add(login: str, name: str | None, phone: str, admin: bool) -> None:
    """Add a user. The password is asked for, or read from standard input."""
    import pyotp

    from bot.dashboard import accounts
    from bot.service.context import open_service

    service, password_hash, secret = open_service(), _password_hash(), pyotp.random_base32()
    with service.writing() as tx:
        staff_id = accounts.add_member(
            tx, None, login, name or login, phone, Role.ADMIN if admin else Role.COACH
        )
        accounts.set_credentials(tx, None, staff_id, password_hash, secret)
        member = accounts.find_member(tx, login)
    click.echo(f"Added {member.login} as {'an administrator' if member.role is Role.ADMIN else 'a coach'}.")
    _show_authenticator(member.login, secret)


@command.command()
@click.argument("login")
def reset(login: str) -> None:
    """Give a user a new password and authenticator key, and end any lock-out."""
    import pyotp

    from bot.dashboard import accounts
    from bot.service.context import open_service

    service, secret = open_service(), pyotp.random_base32()
    with service.reading() as tx:
        member = accounts.find_member(tx, login)
    password_hash = _password_hash()
    with service.writing() as tx:
        accounts.set_credentials(tx, None, member.id, password_hash, secret)
    _show_authenticator(member.login, secret)


@command.command()
@click.argument("login")
def disable(login: str) -> None:
    """Log a user out and keep them out."""
    _set_active(login, False)


@command.command()
@click.argument("login")
def enable(login: str) -> None:
    """Let a disabled user log in again."""
    _set_active(login, True)


@command.command("list")
def list_users() -> None:
    """List every user."""
    from sqlalchemy import select

    from bot.service.context import open_service
    from bot.store.tables import staff

    with open_service().reading() as tx:
        members = tx.conn.execute(select(staff).order_by(staff.c.login)).all()
    for member in members:
        click.echo(f"{member.login:<24} {member.role if member.is_active else 'disabled':<9} {member.name}")
    if not members:
        click.echo("There are no users yet. Add one with: stridecoach users add LOGIN", err=True)


def _set_active(login: str, is_active: bool) -> None:
    from bot.dashboard import accounts
    from bot.service.context import open_service

    with open_service().writing() as tx:
        accounts.set_active(tx, None, accounts.find_member(tx, login).id, is_active)
    click.echo(f"{login} {'can' if is_active else 'can no longer'} log in.")


def _password_hash() -> str:
    from bot.dashboard.credentials import hash_password

    if sys.stdin.isatty():
        return hash_password(click.prompt("Password", hide_input=True, confirmation_prompt=True))
    return hash_password(sys.stdin.readline().rstrip("\r\n"))


def _show_authenticator(login: str, secret: str) -> None:
    import segno

    from bot.dashboard.credentials import authenticator_address

    address = authenticator_address(secret, login)
    click.echo("Add this to an authenticator app now. It is not shown again.")
    if sys.stdout.isatty():
        segno.make(address).terminal(compact=True)
    click.echo(f"Key: {secret}\n{address}")
