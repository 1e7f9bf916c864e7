"""Labels a whole conversation: what `stridecoach annotate` prints, as a plain function."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import islice
from typing import Any

import numpy as np
from threadpoolctl import threadpool_limits

from bot.coaching.goal import Goal
from bot.coaching.vocabulary import Flag, Phase
from bot.language.activation import activation
from bot.language.conversation.cues import Turn
from bot.language.conversation.goal_week import Move
from bot.language.conversation.goals import track
from bot.language.conversation.linking import Linked, link
from bot.language.conversation.model import load_conversation_model
from bot.language.conversation.relation import Relation
from bot.language.reading import Message, Reading, Tag
from bot.language.safety import REPLY_REACH, triage

_RUN = 64  # messages; few enough that the encoders still remember them


@dataclass(frozen=True)
class Annotation:
    message: Message
    reading: Reading  # what it adds to earlier texts; its tags are spans of the message
    week: int  # from 1
    phase: Phase
    reply_to: str | None
    relation: Relation
    says: dict[str, Any]
    goal: Goal | None  # as it stands after this message
    certainty: Mapping[str, float]  # of the phase, the link and the relation; 1 where a rule decided
    activation: int | None = None  # these three are for a patient's text
    activation_reason: str | None = None
    flag: Flag | None = None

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
    with threadpool_limits(1):  # numpy's spare threads would spin on the core that the encoder needs
        links, judgements = zip(*_with_judgements(link(messages)), strict=True)
    vectors = np.array([linked.vector for linked in links])
    turns, is_reply = [linked.turn for linked in links], [linked.reply_to is not None for linked in links]
    places = list(load_conversation_model().phases.place(turns, vectors, is_reply))
    weeks = track(
        Move(
            linked.turn.message,
            linked.reading,
            linked.asked,
            place.week,
            place.phase,
            linked.reply_to,
            linked.relation,
        )
        for linked, place in zip(links, places, strict=True)
    )
    return [
        Annotation(
            message,
            replace(linked.reading, tags=_tags_in(message, linked)),
            place.week,
            place.phase,
            linked.reply_to,
            linked.relation,
            linked.says,
            week.goal,
            {"phase": place.certainty, "link": linked.link_certainty, "relation": linked.relation_certainty},
            **judgement,
        )
        for message, linked, place, week, judgement in zip(
            messages, links, places, weeks, judgements, strict=True
        )
    ]


def _with_judgements(links: Iterator[Linked]) -> Iterator[tuple[Linked, dict[str, Any]]]:
    """Each model takes a run of texts in turn, so that its weights stay in the processor's cache."""
    earlier: list[Turn] = []
    while run := list(islice(links, _RUN)):
        texts, flags = {}, {}
        for at, turn in enumerate(linked.turn for linked in run):
            if not turn.is_coach:
                texts[at] = turn.message.text
                flags[at] = triage(texts[at], _coach_text_in(earlier)).flag
            earlier.append(turn)
        judged = {
            at: {"flag": flags[at], "activation": found.level, "activation_reason": found.reason}
            for at, found in zip(texts, map(activation, texts.values()), strict=True)
        }
        yield from ((linked, judged.get(at, {})) for at, linked in enumerate(run))


def _coach_text_in(earlier: Sequence[Turn]) -> str | None:
    return next((turn.message.text for turn in reversed(earlier[-REPLY_REACH:]) if turn.is_coach), None)


def _tags_in(message: Message, linked: Linked) -> tuple[Tag, ...]:
    """The tags were found in the sender's own words, which a quotation may have come before."""
    shift = message.text.rfind(linked.turn.message.text)
    if shift < 0:
        return ()
    return tuple(replace(tag, start=tag.start + shift, end=tag.end + shift) for tag in linked.reading.tags)
