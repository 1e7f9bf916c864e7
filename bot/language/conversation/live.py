"""Follows a live conversation: what each waiting text answers, and what it adds to the goal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.coaching.vocabulary import Asked, Speaker
from bot.language.conversation.answers import VALUE_QUESTIONS, answers
from bot.language.conversation.cues import Turn
from bot.language.conversation.model import load_conversation_model
from bot.language.conversation.relation import Relation
from bot.language.conversation.thought import NOTHING_NEW, Thought
from bot.language.conversation.thread import Thread
from bot.language.encoder import encode
from bot.language.reader import load_reader
from bot.language.reading import Context, Message, Reading

_CLOSED_QUESTIONS = VALUE_QUESTIONS | {Asked.CONFIRM, Asked.REMINDER}


@dataclass(frozen=True)
class Heard:
    id: str
    reply_to: str | None
    relation: Relation
    asked: Asked | None  # the question that it was read as answering
    reading: Reading  # `chat`, with no values, if it adds nothing or a later waiting text takes it up


def follow(recent: Sequence[Message], new: Sequence[Message], context: Context) -> tuple[Heard, ...]:
    """One `Heard` for each new text. Apply their revisions in order, to a goal that has taken `recent`."""
    thread, asked = Thread(load_reader().read), None
    for message in recent:
        thread.add(message, replace(context, asked=asked, today=message.time.date()))
        if message.speaker is Speaker.COACH:
            asked = message.asks
    waiting = {index: thread.thought(index) for index in [thread.add(message, context) for message in new]}

    turns, heard = [Turn(message, Reading()) for message in recent], []
    for index, thought in waiting.items():
        message = thought.message
        tags = thread.reader(index)(message.text, thought.asked).tags
        turns.append(Turn(message, replace(thought.reading, tags=tags)))
        is_taken_up = any(later.replaces is thought for later in waiting.values())
        reading = NOTHING_NEW if is_taken_up else thread.news(index, applied_before=len(recent))
        heard.append(Heard(message.id, *_link(thought, turns), thought.asked, replace(reading, tags=tags)))
    return tuple(heard)


def _open_question(thought: Thought, turns: Sequence[Turn]) -> Turn | None:
    """The coach's question, if the text gives the kind of answer that it asked for."""
    is_plain = thought.asked in _CLOSED_QUESTIONS and answers(thought.text, thought.reading, thought.asked)
    return next((turn for turn in reversed(turns) if is_plain and turn.message.asks is thought.asked), None)


def _link(thought: Thought, turns: Sequence[Turn]) -> tuple[str | None, Relation]:
    if thought.reply_to and thought.relation:
        return thought.reply_to.id, thought.relation
    model = load_conversation_model()
    antecedent = _open_question(thought, turns) or model.links.antecedent(turns)[0]
    relation, _ = model.relations.relation(turns[-1], antecedent, encode(thought.message.text).vector)
    return antecedent.message.id if antecedent else None, relation
