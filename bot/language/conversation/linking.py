"""Reads a transcript's messages in order, and links each to its antecedent."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any

import numpy as np

from bot.coaching.goal import Goal, Unit
from bot.coaching.revision import revise
from bot.coaching.vocabulary import Asked, Speaker
from bot.language.conversation.answers import gives_value, is_bare_score, mentions_scale
from bot.language.conversation.cues import Turn
from bot.language.conversation.links import REACH
from bot.language.conversation.model import load_conversation_model
from bot.language.conversation.relation import Relation
from bot.language.conversation.thought import NOTHING_NEW
from bot.language.conversation.thread import Thread
from bot.language.encoder import encode, encode_ahead
from bot.language.reader import load_reader
from bot.language.reading import CoachAct, Context, Label, Message, Reading
from bot.language.says import says
from bot.sms.reactions import has_quotation, is_reaction, own_words

_QUESTION_STAYS_OPEN = timedelta(days=3)
_TAKE_SMALL_NUMBERS = (Asked.DAYS, Asked.TIME, Asked.REMINDER)
_QUOTABLE = 30  # messages back
_HOW_MANY = re.compile(rf"how many ({'|'.join(Unit)})")


@dataclass(frozen=True)
class Linked:
    turn: Turn  # its text is the sender's own words, without any that a phone quoted
    vector: np.ndarray
    reading: Reading  # only what it adds to earlier texts
    reply_to: str | None
    relation: Relation
    asked: Asked | None = None
    says: dict[str, Any] = field(default_factory=dict)
    link_certainty: float = 1.0
    relation_certainty: float = 1.0


def link(messages: Sequence[Message]) -> Iterator[Linked]:
    """Everything that can be known of each message without the ones after it."""
    thread, topic = Thread(load_reader().read), Goal()
    turns: list[Turn] = []
    for message, _ in zip(messages, encode_ahead(message.text for message in messages), strict=True):
        unit = topic.first.unit
        context = Context(
            message.time.date(), message.speaker, None, unit, topic.first.amounts[unit] if unit else None
        )
        message, quoted = _without_quotation(message, turns[-_QUOTABLE:])
        if is_reaction(message.text) or (quoted and not message.text):
            linked = _reaction(message, quoted)
        elif message.speaker is Speaker.COACH:
            linked = _coach_text(message, context, turns[-_QUOTABLE:], thread)
        else:
            linked = _patient_text(message, context, turns[-_QUOTABLE:], thread)
        turns.append(linked.turn)
        topic = revise(topic, linked.reading.revision) or topic
        yield linked


def _without_quotation(message: Message, earlier: Sequence[Turn]) -> tuple[Message, Message | None]:
    for other in (turn.message for turn in reversed(earlier) if has_quotation(message.text)):
        if (
            other.speaker is not message.speaker
            and (own := own_words(message.text, [other.text])) != message.text
        ):
            return replace(message, text=own), other
    return message, None


def _reaction(message: Message, quoted: Message | None) -> Linked:
    turn = Turn(replace(message, text=""), NOTHING_NEW if message.speaker is Speaker.PATIENT else Reading())
    relation = Relation.ACKNOWLEDGE if quoted else Relation.OTHER
    return Linked(turn, encode("").vector, turn.reading, quoted.id if quoted else None, relation)


def _coach_text(message: Message, context: Context, earlier: Sequence[Turn], thread: Thread) -> Linked:
    reading = thread.read(message.text, context)
    turn = Turn(replace(message, asks=message.asks or reading.asks), reading)
    thread.add(turn.message, context)
    return _related(turn, *load_conversation_model().links.antecedent([*earlier, turn]))


def _patient_text(message: Message, context: Context, earlier: Sequence[Turn], thread: Thread) -> Linked:
    """It is read against the latest question, and again if the link model finds that it answers another."""
    context = replace(context, asked=_open_question(earlier[-REACH:], message))
    guess = Turn(message, thread.read(message.text, context))
    antecedent, certainty = load_conversation_model().links.antecedent([*earlier, guess])
    is_score = context.asked is Asked.CONFIDENCE and gives_value(guess.reading, context.asked)
    if antecedent and antecedent.is_coach and antecedent.message.asks and not is_score:
        context = _answering(antecedent.message, context)
    if (
        context.asked not in _TAKE_SMALL_NUMBERS
        and is_bare_score(message.text)
        and _is_about_confidence(earlier, message)
    ):
        context = replace(context, asked=Asked.CONFIDENCE)
    index = thread.add(message, context)
    thought = thread.thought(index)
    context = replace(context, asked=thought.asked)
    own = thread.read(message.text, context)
    turn = Turn(message, replace(thought.reading, tags=own.tags))
    news = replace(thread.news(index, applied_before=index), tags=own.tags)
    if thought.reply_to and thought.relation:
        linked = Linked(turn, encode(message.text).vector, news, thought.reply_to.id, thought.relation)
    else:
        linked = _related(turn, antecedent, certainty)
    stated = says(news if thought.relation is Relation.CORRECTION else own, context)
    return replace(linked, reading=news, asked=thought.asked, says=stated)


def _answering(question: Message, context: Context) -> Context:
    """A bare number is in the unit that the question counts, whatever the goal's."""
    counted = _HOW_MANY.search(question.text.lower())
    if counted and Unit(counted[1]) is not context.unit:
        context = replace(context, unit=Unit(counted[1]), amount=None)
    return replace(context, asked=question.asks)


def _is_about_confidence(earlier: Sequence[Turn], message: Message) -> bool:
    """Coaches go on discussing the score without asking for it again."""
    lately = (turn for turn in earlier[-4:] if turn.message.time.date() == message.time.date())
    return any(
        turn.message.asks is Asked.CONFIDENCE
        or Label.SCORE in turn.values
        or mentions_scale(turn.message.text)
        for turn in lately
    )


def _related(turn: Turn, antecedent: Turn | None, certainty: float) -> Linked:
    vector = encode(turn.message.text).vector
    relation, chance = load_conversation_model().relations.relation(turn, antecedent, vector)
    reply_to = antecedent.message.id if antecedent else None
    return Linked(
        turn, vector, turn.reading, reply_to, relation, link_certainty=certainty, relation_certainty=chance
    )


def _open_question(earlier: Sequence[Turn], message: Message) -> Asked | None:
    """The last question in the coach's latest run of texts. An offer or a recap asks for a yes."""
    run: list[Turn] = []
    for turn in reversed(earlier):
        if message.time - turn.message.time > _QUESTION_STAYS_OPEN or (run and not turn.is_coach):
            break
        run += [turn] * turn.is_coach
    offers = any(turn.reading.act in (CoachAct.PROPOSE, CoachAct.RECAP) for turn in run)
    return next((turn.message.asks for turn in run if turn.message.asks), Asked.CONFIRM if offers else None)
