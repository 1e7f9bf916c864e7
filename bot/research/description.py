"""The descriptive tables of Gupta et al. (2020) and Xue et al. (2016), for any labelled conversations."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from bot.coaching.vocabulary import Phase, Speaker
from bot.language.conversation.weeks import labelled_openings, week_spans
from bot.research.agreement import MIN_MESSAGES
from bot.research.labels import Attribute, Conversation, Kind, Text
from bot.research.reports import Cell, Report

FARTHEST = 4  # antecedents this far back or farther are counted together

Week = list[tuple[Text, Phase]]


def describe(conversations: Sequence[Conversation]) -> list[Report]:
    weeks = [_weeks(conversation) for conversation in conversations]
    every_week = [week for of_one in weeks for week in of_one]
    return [_transitions(every_week), _tags(every_week), _messages(weeks), _distances(conversations)]


def _weeks(conversation: Conversation) -> list[Week]:
    """A week is one goal's, whatever its length. A phase runs until another opens."""
    phased: Week = []
    for text in conversation:
        if phase := text.labels.get(Kind.PHASE) or (phased[-1][1] if phased else None):
            phased.append((text, phase))
    starts = labelled_openings([text.message.time for text, _ in phased], [phase for _, phase in phased])
    return [phased[week] for week in week_spans(starts, len(phased))]


def _transitions(weeks: Sequence[Week]) -> Report:
    """Gupta's Figure 3: of the moves out of a stage-phase, the share that goes to each other one."""
    name, title = "transitions", "Stage-phase transitions"
    if missing := _too_few(sum(map(len, weeks)), "a phase"):
        return Report(name, title, missing=missing)
    moves: Counter[tuple[str, str]] = Counter()
    for week in weeks:
        moves.update(pairwise(["start", *(phase for phase, _ in groupby(p for _, p in week)), "stop"]))
    targets = [*map(str, Phase), "stop"]
    rows: list[Sequence[Cell]] = []
    for source in ["start", *map(str, Phase)]:
        total = sum(moves[source, target] for target in targets)
        rows.append((source, total, *_shares([moves[source, target] for target in targets])))
    return Report(name, title, ("from", "moves", *targets), rows)


def _tags(weeks: Sequence[Week]) -> Report:
    """Gupta's Figure 5."""
    name, title = "tags-per-phase", "SMART tags in each phase"
    tagged = [(text, phase) for week in weeks for text, phase in week if Kind.TAGS in text.labels]
    if missing := _too_few(len(tagged), "both a phase and tags"):
        return Report(name, title, missing=missing)
    messages = Counter(phase for _, phase in tagged)
    marks = Counter((phase, mark.name) for text, phase in tagged for mark in text.marks())
    rows: list[Sequence[Cell]] = [
        (str(phase), messages[phase], *(marks[phase, tag] for tag in Attribute)) for phase in Phase
    ]
    return Report(name, title, ("phase", "messages", *map(str, Attribute)), rows)


def _messages(conversations: Sequence[Sequence[Week]]) -> Report:
    """Gupta's Table 1: the mean over the patients who reached that week."""
    name, title = "messages-per-week", "Messages per week"
    count = sum(len(week) for weeks in conversations for week in weeks)
    if missing := _too_few(count, "a phase, which shows where weeks begin,"):
        return Report(name, title, missing=missing)
    rows: list[Sequence[Cell]] = []
    for index in range(max(map(len, conversations))):
        weeks = [of_one[index] for of_one in conversations if index < len(of_one)]
        sent = Counter(text.message.speaker for week in weeks for text, _ in week)
        means = (total / len(weeks) for total in (sent[Speaker.COACH], sent[Speaker.PATIENT], sent.total()))
        rows.append((index + 1, len(weeks), *means))
    return Report(name, title, ("week", "patients", "coach", "patient", "total"), rows)


def _distances(conversations: Iterable[Conversation]) -> Report:
    """Xue's Figure 5, whose dialogue links are those to the other speaker."""
    name, title = "antecedent-distances", "Distance to the message replied to"
    links = [link for conversation in conversations for link in _links(conversation)]
    if missing := _too_few(len(links), "a reply link"):
        return Report(name, title, missing=missing)
    groups = {
        "to the other speaker": Counter(distance for distance, is_own in links if not is_own),
        "to one's own message": Counter(distance for distance, is_own in links if is_own),
        "all": Counter(distance for distance, _ in links),
    }
    rows = [
        (group, counts.total(), *_shares([counts[distance] for distance in range(1, FARTHEST + 1)]))
        for group, counts in groups.items()
    ]
    return Report(name, title, ("link", "links", *map(str, range(1, FARTHEST)), f"{FARTHEST} or more"), rows)


def _links(conversation: Conversation) -> Iterator[tuple[int, bool]]:
    places = {text.message.id: at for at, text in enumerate(conversation)}
    for at, text in enumerate(conversation):
        if (antecedent := places.get(text.labels.get(Kind.LINK, ""))) is not None:
            is_own = conversation[antecedent].message.speaker is text.message.speaker
            yield min(at - antecedent, FARTHEST), is_own


def _shares(counts: Sequence[int]) -> list[float | None]:
    total = sum(counts)
    return [count / total if total else None for count in counts]


def _too_few(count: int, label: str) -> list[str]:
    if count >= MIN_MESSAGES:
        return []
    return [f"At least {MIN_MESSAGES} messages with {label} are needed. So far: {count}."]
