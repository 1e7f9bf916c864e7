"""Decides on the two urgent flags. Their scores are added, since a text could be either."""

from bot.language.safety.earnest import PhraseJudge
from bot.language.safety.lexicon import Found, Sense, has_alarming_word, urgent_phrases
from bot.language.safety.passages import Passage
from bot.language.safety.scores import Scores, likeliest, total
from bot.language.safety.signals import LESSER, URGENT, Signal

WORTH_A_CLOSE_LOOK = 0.15
QUICK_SHARE = 0.25
ALARM_SHARE = 0.35  # the network reads the whole text, so it calms a clause that only sounds bad alone
RAMBLE_ALARM_SHARE = 0.75
URGENT_FROM = 0.41
NEARLY_URGENT_FROM = 0.33  # still goes to a coach
# A few garbled words resemble nothing that the model knows, and can score near the line by chance.
URGENT_SCRAP_FROM = 0.55
LONGEST_SCRAP = 6  # words; a clause of any length is a scrap too
BOTH_FROM = 0.5  # each score, for a text that is an emergency and a crisis
HARMLESS_FROM = 0.58
HARMLESS_IF_GRAVE_FROM = 0.73
SHORTEST_EXCUSED = 5  # words; fewer give the judge too little to go on


def could_be_urgent(part: Passage, quick_look: Scores) -> bool:
    """The quick look trusts the lexicon, which can be wrong that a symptom is denied or long past."""
    return (
        any(mention.signal in URGENT for mention in part.mentions)
        or total(quick_look, URGENT) >= WORTH_A_CLOSE_LOOK
    )


def urgent_in(
    part: Passage, is_clause: bool, quick_look: Scores, close_look: Scores, alarm: float
) -> set[Signal]:
    alone = QUICK_SHARE * total(quick_look, URGENT) + (1 - QUICK_SHARE) * total(close_look, URGENT)
    share = RAMBLE_ALARM_SHARE if part.is_ramble else ALARM_SHARE
    urgency = share * alarm + (1 - share) * alone
    if urgency < NEARLY_URGENT_FROM:
        return set()
    likelier = likeliest(close_look, URGENT)
    is_scrap = (is_clause or part.length <= LONGEST_SCRAP) and not has_alarming_word(part.words)
    if urgency < (URGENT_SCRAP_FROM if is_scrap else URGENT_FROM):
        return {LESSER[likelier]}
    return {signal for signal in URGENT if signal is likelier or close_look[signal] >= BOTH_FROM}


def said_in_earnest(whole: Passage, judge: PhraseJudge) -> set[Signal]:
    """What the lexicon found. An urgent phrase that the judge is sure is harmless still goes to a coach."""
    said = whole.said
    if said.isdisjoint(URGENT) or whole.length < SHORTEST_EXCUSED or Signal.SPANISH in said:
        return said
    phrases = [found for found in urgent_phrases(whole.words) if found.sense is Sense.MEANT]
    if phrases and all(_is_harmless(found, judge) for found in phrases):
        return {LESSER.get(signal, signal) for signal in said}
    return said


def _is_harmless(found: Found, judge: PhraseJudge) -> bool:
    if not found.is_english or found.is_insisted_on:
        return False
    return judge.doubt(found) >= (HARMLESS_IF_GRAVE_FROM if found.is_grave else HARMLESS_FROM)
