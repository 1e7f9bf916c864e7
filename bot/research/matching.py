"""Finds the same message in two files, whose ids and spacing may differ."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from bot.errors import UserError
from bot.research.labels import Conversation, Kind, Text, word_spans


def identified(conversation: Conversation) -> dict[str, Text]:
    """The texts under ids made from their speaker, minute and words, with their links to match."""
    seen: Counter[str] = Counter()
    ids = {}
    for text in conversation:
        message = text.message
        words = " ".join(message.text[start:end] for start, end in word_spans(message.text))
        content = f"{message.speaker} {message.time:%Y-%m-%d %H:%M} {words.casefold()}"
        seen[content] += 1
        ids[message.id] = f"{content} {seen[content]}"
    return {ids[text.message.id]: _renamed(text, ids) for text in conversation}


def _renamed(text: Text, ids: dict[str, str]) -> Text:
    antecedent = text.labels.get(Kind.LINK)
    text = text.with_labels({Kind.LINK: ids[antecedent]} if antecedent else {})
    return replace(text, message=replace(text.message, id=ids[text.message.id]))


def joined(files: Iterable[tuple[str, Conversation]]) -> list[Conversation]:
    """Files with the same messages become one conversation: GATE users keep tags and phases apart."""
    found: dict[tuple[str, ...], tuple[str, list[Text]]] = {}
    for name, conversation in files:
        texts = identified(conversation)
        first_name, earlier = found.setdefault(tuple(texts), (name, []))
        if twice := _kinds(earlier) & _kinds(texts.values()):
            raise UserError(
                f"{first_name} and {name} hold the same conversation, and both label its {min(twice)}. "
                "Give only one of them."
            )
        earlier[:] = map(_both, earlier, texts.values()) if earlier else texts.values()
    return [texts for _, texts in found.values()]


def _kinds(texts: Iterable[Text]) -> set[Kind]:
    return {kind for text in texts for kind in text.labels}


def _both(one: Text, other: Text) -> Text:
    tagged, rest = (one, other) if Kind.TAGS in one.labels else (other, one)  # tags count its characters
    return tagged.with_labels(rest.labels)


def paired(first: Iterable[Conversation], second: Iterable[Conversation]) -> list[tuple[Text, Text]]:
    """Each message that both sides hold. A conversation is paired with the one that shares most of it."""
    others = [{text.message.id: text for text in conversation} for conversation in second]
    pairs = []
    for conversation in first:
        ids = {text.message.id for text in conversation}
        other = max(others, key=lambda texts: len(ids & texts.keys()), default={})
        shared = [(text, other[text.message.id]) for text in conversation if text.message.id in other]
        # A broadcast is in every patient's conversation, and does not make two of them the same.
        if 2 * len(shared) > min(len(ids), len(other)):
            pairs += shared
    return pairs
