"""A patient's thought as it stands after one text, and what that adds to its earlier form."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, replace

from bot.coaching.goal import Part, Unit, monday_first
from bot.coaching.revision import Revision
from bot.coaching.vocabulary import Asked, Intent
from bot.language.conversation.relation import Relation
from bot.language.reading import Message, Reading

Read = Callable[[str, Asked | None], Reading]  # a text, and the question that it answers

NOTHING_NEW = Reading(intents=(Intent.CHAT,))


@dataclass(frozen=True)
class Thought:
    message: Message
    text: str  # the whole thought: with its earlier pieces, or as corrected
    asked: Asked | None
    reading: Reading  # of the whole thought
    reply_to: Message | None = None  # None leaves the link and its relation to the link model
    relation: Relation | None = None
    replaces: Thought | None = None  # its earlier form

    def continued(self, message: Message, text: str, reading: Reading, relation: Relation) -> Thought:
        return Thought(message, text, self.asked, reading, self.message, relation, replaces=self)


def news(before: Revision, after: Reading) -> Reading:
    """What is left of `after` to apply to a goal that has already taken `before`."""
    revision = after.revision
    if not before or not revision:
        return after
    more = revision.more and (revision.more - (before.more or 0))
    more_days = revision.more_days and (revision.more_days - (before.more_days or 0))
    left = replace(
        _with_parts_changed(before, revision),
        same=revision.same and not before.same,
        more=more or None,
        more_unit=revision.more_unit if more else None,
        more_days=more_days or None,
    )
    if more and any(part.amounts for part in before.parts):
        # "500", then "more": the goal has taken 500 for its whole amount, so start again from last week's.
        return replace(after, revision=replace(left, same=True), is_unsure=True)
    if left:
        return replace(after, revision=left)
    return NOTHING_NEW if before.more or before.more_days else after


def _with_parts_changed(before: Revision, after: Revision) -> Revision:
    """Values that did not change are left out, so that they cannot undo what was said in between."""
    taken_back = replace(
        after,
        add_days=monday_first({*after.add_days, *(set(before.drop_days) - set(after.drop_days))}),
        drop_days=monday_first({*after.drop_days, *(set(before.add_days) - set(after.add_days))}),
    )
    if len(before.parts) != 1 or len(after.parts) != 1 or after.adds or after.other_days:
        return taken_back
    old, new = before.parts[0], after.parts[0]
    changed = Part(**{name: value for name, value in vars(new).items() if value != getattr(old, name)})
    if changed.amounts:
        changed = changed.with_amounts(new.amounts)
    if old.days and new.days and set(old.days) & set(new.days):
        changed = replace(changed, days=None, day_count=None)
        taken_back = replace(
            taken_back,
            add_days=monday_first(set(new.days) - set(old.days)),
            drop_days=monday_first(set(old.days) - set(new.days)),
        )
    return replace(taken_back, parts=() if changed == Part() else (changed,))


def overlaid(before: Revision, fix: Revision) -> Revision:
    """`before`, but for the values that `fix` states."""
    if len(before.parts) > 1 or len(fix.parts) > 1:
        return fix
    old, new = (revision.parts[0] if revision.parts else Part() for revision in (before, fix))
    if new.amounts or fix.more:
        old, before = old.with_amounts(dict.fromkeys(Unit)), replace(before, more=None, more_unit=None)
    if new.has_days:
        old, before = old.on(()), replace(before, more_days=None, add_days=(), drop_days=())
    part = replace(old, **{name: value for name, value in vars(new).items() if value is not None})
    stated = {name: value for name, value in vars(fix).items() if value != getattr(Revision(), name)}
    return replace(before, **{**stated, "parts": () if part == Part() else (part,)})
