"""Trains the link, relation and phase models on labelled dialogues, and finds them again."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np

from bot.language import encoder
from bot.language.conversation.cues import Turn
from bot.language.conversation.links import REACH, LinkModel, train_links
from bot.language.conversation.phases import PhaseModel, train_phases
from bot.language.conversation.relation import Relation
from bot.language.conversation.relations import RelationModel, train_relations
from bot.language.dialogues import DIALOGUES, Dialogue, Labelled, load_dialogues
from bot.language.reading import Reading
from bot.language.trained import trained_for_clinic

_CODE = ("cues.py", "linear.py", "links.py", "model.py", "phases.py", "relations.py", "words.yml")
# The reader gets some acts wrong, so a share of the training acts are wrong too and the words must count.
MISREAD = 0.25


@dataclass(frozen=True)
class ConversationModel:
    links: LinkModel
    relations: RelationModel
    phases: PhaseModel


@cache
def load_conversation_model() -> ConversationModel:
    sources = [DIALOGUES, Path(encoder.__file__), *map(Path(__file__).with_name, _CODE)]
    return trained_for_clinic("conversation", sources, train_conversation_model)


def train_conversation_model(extra_dialogues: Sequence[Dialogue] = ()) -> ConversationModel:
    dialogues = [dialogue for dialogue in (*load_dialogues(), *extra_dialogues) if dialogue]
    links, relations, phases, chance = [], [], [], random.Random(0)
    for dialogue in dialogues:
        vectors = np.array([encoder.encode(row.message.text).vector for row in dialogue])
        turns = [_turn(row, dialogue, chance) for row in dialogue]
        for at, distance, relation in _links(dialogue):
            links.append((turns[max(at - REACH, 0) : at + 1], distance))
            relations.append((turns[at], turns[at - distance] if distance else None, vectors[at], relation))
        labelled = [row.phase for row in dialogue if row.phase]
        if len(labelled) == len(dialogue):
            phases.append((turns, vectors, labelled))
    return ConversationModel(train_links(links), train_relations(relations), train_phases(phases))


def _turn(row: Labelled, dialogue: Dialogue, chance: random.Random) -> Turn:
    read_as = row
    if chance.random() < MISREAD:
        read_as = chance.choice([other for other in dialogue if other.message.speaker is row.message.speaker])
    asks = read_as.asks if row.asks and read_as.asks else row.asks
    reading = Reading((read_as.intent,) if read_as.intent else (), tags=row.tags, act=read_as.act, asks=asks)
    return Turn(replace(row.message, asks=asks), reading)


def _links(dialogue: Dialogue) -> Iterator[tuple[int, int, Relation]]:
    """Each message that has a relation, with how far back its antecedent is."""
    places: dict[str | None, int] = {}
    for at, row in enumerate(dialogue):
        if row.relation:
            yield at, at - places.get(row.reply_to, at), Relation(row.relation)
        places[row.message.id] = at
