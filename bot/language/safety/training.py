"""Gathers the texts that the model learns from, and finds or trains the model."""

from collections.abc import Iterator, Sequence
from pathlib import Path

import joblib
import yaml

from bot.cache import built
from bot.coaching.vocabulary import Barrier, Intent
from bot.language.dialogues import DIALOGUES, Dialogue, load_dialogues
from bot.language.markup import parse_markup
from bot.language.safety.examples import (
    EXAMPLES,
    Example,
    examples_in,
    load_checks,
    load_examples,
    load_replies,
)
from bot.language.safety.fitting import Groundwork, train_model
from bot.language.safety.model import Model
from bot.language.safety.passages import passage
from bot.language.safety.signals import Signal
from bot.language.safety.spelling import plain
from bot.language.trained import trained_for_clinic
from bot.paths import NLU_DATA

TEXTS = NLU_DATA / "texts"
_CODE = ("safety", "phrases.py", "encoder.py", "mpnet.py", "points.py", "pretrained.py")
SOURCES = (EXAMPLES.parent, DIALOGUES, TEXTS, *(Path(__file__).parents[1] / name for name in _CODE))
_GROUNDWORK = "triage-groundwork.joblib"

_SIGNAL_OF = {
    Intent.TRACKER_TROUBLE: Signal.DEVICE,
    Intent.DISPUTE_COUNT: Signal.DEVICE,
    Intent.ASK_OTHER: Signal.QUESTION,
    Intent.ASK_PERSON: Signal.PERSON,
    Barrier.PAIN: Signal.HEALTH,
    Barrier.ILLNESS: Signal.HEALTH,
}
# Some of these texts need a flag and some do not, so their label teaches nothing here.
_MIXED = {Intent.FEEL_UNWELL, Intent.FEEL_BETTER, Barrier.MOOD, Barrier.EQUIPMENT}
_JUDGED_IN_DIALOGUES = {Signal.HEALTH, Signal.DISTRESS, Signal.DEVICE, Signal.QUESTION, Signal.QUIT}


def load_model() -> Model:
    return trained_for_clinic("triage", SOURCES, train_triage)


def train_triage(clinic: Sequence[Dialogue] = ()) -> Model:
    """The groundwork is done once, on our own texts alone: the shared cache must hold no patient's words."""
    standard: list[Model] = []

    def lay(path: Path) -> None:
        standard.append(train_model(all_examples(), load_replies(), ground := Groundwork()))
        joblib.dump(ground, path)

    kept = built(_GROUNDWORK, SOURCES, lay)
    if standard and not clinic:
        return standard[0]
    return train_model(all_examples(clinic), load_replies(), joblib.load(kept))


def all_examples(clinic: Sequence[Dialogue] = ()) -> list[Example]:
    """Where two sources hold the same text the later one wins, so the clinic has the last word."""
    examples = [*_reader_examples(), *_from_dialogues(load_dialogues()), *load_examples()]
    by_words = {plain(example.text): example for example in [*examples, *_from_dialogues(clinic)]}
    for check in load_checks():
        by_words.pop(plain(check.text), None)
    return list(by_words.values())


def _from_dialogues(dialogues: Sequence[Dialogue]) -> Iterator[Example]:
    """A dialogue gives a text one flag at most, so its silence on what the lexicon finds is no denial.

    The flag on a mere "yes" comes from the question, and must not be learnt for every "yes".
    """
    mere_replies = {plain(reply.text) for reply in load_replies()}
    for example in examples_in(dialogues):
        read = passage(example.text)
        if read.said or not example.signals or read.words not in mere_replies:
            yield Example(example.text, example.signals | (read.said - _JUDGED_IN_DIALOGUES))


def _reader_examples() -> Iterator[Example]:
    """The reader's texts, which are labelled by intent. Read here so that triage never imports the reader."""
    for path in sorted(TEXTS.glob("*.yml")):
        for block in yaml.load(path.read_bytes(), yaml.CSafeLoader)["nlu"]:
            labels = {block["intent"], block.get("metadata", {}).get("barrier")}
            if not labels.isdisjoint(_MIXED):
                continue
            signals = frozenset(signal for label, signal in _SIGNAL_OF.items() if label in labels)
            texts = (parse_markup(line.removeprefix("- "))[0] for line in block["examples"].splitlines())
            yield from (Example(text, signals) for text in texts if signals or not passage(text).said)
