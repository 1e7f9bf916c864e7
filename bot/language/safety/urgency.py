"""Decides on the two urgent flags. Their scores are added, since a text could be either."""

from collections.abc import Sequence, Set

from bot.language.safety.earnest import PhraseJudge
from bot.language.safety.lexicon import Found, Sense, has_alarming_word, urgent_phrases
from bot.language.safety.looks import Look
from bot.language.safety.passages import Passage
from bot.language.safety.scores import likeliest, total
from bot.language.safety.signals import LESSER, URGENT, Signal

WORTH_A_CLOSE_LOOK = 0.15
QUICK_SHARE = 0.25
ALARM_SHARE = 0.35  # the network reads the whole text, so it calms a clause that only sounds bad alone
RAMBLE_ALARM_SHARE = 0.75
URGENT_FROM = 0.41
NEARLY_URGENT_FROM = 0.33  # a whole text that comes this near still goes to a coach
# A few garbled words resemble nothing that the model knows, and can score near the line by chance.
URGENT_SCRAP_FROM = 0.55
LONGEST_SCRAP = 6  # words; a clause of any length is a scrap too
BOTH_FROM = 0.5  # each score, for a text that is an emergency and a crisis
HARMLESS_FROM = 0.58
HARMLESS_IF_GRAVE_FROM = 0.73
SHORTEST_EXCUSED = 5  # words; fewer give the judge too little to go on


def urgent_in(looks: Sequence[Look], said: Set[Signal]) -> set[Signal]:
    """The kind is settled for the whole text, so a weak clause adds no suicide line to a heart attack."""
    urgencies = [(look, _urgency(look)) for look in looks if _could_be_urgent(look)]
    urgent = [look.close for look, urgency in urgencies if urgency >= _urgent_from(look)]
    if not urgent:
        near = (look for look, urgency in urgencies if urgency >= _nearly_from(look))
        return {LESSER[likeliest(look.close, URGENT)] for look in near}
    strongest = {signal: max(scores[signal] for scores in urgent) for signal in URGENT}
    likelier = {likeliest(strongest, URGENT)} if said.isdisjoint(URGENT) else set()
    return likelier | {signal for signal in URGENT if strongest[signal] >= BOTH_FROM}


def said_in_earnest(whole: Passage, judge: PhraseJudge) -> set[Signal]:
    """What the lexicon found. An urgent phrase that the judge is sure is harmless still goes to a coach."""
    said = whole.said
    if said.isdisjoint(URGENT) or whole.length < SHORTEST_EXCUSED or Signal.SPANISH in said:
        return said
    phrases = [found for found in urgent_phrases(whole.words) if found.sense is Sense.MEANT]
    if phrases and all(_is_harmless(found, judge) for found in phrases):
        return {LESSER.get(signal, signal) for signal in said}
    return said


def _could_be_urgent(look: Look) -> bool:
    """The quick look trusts the lexicon, which can be wrong that a symptom is denied or long past."""
    is_mentioned = any(mention.signal in URGENT for mention in look.part.mentions)
    return is_mentioned or total(look.quick, URGENT) >= WORTH_A_CLOSE_LOOK


def _urgency(look: Look) -> float:
    alone = sum(look.blend(signal, QUICK_SHARE) for signal in URGENT)
    share = RAMBLE_ALARM_SHARE if look.part.is_ramble else ALARM_SHARE
    return share * look.model.alarm(look.whole) + (1 - share) * alone


def _urgent_from(look: Look) -> float:
    is_scrap = look.is_clause or look.part.length <= LONGEST_SCRAP
    return URGENT_SCRAP_FROM if is_scrap and not has_alarming_word(look.part.words) else URGENT_FROM


def _nearly_from(look: Look) -> float:
    return URGENT_FROM if look.is_clause else NEARLY_URGENT_FROM


def _is_harmless(found: Found, judge: PhraseJudge) -> bool:
    if not found.is_english or found.is_insisted_on:
        return False
    return judge.doubt(found) >= (HARMLESS_IF_GRAVE_FROM if found.is_grave else HARMLESS_FROM)
