"""Trains the link, relation and phase models on labelled dialogues, and finds them again."""

import random
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

import numpy as np
import yaml

from bot.coaching.vocabulary import Speaker
from bot.language import encoder
from bot.language.conversation.cues import Turn
from bot.language.conversation.links import REACH, LinkModel, train_links
from bot.language.conversation.phases import PhaseModel, train_phases
from bot.language.conversation.relation import Relation
from bot.language.conversation.relations import RelationModel, train_relations
from bot.language.dialogues import DIALOGUES, Dialogue, Labelled, load_dialogues
from bot.language.reading import CoachAct, Reading
from bot.language.trained import trained_for_clinic
from bot.paths import NLU_DATA

_CODE = (
    *("chain.py", "cues.py", "linear.py", "links.py", "model.py"),
    *("phases.py", "relations.py", "weeks.py", "words.yml"),
)
# The reader gets some acts wrong, so a share of the training acts are wrong too and the words must count.
MISREAD = 0.3
WITH_ASIDE = 0.5
ASIDES = NLU_DATA / "asides.yml"


@dataclass(frozen=True)
class ConversationModel:
    links: LinkModel
    relations: RelationModel
    phases: PhaseModel


@cache
def load_conversation_model() -> ConversationModel:
    sources = [DIALOGUES, ASIDES, Path(encoder.__file__), *map(Path(__file__).with_name, _CODE)]
    return trained_for_clinic("conversation", sources, train_conversation_model)


def train_conversation_model(extra_dialogues: Sequence[Dialogue] = ()) -> ConversationModel:
    asides, chance = yaml.safe_load(ASIDES.read_text(encoding="utf-8")), random.Random(0)
    dialogues = [[_with_asides(row, asides, chance) for row in dialogue] for dialogue in load_dialogues()]
    links, relations, phases = [], [], []
    for dialogue in filter(None, (*dialogues, *extra_dialogues)):
        texts = (row.message.text for row in dialogue)
        vectors = np.array([encoded.vector for encoded in encoder.encode_ahead(texts)])
        turns = [_turn(row, dialogue, chance) for row in dialogue]
        for at, distance, relation in _links(dialogue):
            links.append((turns[max(at - REACH, 0) : at + 1], distance))
            relations.append((turns[at], turns[at - distance] if distance else None, vectors[at], relation))
        labelled = [row.phase for row in dialogue if row.phase]
        if len(labelled) == len(dialogue):
            phases.append((turns, vectors, labelled))
    return ConversationModel(train_links(links), train_relations(relations), train_phases(phases))


def _with_asides(row: Labelled, asides: Mapping[str, Sequence[str]], chance: random.Random) -> Labelled:
    if row.message.speaker is Speaker.PATIENT or row.act is CoachAct.SOCIAL:
        return row
    opening = chance.choice(asides["reactions" if row.reply_to else "greetings"]) + " "
    closing = " " + chance.choice(asides["closings"])
    opening, closing = (aside * (chance.random() < WITH_ASIDE) for aside in (opening, closing))
    tags = tuple(replace(tag, start=tag.start + len(opening), end=tag.end + len(opening)) for tag in row.tags)
    return replace(row, message=replace(row.message, text=opening + row.message.text + closing), tags=tags)


def _turn(row: Labelled, dialogue: Sequence[Labelled], chance: random.Random) -> Turn:
    read_as = row
    if chance.random() < MISREAD:
        read_as = chance.choice([other for other in dialogue if other.message.speaker is row.message.speaker])
    asks = read_as.asks if row.asks and read_as.asks else row.asks
    reading = Reading((read_as.intent,) if read_as.intent else (), tags=row.tags, act=read_as.act, asks=asks)
    return Turn(replace(row.message, asks=asks), reading)


def _links(dialogue: Sequence[Labelled]) -> Iterator[tuple[int, int, Relation]]:
    """Each message that has a relation, with how far back its antecedent is."""
    places: dict[str | None, int] = {}
    for at, row in enumerate(dialogue):
        if row.relation:
            yield at, at - places.get(row.reply_to, at), row.relation
        places[row.message.id] = at
