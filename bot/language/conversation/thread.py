"""Reads each of a patient's texts in the light of the few messages before it."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from datetime import timedelta
from functools import lru_cache

from bot.coaching.vocabulary import Asked, Intent, Speaker
from bot.language.conversation import pieces
from bot.language.conversation.answers import VALUE_QUESTIONS, answers, gives_value, is_bare_value
from bot.language.conversation.corrections import corrected, fix_in
from bot.language.conversation.relation import Relation
from bot.language.conversation.thought import NOTHING_NEW, Read, Thought, news, overlaid
from bot.language.grammar.parse import parse
from bot.language.reading import Context, Message, Reading
from bot.language.values.plain_status import is_exact

WINDOW = 10  # messages
_SAME_BREATH = timedelta(minutes=15)  # within which a text can go on from, or repeat, the one before
_STILL_CORRECTABLE = timedelta(days=1)
_NEVER_A_LATE_ANSWER = frozenset(
    {Intent.REPORT_DONE, Intent.REPORT_MISSED, Intent.SET_REMINDER, Intent.SET_HOURS, Intent.PAUSE}
)


class Thread:
    """Earlier texts are read only when a later one seems to depend on them, and then only once."""

    def __init__(self, read: Callable[[str, Context], Reading]) -> None:
        self.read = lru_cache(4 * WINDOW)(read)
        self._messages: list[Message] = []
        self._contexts: list[Context] = []
        self._thoughts: dict[int, Thought] = {}

    def add(self, message: Message, context: Context) -> int:
        """Returns its index. `context.asked` is the question that was open when it came."""
        self._messages.append(message)
        self._contexts.append(context)
        return len(self._messages) - 1

    def reader(self, index: int) -> Read:
        """Reads any words as if they had been sent in that message's place."""
        return lambda text, asked: self.read(text, replace(self._contexts[index], asked=asked))

    def thought(self, index: int) -> Thought:
        if index not in self._thoughts:
            self._thoughts[index] = self._understood(index)
        return self._thoughts[index]

    def news(self, index: int, applied_before: int) -> Reading:
        """What a text adds, once the texts before `applied_before` have been applied to the goal."""
        thought = self.thought(index)
        forms = list(_earlier_forms(thought))
        for before in self._own(index):
            if before < applied_before and any(form is self._thoughts.get(before) for form in forms):
                return self._news_since(before, index)
        return thought.reading

    def _news_since(self, before: int, index: int) -> Reading:
        earlier, thought = self.thought(before), self.thought(index)
        if thought.reading is earlier.reading:
            return NOTHING_NEW
        between = (self.thought(i).reading.intents for i in self._own(index) if i > before)
        if earlier.reading.is_unsure and not any(Intent.AFFIRM in intents for intents in between):
            return thought.reading
        return news(earlier.reading.revision, thought.reading)

    def _understood(self, index: int) -> Thought:
        message, asked = self._messages[index], self._contexts[index].asked
        text = pieces.without_numbering(message.text)
        if whole := self._numbered(index):
            return whole
        alone = Thought(message, text, asked, self.reader(index)(text, asked))
        return (
            self._repeated(index, alone)
            or self._corrected(index, alone)
            or self._restated(index, alone)
            or self._completed(index, alone)
            or self._late(index, alone)
            or alone
        )

    def _numbered(self, index: int) -> Thought | None:
        message, own = self._messages[index], self._own(index, _STILL_CORRECTABLE)
        others = pieces.numbered_pieces(message, [self._messages[before] for before in own])
        if not others:
            return None
        earlier, text = self.thought(own[0]), pieces.in_order([message, *others])
        return earlier.continued(message, text, self.reader(index)(text, earlier.asked), Relation.COMPLETION)

    def _repeated(self, index: int, alone: Thought) -> Thought | None:
        """Once the coach has replied, the same words may be meant again, but never a second "500 more"."""
        own = self._own(index, _SAME_BREATH)
        if not own or self._messages[own[0]].text.lower().split() != alone.message.text.lower().split():
            return None
        earlier = self.thought(own[0])
        revision = earlier.reading.revision
        is_relative = (revision.more or revision.more_days) and not earlier.reading.is_unsure
        if own[0] != index - 1 and not is_relative:
            return None
        return earlier.continued(alone.message, earlier.text, earlier.reading, Relation.OTHER)

    def _corrected(self, index: int, alone: Thought) -> Thought | None:
        fix, read = fix_in(alone.text), self.reader(index)
        if not fix or (not fix.is_explicit and not fix.wrong and _refuses_or_adds(alone)):
            return None
        is_plain = fix.is_explicit or fix.wrong
        own = self._own(index, _STILL_CORRECTABLE if is_plain else _SAME_BREATH)
        if not is_plain and own[:1] != [index - 1]:
            if alone.asked is Asked.CONFIRM or answers(fix.right, read(fix.right, alone.asked), alone.asked):
                return None
            own = own[:1]
        return corrected(alone.message, fix, map(self.thought, own), read)

    def _restated(self, index: int, alone: Thought) -> Thought | None:
        """A bare amount straight after a goal may as well be a second thought as today's count."""
        is_undated = any(not done.day and not done.is_usual for done in alone.reading.done)
        is_bare = is_undated and alone.text[:1].isdigit() and is_bare_value(alone.text)
        if not is_bare or self._own(index, _SAME_BREATH)[:1] != [index - 1]:
            return None
        earlier, stated = self.thought(index - 1), self.reader(index)(alone.text, Asked.AMOUNT)
        if not earlier.reading.revision.states_amount or not stated.revision.states_amount:
            return None
        revision = overlaid(earlier.reading.revision, stated.revision)
        reading = replace(stated, revision=revision, is_unsure=True)
        return earlier.continued(alone.message, alone.text, reading, Relation.CORRECTION)

    def _completed(self, index: int, alone: Thought) -> Thought | None:
        own = self._own(index, _SAME_BREATH)
        is_interrupted = own[:1] != [index - 1]
        if not own or not pieces.may_continue(self._messages[own[0]].text, alone, is_interrupted):
            return None
        return pieces.completed(self.thought(own[0]), alone, self.reader(index), is_interrupted)

    def _late(self, index: int, alone: Thought) -> Thought | None:
        reading = alone.reading
        has_value = reading.tags or reading.revision or any(letter.isdigit() for letter in alone.text)
        if not has_value or answers(alone.text, reading, alone.asked):
            return None
        if reading.done and any(map(is_exact, parse(alone.text).mentions)):
            return None  # a tracker's count answers no old question
        tried = {alone.asked}
        for before in self._window(index):
            question = self._messages[before]
            if question.asks in tried or question.asks not in VALUE_QUESTIONS:
                continue
            tried.add(question.asks)
            late = self.reader(index)(alone.text, question.asks)
            if _is_answer(late, question.asks) and not self._was_answered(before, index):
                return Thought(alone.message, alone.text, question.asks, late, question, Relation.ANSWER)
        return None

    def _was_answered(self, question: int, index: int) -> bool:
        asked = self._messages[question].asks
        return any(
            gives_value(self.thought(i).reading, asked) for i in self._own(index)[::-1] if i > question
        )

    def _window(self, index: int) -> range:
        return range(index - 1, max(index - WINDOW, 0) - 1, -1)

    def _own(self, index: int, within: timedelta = timedelta.max) -> list[int]:
        """The patient's texts shortly before this one, the latest first."""
        now = self._messages[index].time
        return [
            before
            for before in self._window(index)
            if self._messages[before].speaker is Speaker.PATIENT
            and now - self._messages[before].time <= within
        ]


def _refuses_or_adds(alone: Thought) -> bool:
    """As in "no fridays" or "oh sat too", which only sound like corrections."""
    revision = alone.reading.revision
    return bool(revision.drop_days or revision.add_days or revision.adds)


def _is_answer(reading: Reading, asked: Asked | None) -> bool:
    return gives_value(reading, asked) and not _NEVER_A_LATE_ANSWER.intersection(reading.intents[:1])


def _earlier_forms(thought: Thought) -> Iterator[Thought]:
    while thought.replaces:
        thought = thought.replaces
        yield thought
