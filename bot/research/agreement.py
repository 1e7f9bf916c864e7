"""How far two people's labels agree, measured as Gupta et al. (2020) and Xue et al. (2016) do."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence

from bot.language.reading import Label
from bot.research.labels import Attribute, Kind, Text, word_spans
from bot.research.reports import Cell, Report

# With fewer than these, one disagreement moves kappa by 0.1 or more.
MIN_MESSAGES = 20
MIN_TAGGED = 5

Pair = tuple[Text, Text]  # one message, as each person labelled it
Choices = Sequence[tuple[Hashable, Hashable]]


def share_agreed(choices: Choices) -> float:
    return sum(first == second for first, second in choices) / len(choices)


def kappa(choices: Choices) -> float | None:
    """Cohen's. It is undefined where both always chose the same one label."""
    firsts, seconds = (Counter(side) for side in zip(*choices, strict=True))
    by_chance = sum(count * seconds[label] for label, count in firsts.items()) / len(choices) ** 2
    return None if by_chance == 1 else (share_agreed(choices) - by_chance) / (1 - by_chance)


def agreement(pairs: Sequence[Pair]) -> list[Report]:
    return [_on_messages(pairs), _on_tags(pairs), _on_links(pairs)]


def _on_messages(pairs: Sequence[Pair]) -> Report:
    choices = {kind.value: _choices(pairs, kind) for kind in (Kind.PHASE, Kind.ACTIVATION, Kind.FLAG)}
    header = ("label", "messages", "agreement", "kappa")
    rows, missing = [], []
    for name, made in choices.items():
        if len(made) < MIN_MESSAGES:
            missing.append(_too_few(name, len(made)))
            continue
        rows.append((name, len(made), share_agreed(made), kappa(made)))
        if kappa(made) is None:
            missing.append(f"Kappa on {name} needs more than one value: both gave every message the same.")
    return Report("message-agreement", "Agreement on whole messages", header, rows, missing)


def _on_tags(pairs: Sequence[Pair]) -> Report:
    name, title = "tag-agreement", "Kappa on SMART tags"
    pairs = _labelled_by_both(pairs, Kind.TAGS)
    if len(pairs) < MIN_MESSAGES:
        return Report(name, title, missing=[_too_few("tags", len(pairs))])
    messages = [
        ({m.name for m in first.marks()}, {m.name for m in second.marks()}) for first, second in pairs
    ]
    words = [word for pair in pairs for word in zip(*map(_marks_by_word, pair), strict=True)]
    rows: list[Sequence[Cell]] = []
    rare = []
    for tag in (*Attribute, *Label):
        tagged = sum(tag in first | second for first, second in messages)
        if tagged < MIN_TAGGED:
            rare.append(f"{tag} ({tagged})")
            continue
        kappas = (kappa([(tag in a, tag in b) for a, b in level]) for level in (messages, words))
        rows.append((tag.value, tagged, *kappas))
    missing = [f"A tag must be used in {MIN_TAGGED} messages. Too rare: {', '.join(rare)}."] if rare else []
    if any(None in row for row in rows):
        missing.append("Kappa is undefined for a tag that both people used everywhere.")
    return Report(name, title, ("tag", "messages tagged", "message level", "word level"), rows, missing)


def _marks_by_word(text: Text) -> Iterator[set[str]]:
    marks = list(text.marks())
    for start, end in word_spans(text.message.text):
        yield {mark.name for mark in marks if mark.start < end and start < mark.end}


def _on_links(pairs: Sequence[Pair]) -> Report:
    """Xue's Table 1. Opening a new topic is a link to the root, on which two people can agree."""
    name, title = "link-agreement", "Agreement on reply links and relations"
    links = _choices(pairs, Kind.LINK)
    if len(links) < MIN_MESSAGES:
        return Report(name, title, missing=[_too_few("reply link", len(links))])
    rows: list[Sequence[Cell]] = [("links", len(links), share_agreed(links), None)]
    both = [
        ((a.labels[Kind.LINK], a.labels[Kind.RELATION]), (b.labels[Kind.LINK], b.labels[Kind.RELATION]))
        for a, b in _labelled_by_both(pairs, Kind.LINK, Kind.RELATION)
    ]
    relations = [(first[1], second[1]) for first, second in both if first[0] == second[0]]
    missing = []
    if len(relations) < MIN_MESSAGES:
        missing.append(_too_few("relation, with the same link,", len(relations)))
    else:
        rows.append(
            ("relations, where links agree", len(relations), share_agreed(relations), kappa(relations))
        )
        rows.append(("link and relation", len(both), share_agreed(both), None))
    return Report(name, title, ("measure", "messages", "agreement", "kappa"), rows, missing)


def _labelled_by_both(pairs: Sequence[Pair], *kinds: Kind) -> list[Pair]:
    return [pair for pair in pairs if all(kind in text.labels for text in pair for kind in kinds)]


def _choices(pairs: Sequence[Pair], kind: Kind) -> Choices:
    return [(first.labels[kind], second.labels[kind]) for first, second in _labelled_by_both(pairs, kind)]


def _too_few(what: str, count: int) -> str:
    return f"Both people must label the {what} of at least {MIN_MESSAGES} messages. So far: {count}."
