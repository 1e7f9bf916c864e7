"""The rows of each exported file, for one conversation at a time."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, Table, select
from sqlalchemy.engine import Connection, Row

from bot.coaching.goal import Goal, Unit
from bot.research.conversations import ByMessage, Stored
from bot.research.export.redaction import Redacted
from bot.research.labels import Kind
from bot.store.tables import activations, activity_days, messages, weeks

_WHOLE_MESSAGE = (Kind.PHASE, Kind.LINK, Kind.RELATION, Kind.ACTIVATION, Kind.FLAG)
_UNITS = [unit.value for unit in Unit]
_WORDS = ("activity", "time", "location", "repetition")
HEADERS = {
    "messages": ("conversation", "id", "time", "speaker", "author", "utterance"),
    "labels": ("conversation", "id", "labelled_by", "label", "value", "start", "end", "status", "words"),
    "goals": (
        *(
            "conversation",
            "week",
            "first_day",
            "last_day",
            "part",
            *_WORDS,
            *_UNITS,
            "per",
            "days",
            "day_count",
        ),
        *("confidence", "is_agreed", "is_carried_over", "days_met", "days_needed", "was_met"),
    ),
    "steps": ("conversation", "date", "steps", "source", "is_partial"),
}

Rows = Iterator[Sequence[object]]


@dataclass(frozen=True)
class Subject:
    conn: Connection
    stored: Stored
    redact: Callable[[str], Redacted]

    def rows(self) -> Mapping[str, Rows]:
        """Without the first column."""
        texts = {text.message.id: self.redact(text.message.text) for text in self.stored.guessed}
        # A file's own ids could be anything, such as a phone number and a count.
        numbers = {key: number for number, key in enumerate(texts, 1)}
        return {
            "messages": self._messages(texts, numbers),
            "labels": self._labels(texts, numbers),
            "goals": self._goals(),
            "steps": self._steps(),
        }

    def _messages(self, texts: Mapping[str, Redacted], numbers: Mapping[str, int]) -> Rows:
        authors = self._by_message(messages.c.id, messages.c.author)
        for text in self.stored.guessed:
            key, speaker = text.message.id, text.message.speaker
            time = text.message.time.isoformat(" ", "seconds")
            yield numbers[key], time, str(speaker), str(authors.get(key, speaker)), texts[key].text

    def _labels(self, texts: Mapping[str, Redacted], numbers: Mapping[str, int]) -> Rows:
        layers: dict[str, ByMessage] = {
            "model": {text.message.id: text.labels for text in self.stored.guessed}
        }
        layers |= {f"staff {staff_id}": labels for staff_id, labels in self.stored.by_person.items()}
        interactions = self._by_message(activations.c.message_id, activations.c.interaction)
        for key, text in texts.items():
            if interactions.get(key):
                yield numbers[key], "model", "interaction", interactions[key], None, None, None, None
            for who, layer in layers.items():
                labels = layer.get(key, {})
                for kind in (kind for kind in _WHOLE_MESSAGE if kind in labels):
                    value = numbers.get(labels[kind]) if kind is Kind.LINK else labels[kind]
                    yield numbers[key], who, str(kind), "none" if value is None else value, *[None] * 4
                if labels.get(Kind.TAGS) == ():
                    yield numbers[key], who, "tag", "none", *[None] * 4
                for tag in labels.get(Kind.TAGS, ()):
                    start, end = text.span(tag.start, tag.end)
                    yield numbers[key], who, "tag", tag.label, start, end, tag.status, text.text[start:end]

    def _goals(self) -> Rows:
        for week in self._theirs(weeks, weeks.c.first_day):
            outcome = (
                bool(week.agreed_at),
                week.is_carried_over,
                week.days_met,
                week.days_needed,
                week.was_met,
            )
            for number, values in enumerate(_parts(week.goal), 1):
                yield (
                    *(week.number, str(week.first_day), str(week.last_day), number),
                    *(self.redact(values[name]).text if values.get(name) else None for name in _WORDS),
                    *(values.get(name) for name in (*_UNITS, "per")),
                    *(" ".join(values.get("days") or ()), values.get("day_count"), week.confidence, *outcome),
                )

    def _steps(self) -> Rows:
        """A day with no count is unknown, so it has no row."""
        for day in self._theirs(activity_days, activity_days.c.day, activity_days.c.is_self_reported):
            if day.steps is not None:
                yield (
                    str(day.day),
                    round(day.steps),
                    "patient" if day.is_self_reported else "tracker",
                    day.is_partial,
                )

    def _theirs(self, table: Table, *order: Column) -> Sequence[Row]:
        theirs = table.c.patient_id == (self.stored.source.patient_id or 0)
        return self.conn.execute(select(table).where(theirs).order_by(*order)).all()

    def _by_message(self, key: Column, value: Column) -> dict[str, object]:
        theirs = key.table.c.patient_id == (self.stored.source.patient_id or 0)
        return {str(row[0]): row[1] for row in self.conn.execute(select(key, value).where(theirs))}


def _parts(goal: Goal | None) -> list[dict[str, Any]]:
    whole = goal.as_json() if goal else {}
    return whole.get("parts") or [whole]
