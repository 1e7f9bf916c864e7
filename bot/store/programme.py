"""The clinic's programme."""

from sqlalchemy import select
from sqlalchemy.engine import Connection

from bot.coaching.programme import Programme
from bot.store.tables import programme
from bot.store.upsert import upsert

_SETTINGS = select(programme.c.settings)


def load_programme(conn: Connection) -> Programme:
    return conn.scalar(_SETTINGS) or Programme()


def save_programme(conn: Connection, settings: Programme) -> None:
    upsert(conn, programme, [{"id": 1, "settings": settings}])
