"""The `stridecoach` command.

Each public module here defines one `command`, and imports what it needs inside its functions so that
`--help` stays quick and no command loads Rasa unless it holds a conversation.
"""

import importlib
import pkgutil
import sys

import click
from dotenv import load_dotenv

from bot.errors import UserError


@click.group(help="Stridecoach: a virtual health coach that works by SMS.")
@click.version_option(package_name="stridecoach")
def stridecoach() -> None:
    load_dotenv(".env")


def main() -> None:
    for module in pkgutil.iter_modules(__path__):
        if not module.name.startswith("_"):
            stridecoach.add_command(importlib.import_module(f"{__name__}.{module.name}").command)
    try:
        stridecoach(prog_name="stridecoach")
    except UserError as error:
        sys.exit(f"Error: {error}")
