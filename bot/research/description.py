"""The descriptive tables of Gupta et al. (2020) and Xue et al. (2016), for any labelled conversations."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from bot.coaching.vocabulary import Phase, Speaker
from bot.language.conversation.weeks import labelled_openings, week_spans
from bot.research.agreement import MIN_MESSAGES
from bot.research.counts import Counts, added
from bot.research.labels import Attribute, Conversation, Kind, Text
from bot.research.reports import Cell, Report

FARTHEST = 4  # antecedents this far back or farther are counted together

Week = list[tuple[Text, Phase]]


def describe(conversations: Iterable[Conversation]) -> list[Report]:
    return description_from(added(map(count_conversation, conversations)))


def description_from(counts: Counts) -> list[Report]:
    return [_transitions(counts), _tags(counts), _messages(counts), _distances(counts)]


def count_conversation(conversation: Conversation) -> Counts:
    counts = added()
    for number, week in enumerate(_weeks(conversation), 1):
        counts["weeks"][number] += 1
        counts["messages"].update((number, text.message.speaker) for text, _ in week)
        phases = (phase for phase, _ in groupby(phase for _, phase in week))
        counts["moves"].update(pairwise(["start", *phases, "stop"]))
        tagged = [(text, phase) for text, phase in week if Kind.TAGS in text.labels]
        counts["tagged"].update(phase for _, phase in tagged)
        counts["marks"].update((phase, mark.name) for text, phase in tagged for mark in text.marks())
    counts["links"].update(_links(conversation))
    return counts


def _weeks(conversation: Conversation) -> list[Week]:
    """A week is one goal's, whatever its length. A phase runs until another opens."""
    phased: Week = []
    for text in conversation:
        if phase := text.labels.get(Kind.PHASE) or (phased[-1][1] if phased else None):
            phased.append((text, phase))
    starts = labelled_openings([text.message.time for text, _ in phased], [phase for _, phase in phased])
    return [phased[week] for week in week_spans(starts, len(phased))]


def _transitions(counts: Counts) -> Report:
    """Gupta's Figure 3: of the moves out of a stage-phase, the share that goes to each other one."""
    name, title = "transitions", "Stage-phase transitions"
    if missing := _too_few(counts["messages"].total(), "a phase"):
        return Report(name, title, missing=missing)
    targets = [*map(str, Phase), "stop"]
    rows: list[Sequence[Cell]] = []
    for source in ["start", *map(str, Phase)]:
        moves = [counts["moves"][source, target] for target in targets]
        rows.append((source, sum(moves), *_shares(moves)))
    return Report(name, title, ("from", "moves", *targets), rows)


def _tags(counts: Counts) -> Report:
    """Gupta's Figure 5."""
    name, title = "tags-per-phase", "SMART tags in each phase"
    tagged, marks = counts["tagged"], counts["marks"]
    if missing := _too_few(tagged.total(), "both a phase and tags"):
        return Report(name, title, missing=missing)
    rows: list[Sequence[Cell]] = [
        (str(phase), tagged[phase], *(marks[phase, tag] for tag in Attribute)) for phase in Phase
    ]
    return Report(name, title, ("phase", "messages", *map(str, Attribute)), rows)


def _messages(counts: Counts) -> Report:
    """Gupta's Table 1: the mean over the patients who reached that week."""
    name, title = "messages-per-week", "Messages per week"
    if missing := _too_few(counts["messages"].total(), "a phase, which shows where weeks begin,"):
        return Report(name, title, missing=missing)
    rows: list[Sequence[Cell]] = []
    for week, patients in sorted(counts["weeks"].items()):
        sent = [counts["messages"][week, speaker] for speaker in (Speaker.COACH, Speaker.PATIENT)]
        rows.append((week, patients, *(total / patients for total in (*sent, sum(sent)))))
    return Report(name, title, ("week", "patients", "coach", "patient", "total"), rows)


def _distances(counts: Counts) -> Report:
    """Xue's Figure 5, whose dialogue links are those to the other speaker."""
    name, title = "antecedent-distances", "Distance to the message replied to"
    links = counts["links"]
    if missing := _too_few(links.total(), "a reply link"):
        return Report(name, title, missing=missing)
    groups = {"to the other speaker": [False], "to one's own message": [True], "all": [False, True]}
    rows: list[Sequence[Cell]] = []
    for group, kinds in groups.items():
        found = [sum(links[distance, is_own] for is_own in kinds) for distance in range(1, FARTHEST + 1)]
        rows.append((group, sum(found), *_shares(found)))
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
