"""What a patient's page shows of their activation."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date

from sqlalchemy import select, type_coerce

from bot.clock import to_local
from bot.coaching.vocabulary import Flag
from bot.dashboard.label_form import FLAGS
from bot.language.activation import LEVEL_NAMES, Interaction
from bot.research.conversations import label_in
from bot.research.labels import Kind, in_pieces
from bot.research.trend import TrendWeek, weekly_trend
from bot.service.context import Transaction
from bot.store.columns import SealedOrLost
from bot.store.patients import Patient
from bot.store.tables import activations, conversations, corrections, messages

TREND_WEEKS = 8


@dataclass(frozen=True)
class Rating:
    level: int
    model_level: int
    interaction: Interaction
    reason: str
    pieces: Sequence[tuple[str, bool | None]]  # the text, with the words behind the reason marked
    flag: Flag | None
    corrected_by: Mapping[Kind, int]


@dataclass(frozen=True)
class Activations:
    ratings: Mapping[int, Rating]  # of the texts on the page, by id
    trend: Sequence[TrendWeek]
    types: Sequence[tuple[date, Interaction]]
    levels = LEVEL_NAMES
    flags = FLAGS

    def shares(self, first: date, last: date) -> list[tuple[Interaction, float]]:
        """Of each interaction type among those days' texts, the commonest first."""
        counts = Counter(kind for day, kind in self.types if first <= day <= last)
        return [(kind, count / counts.total()) for kind, count in counts.most_common()]


def activations_of(tx: Transaction, patient: Patient, message_ids: Iterable[int]) -> Activations:
    row = activations.c
    query = select(row.texted_at, row.level, row.interaction).filter_by(patient_id=patient.id)
    rated = [
        (to_local(at, patient.timezone).date(), level, kind) for at, level, kind in tx.conn.execute(query)
    ]
    return Activations(
        _ratings(tx, patient.id, message_ids),
        weekly_trend([(day, level) for day, level, _ in rated], tx.local_time(patient).date(), TREND_WEEKS),
        [(day, kind) for day, _, kind in rated],
    )


def _ratings(tx: Transaction, patient_id: int, message_ids: Iterable[int]) -> dict[int, Rating]:
    """A text that has not been rated is left out."""
    body = type_coerce(messages.c.body, SealedOrLost()).label("body")
    rated = select(activations, body, messages.c.triage).join(messages)
    rated = rated.where(activations.c.patient_id == patient_id, messages.c.id.in_(list(message_ids)))
    made = (
        select(corrections)
        .join(conversations)
        .where(conversations.c.patient_id == patient_id, corrections.c.kind.in_([Kind.FLAG, Kind.ACTIVATION]))
        .order_by(corrections.c.made_at, corrections.c.staff_id)
    )
    latest = {(row.message, row.kind): row for row in tx.conn.execute(made)}
    found = {}
    for row in tx.conn.execute(rated):
        own = {kind: latest[key] for kind in Kind if (key := (str(row.message_id), kind)) in latest}
        found[row.message_id] = Rating(
            row.level,
            row.model_level,
            row.interaction,
            row.reason,
            in_pieces(row.body or "", ((start, end, True) for start, end in row.spans)),
            label_in(own[Kind.FLAG]) if Kind.FLAG in own else row.triage and row.triage.flag,
            {kind: correction.staff_id for kind, correction in own.items()},
        )
    return found
