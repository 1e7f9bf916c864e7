"""A patient's texts as the page shows them."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlalchemy import select, type_coerce
from sqlalchemy.engine import Connection, Row

from bot.language.reading import Tag
from bot.store.columns import SealedOrLost
from bot.store.tables import messages
from bot.store.words import Author

MESSAGES_A_SHEET = 60
SHOWN_AFTER_A_LINKED_ONE = 10

_LINK_SECRET = re.compile(r"(?<=/link/)\w+")
_row = messages.c
_BODY = type_coerce(_row.body, SealedOrLost()).label("body")
_MESSAGES = select(*(column for column in _row if column.name != "body"), _BODY)


@dataclass(frozen=True)
class Bubble:
    message: Row
    pieces: list[tuple[str, Tag | None]]
    answers: str | None  # for a late reply, the words of the earlier message that it answers
    starts_phase: bool


@dataclass(frozen=True)
class Conversation:
    bubbles: list[Bubble]
    has_earlier: bool
    has_later: bool


def conversation(conn: Connection, patient_id: int, around: int | None = None) -> Conversation:
    """The latest texts, or those that lead up to the message `around` and a few after it."""
    theirs = _MESSAGES.where(_row.patient_id == patient_id)
    later = theirs.where(_row.id > around).order_by(_row.id).limit(MESSAGES_A_SHEET + 1) if around else None
    after = conn.execute(later).all() if around else []
    has_later = len(after) > MESSAGES_A_SHEET - SHOWN_AFTER_A_LINKED_ONE
    after = after[:SHOWN_AFTER_A_LINKED_ONE] if has_later else after
    earlier = theirs.where(_row.id <= around) if around else theirs
    before = conn.execute(earlier.order_by(_row.id.desc()).limit(MESSAGES_A_SHEET + 1)).all()
    rows = [*reversed(before[:MESSAGES_A_SHEET]), *after]
    late = dict(_late_replies(rows))
    answered = {row.id: _words(row) for row in conn.execute(theirs.where(_row.id.in_(list(late.values()))))}
    bubbles, phase = [], None
    for row in rows:
        pieces = highlighted(_words(row), row.tags or ())
        bubbles.append(Bubble(row, pieces, answered.get(late.get(row.id)), row.phase not in (None, phase)))
        phase = row.phase or phase
    return Conversation(bubbles, len(before) > MESSAGES_A_SHEET, has_later)


def highlighted(text: str, tags: Sequence[Tag]) -> list[tuple[str, Tag | None]]:
    """The whole text in pieces, each with its tag if it has one."""
    pieces: list[tuple[str, Tag | None]] = []
    at = 0
    for tag in sorted(tags, key=lambda tag: tag.start):
        if tag.start >= at:
            pieces += [(text[at : tag.start], None), (text[tag.start : tag.end], tag)]
            at = tag.end
    return [piece for piece in (*pieces, (text[at:], None)) if piece[0]]


def _words(row: Row) -> str:
    """Whoever opened a tracker link could connect their own account, so staff do not see its secret."""
    return _LINK_SECRET.sub(lambda secret: "•" * len(secret[0]), row.body or "")


def _late_replies(rows: Sequence[Row]) -> Iterator[tuple[int, int]]:
    """A reply is late if we have texted since the message that it answers."""
    our_last = 0
    for row in rows:
        if row.author is not Author.PATIENT:
            our_last = row.id
        elif row.reply_to and row.reply_to < our_last:
            yield row.id, row.reply_to
