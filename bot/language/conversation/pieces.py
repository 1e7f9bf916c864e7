"""One thought sent as several texts: numbered by the phone, cut mid-word, or typed in bits."""

import re
from collections.abc import Sequence
from dataclasses import replace

from bot.coaching.vocabulary import Asked
from bot.language.conversation.answers import answers, is_bare_value
from bot.language.conversation.relation import Relation
from bot.language.conversation.thought import Read, Thought
from bot.language.conversation.words import any_of, words
from bot.language.reading import Label, Message

_NUMBERING = re.compile(r"^\s*[(\[]?([1-6]) ?(?:/|of) ?([2-6])(?:[)\]:]+ ?| )|\(([1-6])/([2-6])\)\s*$")
_FULL_TEXT = 130  # a text this long was cut by the phone, not ended by the patient

_NEED_A_NUMBER = words("units", "directions", "halves_of_day", "after_a_number")
_TAIL = re.compile(any_of(_NEED_A_NUMBER), re.I)
_HESITATION = re.compile(rf"^(?:{any_of(words('hesitations'))}\W*)+", re.I)
_LINKS_BACK = words("linking")
_LEFT_HANGING = words("linking", "hanging")
_WHOLE_WORDS = _NEED_A_NUMBER | words("whole")


def numbering(text: str) -> tuple[int, int] | None:
    """The piece's place and the number of pieces, from "1/2 ..." or "... (1/2)"."""
    found = _NUMBERING.search(text)
    if not found:
        return None
    place, count = (int(group) for group in found.groups() if group)
    return (place, count) if place <= count else None


def without_numbering(text: str) -> str:
    """For a piece that came alone. "1/2 mile" is no piece."""
    numbered = numbering(text)
    if numbered and (numbered[0] == numbered[1] or len(text) >= _FULL_TEXT):
        return _NUMBERING.sub("", text)
    return text


def numbered_pieces(message: Message, earlier: Sequence[Message]) -> list[Message]:
    """The other pieces of a numbered text among the `earlier` ones, which are given latest first."""
    numbered = numbering(message.text)
    if not numbered:
        return []
    places, pieces = {numbered[0]}, []
    for other in earlier:
        found = numbering(other.text)
        if not found or found[1] != numbered[1] or found[0] in places:
            break
        places.add(found[0])
        pieces.append(other)
    return pieces


def in_order(pieces: Sequence[Message]) -> str:
    whole = ""
    for text in sorted((piece.text for piece in pieces), key=lambda text: numbering(text) or (0, 0)):
        whole = joined(whole, _NUMBERING.sub("", text))
    return whole


def joined(first: str, second: str) -> str:
    return first + second if _is_cut_mid_word(first, second) else f"{first.strip()} {second.strip()}".strip()


def _is_cut_mid_word(first: str, second: str) -> bool:
    end, start = re.search(r"[\w,]+$", first[-20:]), re.match(r"[\w,]+", second)
    if not end or not start:
        return False
    word = end[0] + start[0]
    if re.fullmatch(r"\d[\d,]*\d", word):
        return (start[0][0] in "0," and start[0] != "0") or len(first) >= _FULL_TEXT
    return word.lower().strip(",") in _WHOLE_WORDS


def may_continue(first: str, alone: Thought, is_interrupted: bool) -> bool:
    """Whether `alone` may go on from `first`. The coach may have texted in between."""
    text = alone.message.text
    if _is_fragment(first, text):
        return not (is_interrupted and _stands_alone(alone))
    if not is_interrupted:
        return _is_one_day(alone) or text.lower().strip(" .!") == "yesterday"
    return _is_one_day(alone) and alone.asked not in (Asked.DAYS, Asked.GOAL, Asked.CONFIRM)


def _is_fragment(first: str, second: str) -> bool:
    ends, starts = (
        re.findall(r"\w+|[&+,.?!]", text.lower()) or [""] for text in (first, _HESITATION.sub("", second))
    )
    return (
        ends[-1] in _LEFT_HANGING
        or starts[0] in _LINKS_BACK
        or bool(_TAIL.match(second.strip()))
        or _is_cut_mid_word(first, second)
        or (len(first) >= _FULL_TEXT and ends[-1].isalnum())
    )


def completed(earlier: Thought, alone: Thought, read: Read, is_interrupted: bool) -> Thought | None:
    """The two as one thought, if together they state something that `earlier` did not."""
    text = alone.message.text
    is_listed = _is_one_day(alone) and not _is_fragment(earlier.message.text, text)
    if is_listed and not _ends_in_days(earlier):
        return None
    whole = joined(earlier.text, _HESITATION.sub("", text))
    reading = read(whole, earlier.asked)
    values, earlier_values = ((r.revision, r.done, r.clock) for r in (reading, earlier.reading))
    is_tail = _TAIL.match(text.strip()) or _is_cut_mid_word(earlier.text, text)
    if not any(values) or (values == earlier_values and not is_tail):
        return None
    if is_listed and is_interrupted:
        reading = replace(reading, is_unsure=True)  # it may be one more day, or the only one
    return earlier.continued(alone.message, whole, reading, Relation.COMPLETION)


def _stands_alone(alone: Thought) -> bool:
    """Whether it is an ordinary answer to what the coach has asked since."""
    text = alone.message.text.strip()
    if _TAIL.fullmatch(text.strip(".!")):
        return False
    if text.lower().partition(" ")[0] in _LINKS_BACK and not is_bare_value(text):
        return True
    return answers(text, alone.reading, alone.asked)


def _is_one_day(alone: Thought) -> bool:
    return len(alone.text.split()) == 1 and any(part.day_count == 1 for part in alone.reading.revision.parts)


def _ends_in_days(thought: Thought) -> bool:
    return any(
        tag.label is Label.DAYS_NAME and not thought.text[tag.end :].strip() for tag in thought.reading.tags
    )
