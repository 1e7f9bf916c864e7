"""Replacing the clinic's key, and the key that seals the records."""

from contextlib import closing
from pathlib import Path

from bot.clock import real_clock
from bot.errors import UserError
from bot.settings import Settings
from bot.store import tables
from bot.store.audit import audit
from bot.store.copying import reseal_rows
from bot.store.database import open_database, save_keyring
from bot.store.keys import KEY_FILE, NEXT_KEY_FILE, ClinicKey, find_key, new_key, write_key


def rotate_key(settings: Settings, new: ClinicKey | None = None) -> Path | None:
    """One commit does it all. If the key is kept in the data folder, returns where the old one now is."""
    if settings.key and not new:
        raise UserError(
            "The key comes from STRIDECOACH_KEY, so the new one must be yours too. "
            "Save the output of `openssl rand -base64 32` in a file, and name it with --new-key-file."
        )
    new, now = new or new_key(), real_clock()
    retired = None if settings.key else settings.home / f"{KEY_FILE}-until-{now:%Y%m%dT%H%M%S.%f}"
    with closing(open_database(settings, must_exist=True)) as database, database.writing_alone() as conn:
        old = find_key(settings)
        if not old or old.secret == new.secret:
            raise UserError("The new key is the one that is in use.")
        keyring = database.keyring.renewed()
        for table in tables.metadata.sorted_tables:
            reseal_rows(conn, table, database.keyring.resealer(keyring))
        save_keyring(conn, keyring, new)
        audit(conn, now, None, "rotated the key", None, None)
        if retired:  # both are on the disk before the commit, and start-up finishes the swap if we die
            write_key(retired, old)
            write_key(settings.home / NEXT_KEY_FILE, new)
    if retired:
        open_database(settings).close()
    return retired
