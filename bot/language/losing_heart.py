"""A patient who dislikes walking itself, or feels that nothing works. Tips on getting started miss both."""

from bot.coaching.vocabulary import Barrier
from bot.language.grammar.mentions import Mention
from bot.language.grammar.parse import Parse
from bot.language.grammar.wording import closes, find, has, opens


def lost_heart(parse: Parse) -> Barrier | None:
    """Not "i hate walking in the rain", and not "nothing i try works" said of a tracker."""
    texts = parse.spellings
    if _stated(texts, "nothing_works") and not has(texts, "device"):
        return Barrier.DISCOURAGED
    is_always = any(
        not opens(texts[span.stop :], "only_sometimes") for span in _stated(texts, "dislikes_walking")
    )
    return Barrier.DISLIKE if is_always else None


def is_disliked(parse: Parse, activity: Mention) -> bool:
    texts = parse.spellings
    is_object = any(span.stop == activity.first for span in _stated(texts, "disliking"))
    return is_object or any(activity.first in span for span in _stated(texts, "dislikes_walking"))


def _stated(texts: list[str], wording: str) -> list[range]:
    return [span for span in find(texts, wording) if not closes(texts[: span.start], "not_so")]
