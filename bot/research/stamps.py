"""Tells which conversations have changed, without reading them."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from sqlalchemy import func, select, text, union, update
from sqlalchemy.engine import Connection

from bot.research.conversations import Source, Stored, load
from bot.research.counts import Counts, added
from bot.store.tables import conversations, messages, patients
from bot.store.tables.messages import IN_OUTBOX, IS_LOST, IS_WAITING

Stamp = tuple[object, ...]


@dataclass(frozen=True)
class Counted:
    """Each conversation's counts, beside its stamp when they were made. It holds no one's words."""

    by_source: Mapping[Source, tuple[Stamp, Counts]] = field(default_factory=dict)

    @property
    def total(self) -> Counts:
        return added(counts for _, counts in self.by_source.values())

    def brought_up_to_date(
        self, conn: Connection, sources: Sequence[Source], count: Callable[[Stored], Counts]
    ) -> "Counted":
        """For just these conversations. Only those that have changed are read."""
        fresh = {}
        for source, stamp in _stamps(conn, sources).items():
            kept = self.by_source.get(source)
            fresh[source] = kept if kept and kept[0] == stamp else (stamp, count(load(conn, source)))
        return Counted(fresh)


def note_new_labels(conn: Connection, source: Source) -> None:
    """Whatever writes a conversation's guesses or corrections must call this first, in that commit."""
    row = conversations.c
    conn.execute(update(conversations).where(row.id == source.id).values(revision=row.revision + 1))


def _stamps(conn: Connection, sources: Sequence[Source]) -> dict[Source, Stamp]:
    """A stamp changes with anything that `load` gives, except the model's rating of activation."""
    ids = [source.id for source in sources if source.id]
    revised = select(conversations.c.id, conversations.c.revision).where(conversations.c.id.in_(ids))
    revisions = dict(conn.execute(revised).all())
    of_texts = _stamps_of_texts(conn, [source.patient_id for source in sources if source.patient_id])
    return {source: (revisions.get(source.id), *of_texts[source.patient_id]) for source in sources}


def _stamps_of_texts(conn: Connection, patient_ids: Sequence[int]) -> Mapping[int | None, list[Stamp]]:
    """A text changes only as it joins or leaves the waiting, the outbox or the lost. Each has an index."""
    row = messages.c
    count = select(func.count()).where(row.patient_id == patients.c.id).scalar_subquery()
    lengths = select(patients.c.id, patients.c.timezone, count).where(patients.c.id.in_(patient_ids))
    theirs = select(row.patient_id, row.id, row.progress).where(row.patient_id.in_(patient_ids))
    unsettled = union(*(theirs.where(text(state)) for state in (IS_WAITING, IN_OUTBOX, IS_LOST)))
    stamps: dict[int | None, list[Stamp]] = defaultdict(list)
    for query in (lengths, unsettled.order_by("id")):
        for patient_id, *rest in conn.execute(query):
            stamps[patient_id].append(tuple(rest))
    return stamps
