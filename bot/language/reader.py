"""Reads one text, from either speaker."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bot.coaching.vocabulary import Intent, Speaker
from bot.language.coach_reading import read_coach
from bot.language.dialogues import DIALOGUES, Dialogue, load_dialogues
from bot.language.encoder import encode
from bot.language.grammar.parse import parse
from bot.language.heads.examples import COACH_TEXTS, TEXTS, from_dialogues, load_texts
from bot.language.heads.training import Heads, train_heads
from bot.language.patient_reading import read_patient
from bot.language.reading import Context, Reading
from bot.language.trained import trained_for_clinic

_CODE = ("grammar", "heads", "dialogues.py", "encoder.py", "markup.py")
SOURCES = (TEXTS, COACH_TEXTS, DIALOGUES, *(Path(__file__).with_name(name) for name in _CODE))


@dataclass(frozen=True)
class Reader:
    heads: Heads

    def read(self, text: str, context: Context) -> Reading:
        parsed = parse(text)
        if context.speaker is Speaker.COACH:
            return read_coach(parsed, encode(text), self.heads, context) if parsed.words else Reading()
        if not parsed.words or text.lstrip().startswith("/"):
            return Reading(intents=(Intent.NONSENSE,))
        return read_patient(parsed, encode(text), self.heads, context)


@cache
def load_reader() -> Reader:
    return trained_for_clinic("reader", SOURCES, train_reader)


def train_reader(extra_dialogues: Iterable[Dialogue] = ()) -> Reader:
    """A reader trained on `nlu_data/` and on a clinic's own labelled transcripts."""
    return Reader(train_heads([*load_texts(), *from_dialogues([*load_dialogues(), *extra_dialogues])]))
