"""How far two people's labels agree, measured as Gupta et al. (2020) and Xue et al. (2016) do."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence

from bot.language.reading import Label
from bot.research.counts import Counts, added
from bot.research.labels import Attribute, Kind, Text, word_spans
from bot.research.reports import Cell, Report

# With fewer than these, one disagreement moves kappa by 0.1 or more.
MIN_MESSAGES = 20
MIN_TAGGED = 5

Pair = tuple[Text, Text]  # one message, as each person labelled it
Choices = Counter[tuple[Hashable, Hashable]]  # how often the two people made each pair of choices

_WHOLE_MESSAGE = (Kind.PHASE, Kind.ACTIVATION, Kind.FLAG)


def share_agreed(choices: Choices) -> float:
    return _agreed(choices) / choices.total()


def _agreed(choices: Choices) -> int:
    return sum(count for (first, second), count in choices.items() if first == second)


def kappa(choices: Choices) -> float | None:
    """Cohen's. It is undefined where both always chose the same one label."""
    firsts, seconds = Counter[Hashable](), Counter[Hashable]()
    for (first, second), count in choices.items():
        firsts[first] += count
        seconds[second] += count
    by_chance = sum(count * seconds[label] for label, count in firsts.items()) / choices.total() ** 2
    return None if by_chance == 1 else (share_agreed(choices) - by_chance) / (1 - by_chance)


def agreement(pairs: Iterable[Pair]) -> list[Report]:
    return agreement_from(count_pairs(pairs))


def agreement_from(counts: Counts) -> list[Report]:
    return [_on_messages(counts), _on_tags(counts), _on_links(counts)]


def count_pairs(pairs: Iterable[Pair]) -> Counts:
    counts = added()
    for pair in pairs:
        first, second = (text.labels for text in pair)
        shared = first.keys() & second.keys()
        for kind in shared.intersection(_WHOLE_MESSAGE):
            counts[kind][first[kind], second[kind]] += 1
        if Kind.LINK in shared:
            counts["is link agreed"][first[Kind.LINK] == second[Kind.LINK]] += 1
        if Kind.TAGS in shared:
            counts["tags of messages"][tuple(frozenset(m.name for m in text.marks()) for text in pair)] += 1
            counts["tags of words"].update(zip(*map(_marks_by_word, pair), strict=True))
        if {Kind.LINK, Kind.RELATION} <= shared:
            name = "relations" if first[Kind.LINK] == second[Kind.LINK] else "relations of different links"
            counts[name][first[Kind.RELATION], second[Kind.RELATION]] += 1
    return counts


def _on_messages(counts: Counts) -> Report:
    header = ("label", "messages", "agreement", "kappa")
    rows, missing = [], []
    for kind in _WHOLE_MESSAGE:
        name, made = kind.value, counts[kind]
        if made.total() < MIN_MESSAGES:
            missing.append(_too_few(name, made.total()))
            continue
        rows.append((name, made.total(), share_agreed(made), kappa(made)))
        if kappa(made) is None:
            missing.append(f"Kappa on {name} needs more than one value: both gave every message the same.")
    return Report("message-agreement", "Agreement on whole messages", header, rows, missing)


def _on_tags(counts: Counts) -> Report:
    name, title = "tag-agreement", "Kappa on SMART tags"
    levels = counts["tags of messages"], counts["tags of words"]
    if levels[0].total() < MIN_MESSAGES:
        return Report(name, title, missing=[_too_few("tags", levels[0].total())])
    rows: list[Sequence[Cell]] = []
    rare = []
    for tag in (*Attribute, *Label):
        messages, words = (_uses(tag, level) for level in levels)
        tagged = messages.total() - messages[False, False]
        if tagged < MIN_TAGGED:
            rare.append(f"{tag} ({tagged})")
            continue
        rows.append((tag.value, tagged, kappa(messages), kappa(words)))
    missing = [f"A tag must be used in {MIN_TAGGED} messages. Too rare: {', '.join(rare)}."] if rare else []
    if any(None in row for row in rows):
        missing.append("Kappa is undefined for a tag that both people used everywhere.")
    return Report(name, title, ("tag", "messages tagged", "message level", "word level"), rows, missing)


def _uses(tag: str, tags: Counter[tuple[frozenset[str], frozenset[str]]]) -> Choices:
    uses: Choices = Counter()
    for (first, second), count in tags.items():
        uses[tag in first, tag in second] += count
    return uses


def _marks_by_word(text: Text) -> Iterator[frozenset[str]]:
    marks = list(text.marks())
    for start, end in word_spans(text.message.text):
        yield frozenset(mark.name for mark in marks if mark.start < end and start < mark.end)


def _on_links(counts: Counts) -> Report:
    """Xue's Table 1. Opening a new topic is a link to the root, on which two people can agree."""
    name, title = "link-agreement", "Agreement on reply links and relations"
    links, relations = counts["is link agreed"], counts["relations"]
    if links.total() < MIN_MESSAGES:
        return Report(name, title, missing=[_too_few("reply link", links.total())])
    rows: list[Sequence[Cell]] = [("links", links.total(), links[True] / links.total(), None)]
    missing = []
    if relations.total() < MIN_MESSAGES:
        missing.append(_too_few("relation, with the same link,", relations.total()))
    else:
        rows.append(
            ("relations, where links agree", relations.total(), share_agreed(relations), kappa(relations))
        )
        both = relations.total() + counts["relations of different links"].total()
        rows.append(("link and relation", both, _agreed(relations) / both, None))
    return Report(name, title, ("measure", "messages", "agreement", "kappa"), rows, missing)


def _too_few(what: str, count: int) -> str:
    return f"Both people must label the {what} of at least {MIN_MESSAGES} messages. So far: {count}."
