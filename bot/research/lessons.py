"""Turns corrections into what each model trains on, with some set aside to judge the result.

A model is given only what a person labelled for it. Otherwise, correcting a text's activation would teach
the triage that its own flag on that text was right.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from bot.coaching.vocabulary import Speaker
from bot.language.dialogues import Dialogue, Labelled
from bot.language.reader import load_reader
from bot.language.reading import Context, Message
from bot.language.trained import Lessons
from bot.research.conversations import Stored
from bot.research.labels import Conversation, Kind, Labels, Text

SET_ASIDE_EVERY = 4  # weeks of a conversation


@dataclass(frozen=True)
class Exam:
    """A whole conversation, in which only the corrections that were set aside are labels."""

    name: str
    texts: Conversation


def split(conversations: Iterable[Stored]) -> tuple[Lessons, list[Exam]]:
    lessons: dict[str, list[Dialogue]] = defaultdict(list)
    exams = []
    for stored in conversations:
        kept_back: dict[str, Labels] = {}
        for number, texts in groupby(stored.standing, key=lambda text: week_number(text.message)):
            week = list(texts)
            given = [stored.corrected.get(text.message.id, {}) for text in week]
            # By the calendar, so that a text stays on its side and no model in use has ever seen the exam.
            if (number + (stored.source.id or 0)) % SET_ASIDE_EVERY == 0:
                kept_back |= {text.message.id: labels for text, labels in zip(week, given, strict=True)}
            elif any(given):
                for model, dialogue in _lessons(week, given):
                    lessons[model].append(dialogue)
        if any(kept_back.values()):
            exam = [Text(text.message, kept_back.get(text.message.id, {})) for text in stored.guessed]
            exams.append(Exam(f"conversation {stored.source.id}", exam))
    return dict(lessons), exams


def week_number(message: Message) -> int:
    return (message.time.toordinal() - 1) // 7  # day 1 was a Monday


def from_files(dialogues: Sequence[Dialogue]) -> Lessons:
    """A file with no flag at all was not labelled for flags."""
    flagged = [dialogue for dialogue in dialogues if any(row.flag for row in dialogue)]
    rated = [dialogue for dialogue in dialogues if any(row.activation is not None for row in dialogue)]
    return {"reader": dialogues, "conversation": dialogues, "triage": flagged, "activation": rated}


def _lessons(week: Sequence[Text], given: Sequence[Labels]) -> Iterator[tuple[str, Dialogue]]:
    rows = [_as_read(text) for text in week]
    by_id = {row.message.id: row for row in rows}
    for row, labels in zip(rows, given, strict=True):
        if Kind.FLAG in labels:
            yield "triage", (Labelled(row.message, flag=labels[Kind.FLAG]),)
        if Kind.ACTIVATION in labels:
            yield "activation", (Labelled(row.message, activation=labels[Kind.ACTIVATION]),)
        if Kind.TAGS in labels:
            yield "reader", _with_its_question(row, by_id.get(row.reply_to or ""))

    # Phases are learned as a sequence, so the rest of a corrected week stands as the model labelled it.
    has_phases = any(Kind.PHASE in labels for labels in given)
    is_linked = [
        bool(labels.keys() & {Kind.LINK, Kind.RELATION}) and row.reply_to in (None, *by_id)
        for row, labels in zip(rows, given, strict=True)
    ]
    if has_phases or any(is_linked):
        dialogue = (
            replace(row, phase=row.phase if has_phases else None, relation=row.relation if linked else None)
            for row, linked in zip(rows, is_linked, strict=True)
        )
        yield "conversation", tuple(dialogue)


def _as_read(text: Text) -> Labelled:
    """No one corrects acts, which the conversation model takes as cues, so they are the reader's."""
    message, labels = text.message, text.labels
    reading = load_reader().read(message.text, Context(message.time.date(), message.speaker))
    return Labelled(
        replace(message, asks=None),
        labels.get(Kind.TAGS, reading.tags),
        phase=labels.get(Kind.PHASE),
        reply_to=labels.get(Kind.LINK),
        relation=labels.get(Kind.RELATION),
        intent=next(iter(reading.intents), None),
        act=reading.act,
        asks=message.asks or reading.asks,
    )


def _with_its_question(row: Labelled, antecedent: Labelled | None) -> Dialogue:
    """The question has no words, so that the reader learns what was asked and nothing of its tags."""
    tagged = Labelled(row.message, row.tags, reply_to=row.reply_to)
    if antecedent is None or antecedent.message.speaker is not Speaker.COACH:
        return (tagged,)
    return Labelled(replace(antecedent.message, text=""), asks=antecedent.asks), tagged
