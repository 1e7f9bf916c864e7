"""Labels a whole conversation: what `stridecoach annotate` prints, as a plain function."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import timedelta
from typing import Any

import numpy as np

from bot.coaching.goal import Goal
from bot.coaching.revision import revise
from bot.coaching.vocabulary import Asked, Flag, Phase, Speaker
from bot.language.conversation.cues import Turn
from bot.language.conversation.goals import Move, track
from bot.language.conversation.links import REACH
from bot.language.conversation.model import load_conversation_model
from bot.language.conversation.relation import Relation
from bot.language.conversation.thread import Thread
from bot.language.encoder import encode
from bot.language.reader import load_reader
from bot.language.reading import Context, Message, Reading
from bot.language.says import says

_QUESTION_STAYS_OPEN = timedelta(days=3)


@dataclass(frozen=True)
class Annotation:
    message: Message
    reading: Reading
    reply_to: str | None
    relation: Relation
    says: dict[str, Any]
    activation: int | None = None  # these three are for a patient's text
    activation_reason: str | None = None
    flag: Flag | None = None
    phase: Phase = Phase.GS_IDENTIFICATION
    week: int = 1
    goal: Goal | None = None  # as it stands after this message

    def as_json(self) -> dict[str, Any]:
        return {
            "id": self.message.id,
            "speaker": self.message.speaker,
            "tags": [vars(tag) for tag in self.reading.tags],
            "slots_asked": self.reading.slots_asked,
            "judges_realism": self.reading.judges_realism,
            "week": self.week,
            "phase": self.phase,
            "reply_to": self.reply_to,
            "relation": self.relation,
            "says": self.says,
            "goal": self.goal.as_json() if self.goal else None,
            "activation": self.activation,
            "activation_reason": self.activation_reason,
            "flag": self.flag,
        }


def annotate(messages: Sequence[Message]) -> list[Annotation]:
    """One annotation for each message of one patient's conversation, given oldest first."""
    if not messages:
        return []
    annotations, turns, vectors = zip(*_read_in_order(messages), strict=True)
    phases = load_conversation_model().phases.phases(turns, np.array(vectors))
    weeks = track(
        Move(turn.message, found.reading, phase, found.reply_to, found.relation)
        for turn, found, phase in zip(turns, annotations, phases, strict=True)
    )
    return [
        replace(found, phase=phase, week=week.number, goal=week.goal)
        for found, phase, week in zip(annotations, phases, weeks, strict=True)
    ]


def _read_in_order(messages: Sequence[Message]) -> Iterator[tuple[Annotation, Turn, np.ndarray]]:
    """Everything that can be known of a message without the ones after it."""
    model, read = load_conversation_model(), load_reader().read
    thread, topic = Thread(read), Goal()
    turns: list[Turn] = []
    for message in messages:
        amounts = topic.first.amounts
        context = Context(
            message.time.date(), message.speaker, None, topic.first.unit, next(iter(amounts.values()), None)
        )
        is_patient = message.speaker is Speaker.PATIENT
        if is_patient:
            context = replace(context, asked=_open_question(turns[-REACH:], message))
        reading = read(message.text, context)
        turn = Turn(replace(message, asks=message.asks or reading.asks), reading)
        distance = model.links.distance([*turns[-REACH:], turn])
        antecedent = turns[-distance] if distance else None
        if is_patient and antecedent and antecedent.is_coach and antecedent.message.asks:
            context = replace(context, asked=antecedent.message.asks)
        index = thread.add(turn.message, context)
        relation, stated = None, {}
        if is_patient:
            thought = thread.thought(index)
            own = thread.reader(index)(message.text, thought.asked)
            reading = replace(thread.news(index, applied_before=index), tags=own.tags)
            turn = Turn(turn.message, replace(thought.reading, tags=own.tags))
            stated = says(own if thought.relation is not Relation.CORRECTION else reading, context)
            if thought.reply_to:
                antecedent = next(t for t in reversed(turns) if t.message is thought.reply_to)
                relation = thought.relation
        vector = encode(message.text).vector
        relation = relation or model.relations.relation(turn, antecedent, vector)
        turns.append(turn)
        topic = revise(topic, reading.revision) or topic
        yield (
            Annotation(message, reading, antecedent.message.id if antecedent else None, relation, stated),
            turn,
            vector,
        )


def _open_question(earlier: Sequence[Turn], message: Message) -> Asked | None:
    """The last question in the coach's latest run of texts."""
    has_begun = False
    for turn in reversed(earlier):
        if message.time - turn.message.time > _QUESTION_STAYS_OPEN or (has_begun and not turn.is_coach):
            break
        has_begun |= turn.is_coach
        if turn.message.asks:
            return turn.message.asks
    return None
