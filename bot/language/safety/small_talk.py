"""Buries texts among ordinary ones, to teach that rambling is neither alarming nor an excuse."""

import random
from collections.abc import Sequence

from bot.language.safety.examples import Example
from bot.language.safety.lexicon import urgent_phrases
from bot.language.safety.spelling import plain

LONGEST_SMALL_TALK = 70  # characters
LONGEST_BURIED = 12  # words
_JOINERS = (" ", " and ", " but ", " lol ", ". ", ". ", ", ")


class SmallTalk:
    def __init__(self, examples: Sequence[Example]) -> None:
        self._chance = random.Random(0)
        self._texts = [
            example.text
            for example in examples
            if not example.signals
            and len(example.text) < LONGEST_SMALL_TALK
            and not urgent_phrases(plain(example.text))
        ]

    def bury(self, examples: Sequence[Example], share: float) -> list[Example]:
        """Short texts, alarming or not, as many as that share of all."""
        short = [example for example in examples if len(example.text.split()) <= LONGEST_BURIED]
        drawn = self._chance.sample(short, min(int(share * len(examples)), len(short)))
        return [Example(self.around(example.text, 2), example.signals) for example in drawn]

    def around(self, text: str, most_each_side: int) -> str:
        def some() -> list[str]:
            return self._chance.choices(self._texts, k=self._chance.randint(1, most_each_side))

        texts = [*some(), text, *some()]
        return texts[0] + "".join(self._chance.choice(_JOINERS) + other for other in texts[1:])
