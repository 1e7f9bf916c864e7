"""A text, or a part of one, with what the word layer found in it."""

from dataclasses import dataclass

from bot.language.safety.lexicon import Mention, Sense, mentions, topics_in
from bot.language.safety.signals import Signal
from bot.language.safety.spelling import plain

SHORTEST_RAMBLE = 30  # words


@dataclass(frozen=True)
class Passage:
    text: str
    words: str
    mentions: frozenset[Mention]

    @property
    def said(self) -> set[Signal]:
        return {mention.signal for mention in self.mentions if mention.sense is Sense.MEANT}

    @property
    def length(self) -> int:
        return sum(word.isalpha() for word in self.words.split())

    @property
    def is_ramble(self) -> bool:
        """Taken whole, one such text resembles another, whether or not anything in it is wrong."""
        return self.length >= SHORTEST_RAMBLE

    def part(self, text: str) -> "Passage":
        """Its phrases keep their sense from the whole, since a cut can part a denial from its symptom."""
        words = plain(text)
        topics = topics_in(words, among={mention.topic for mention in self.mentions})
        return Passage(text, words, frozenset(m for m in self.mentions if m.topic in topics))

    def respelt(self, text: str) -> "Passage":
        """A phrase that was typed is kept, even if a wrong guess at the spelling has taken it away."""
        guessed = passage(text)
        topics = {mention.topic for mention in guessed.mentions}
        lost = {mention for mention in self.mentions if mention.topic not in topics}
        return Passage(text, guessed.words, guessed.mentions | lost)


def passage(text: str) -> Passage:
    words = plain(text)
    return Passage(text, words, mentions(words))
