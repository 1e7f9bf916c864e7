"""Everything that the grammar can tell about one text."""

from bisect import bisect_right
from dataclasses import dataclass
from functools import cache, lru_cache

from bot.language.grammar.day_words import with_days
from bot.language.grammar.lists import with_lists_joined
from bot.language.grammar.mentions import Mention, find_mentions
from bot.language.grammar.numbers import with_numbers
from bot.language.grammar.spelling import grammar_file
from bot.language.grammar.templates import spelt_out
from bot.language.grammar.words import Match, Phrases, Word, split_words

_MOST_MENTIONS = 40  # each is weighed against the others, so a text of nothing but numbers would be slow
_SENTENCE_ENDS = ".!?\n"
_CLAUSE_ENDS = {",", ";", "--"}
_CONJUNCTIONS = {"but", "so", "because", "though", "although", "since", "anyway", "however", "btw"}
# People text without stops, so these open a clause unless the word before leads into them.
_QUESTION_WORDS = {"what", "whats", "how", "who"}
_SUBJECTS = {"i", "im", "ill", "ive", "id", "lets", "can", "thanks", "thank", *_QUESTION_WORDS}
_LEAD_INS = {
    *(
        "if",
        "that",
        "think",
        "when",
        "know",
        "guess",
        "days",
        "what",
        "how",
        "sure",
        "believe",
        "feel",
        "like",
    ),
    *("i", "you", "we", "hope", "as", "until", "after", "before", "where", "see", "confident", "all", "most"),
}


@dataclass(frozen=True)
class Parse:
    text: str
    words: tuple[Word, ...]
    spellings: list[str]  # each word's text
    mentions: tuple[Mention, ...]
    cues: tuple[Match, ...]  # in order of where they end
    sentences: tuple[range, ...]
    clauses: tuple[range, ...]

    @property
    def days(self) -> list[Mention]:
        """Each day, or list of days, that it names."""
        return [mention for mention in self.mentions if mention.kind == "day"]

    @property
    def cue_names(self) -> set[str]:
        return {cue.name for cue in self.cues}

    def clause_of(self, mention: Mention) -> range:
        return _holding(self.clauses, mention.first)

    def sentence_of(self, mention: Mention) -> range:
        return _holding(self.sentences, mention.first)

    def texts(self, span: range | Mention) -> list[str]:
        first = span.start if isinstance(span, range) else span.first
        return self.spellings[first : span.stop]

    def before(self, mention: Mention, within: range | None = None) -> list[str]:
        return self.spellings[within.start if within else 0 : mention.first]

    def after(self, mention: Mention, within: range | None = None) -> list[str]:
        return self.spellings[mention.stop : within.stop if within else None]

    def between(self, earlier: Mention, later: Mention) -> list[str]:
        return self.spellings[earlier.stop : later.first]

    def ends_clause(self, mention: Mention) -> bool:
        return not any(map(str.isalpha, self.after(mention, self.clause_of(mention))))

    def stands_alone(self, mention: Mention) -> bool:
        """Whether its sentence holds nothing else but punctuation and emoji."""
        others = (at for at in self.sentence_of(mention) if not mention.first <= at < mention.stop)
        return not any(self.spellings[at][0].isalnum() for at in others)

    def characters(self, first: int, stop: int) -> tuple[int, int]:
        return self.words[first].start, self.words[stop - 1].end

    def cues_in(self, span: range) -> set[str]:
        return {cue.name for cue in self.cues if cue.first in span}

    def cues_before(self, mention: Mention, gap: int = 0) -> set[str]:
        """The cues in its clause that end at most `gap` words before it."""
        earliest = max(mention.first - gap, self.clause_of(mention).start + 1)
        return {cue.name for cue in self.cues if earliest <= cue.stop <= mention.first}

    def cues_after(self, mention: Mention, gap: int = 0) -> set[str]:
        latest = min(mention.stop + gap, self.clause_of(mention).stop - 1)
        return {cue.name for cue in self.cues if mention.stop <= cue.first <= latest}


@lru_cache(maxsize=256)
def parse(text: str) -> Parse:
    words = with_days(with_numbers(split_words(text)), text)
    mentions = with_lists_joined(find_mentions(words), words)[:_MOST_MENTIONS]
    cues = sorted(_cues().find(words), key=lambda cue: (cue.stop, cue.first, cue.name))
    inside = {at for mention in mentions for at in range(mention.first + 1, mention.stop)}
    spellings = [word.text for word in words]
    sentence_starts, clause_starts = _starts(spellings, inside)
    sentences, clauses = _ranges(sentence_starts, len(words)), _ranges(clause_starts, len(words))
    return Parse(text, tuple(words), spellings, tuple(mentions), tuple(cues), sentences, clauses)


@cache
def _cues() -> Phrases:
    listed = grammar_file("cues.yml")
    parts = listed.pop("parts")
    return Phrases({name: spelt_out(templates, parts) for name, templates in listed.items()})


def _starts(texts: list[str], inside_mentions: set[int]) -> tuple[list[int], list[int]]:
    sentences, clauses = [0], [0]
    for at in range(1, len(texts)):
        before, text = texts[at - 1], texts[at]
        if at in inside_mentions or text[0] in _SENTENCE_ENDS:
            continue
        if before[0] in _SENTENCE_ENDS:
            sentences.append(at)
            clauses.append(at)
        elif before in _CLAUSE_ENDS or (text in _CONJUNCTIONS and texts[at + 1 : at + 2] != ["far"]):
            clauses.append(at)
        elif (
            text in _SUBJECTS
            and before not in _LEAD_INS
            and at - clauses[-1] > (1 if text in _QUESTION_WORDS else 2)
        ):
            clauses.append(at - (before == "and"))
    return sentences, clauses


def _ranges(starts: list[int], length: int) -> tuple[range, ...]:
    return tuple(map(range, starts, [*starts[1:], length])) if length else ()


def _holding(spans: tuple[range, ...], position: int) -> range:
    return spans[bisect_right(spans, position, key=lambda span: span.start) - 1]
