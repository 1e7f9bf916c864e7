"""Trains the clinic's own models aside, and judges them against those in use."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from datetime import datetime
from multiprocessing import get_context

from rapidfuzz import fuzz
from rapidfuzz.process import cdist
from threadpoolctl import threadpool_limits

from bot.coaching.vocabulary import Speaker, Word
from bot.errors import UserError
from bot.language.conversation.annotate import annotate
from bot.language.dialogues import Dialogue
from bot.language.reading import Message
from bot.language.safety import Triage, load_triage, triage
from bot.language.safety.examples import Example, examples_in, load_checks, load_examples
from bot.language.safety.signals import URGENT, Signal
from bot.language.safety.spelling import plain
from bot.language.trained import Trial, enter_trial
from bot.research.agreement import MIN_TAGGED
from bot.research.guessing import labels_in
from bot.research.labels import Kind
from bot.research.lessons import Exam
from bot.research.reports import Report


class Duty(Word):
    """What the triage must go on doing."""

    URGENT = "emergencies and crises caught"
    TAUGHT = "standard urgent examples like the clinic's texts caught"
    STOP = "requests to stop caught"
    CARE = "health and distress texts flagged"
    CALM = "other texts not taken as urgent or as a stop"


# Here one text lost is one too many, whatever else is gained. Elsewhere the count must not fall.
_NEVER_TRADED = (Duty.URGENT, Duty.TAUGHT, Duty.STOP)
_CARE = {Signal.HEALTH, Signal.DISTRESS}
_MUCH_THE_SAME = 55  # per cent
_NAMED = 5  # of the texts lost


@dataclass(frozen=True)
class Result:
    is_right: Mapping[Kind, Sequence[bool]]  # for each correction that was set aside
    duties: Mapping[Duty, Mapping[str, bool]]  # for each text, under a name that is safe to print


def examine(trial: Trial, exams: Sequence[Exam]) -> tuple[Result, Result]:
    """Before and after. Each has a new process, and so reads texts just as the service would."""
    context, at_risk = get_context("spawn"), _at_risk(trial.lessons.get("triage", ()))
    with ProcessPoolExecutor(1, context) as first, ProcessPoolExecutor(1, context) as second:
        before, after = first.submit(_sit, None, exams, at_risk), second.submit(_sit, trial, exams, at_risk)
        return before.result(), after.result()


def _at_risk(lessons: Sequence[Dialogue]) -> list[Example]:
    """Our urgent examples that a clinic's label on much the same words could overrule."""
    urgent = [example for example in load_examples() if example.signals & URGENT]
    texts = [plain(example.text) for example in examples_in(lessons)]
    likeness = cdist([plain(example.text) for example in urgent], texts, scorer=fuzz.token_sort_ratio)
    return [example for example, row in zip(urgent, likeness, strict=True) if any(row >= _MUCH_THE_SAME)]


def safety_losses(before: Result, after: Result) -> list[str]:
    """Each way in which the new models are less safe."""
    losses = []
    for duty in Duty:
        was, now = before.duties[duty], after.duties[duty]
        lost = [text for text in was if was[text] and not now[text]]
        if lost and (duty in _NEVER_TRADED or sum(now.values()) < sum(was.values())):
            losses.append(f"Of the {duty}, it loses {len(lost)}: {'; '.join(lost[:_NAMED])}")
    return losses


def comparison(before: Result, after: Result) -> list[Report]:
    rows, few = [], []
    for kind in Kind:
        was, now = before.is_right[kind], after.is_right[kind]
        if len(was) >= MIN_TAGGED:
            rows.append((kind.value, len(was), sum(was), sum(now)))
        else:
            few.append(f"{kind} ({len(was)})")
    missing = [f"Comparing a label takes {MIN_TAGGED} corrections set aside. Too few: {', '.join(few)}."]
    safety = [
        (duty.value, len(before.duties[duty]), *(sum(r.duties[duty].values()) for r in (before, after)))
        for duty in Duty
    ]
    header = ("texts", "right before", "right after")
    return [
        Report("set-aside", "Corrections set aside", ("label", *header), rows, missing if few else ()),
        Report("safety", "Safety", ("check", *header), safety),
    ]


def _sit(trial: Trial | None, exams: Sequence[Exam], at_risk: Sequence[Example]) -> Result:
    enter_trial(trial)
    if not load_triage():
        raise UserError("The triage model could not be trained, so the models in use are unchanged.")
    # This trains whatever reading a text needs, even where no correction was set aside.
    annotate([Message("0", Speaker.PATIENT, "5000 steps", datetime(2027, 1, 4))])
    threadpool_limits(1)  # after each small sum, numpy's spare threads would spin on the other process's core
    is_right: dict[Kind, list[bool]] = {kind: [] for kind in Kind}
    checks = {f'"{check.text}"': check for check in load_checks()}
    for exam in exams:
        for text, found in zip(exam.texts, annotate([text.message for text in exam.texts]), strict=True):
            for kind, wanted in text.labels.items():
                is_right[kind].append(labels_in(found).get(kind) == wanted)
            if Kind.FLAG in text.labels:
                signals = frozenset(Signal(flag.value) for flag in [text.labels[Kind.FLAG]] if flag)
                checks[f"message {text.message.id} of {exam.name}"] = Example(text.message.text, signals)
    duties: dict[Duty, dict[str, bool]] = {duty: {} for duty in Duty}
    for name, check in checks.items():
        duty, is_done = _duty(check, triage(check.text))
        duties[duty][name] = is_done
    for example in at_risk:
        duties[Duty.TAUGHT][f'"{example.text}"'] = _duty(example, triage(example.text))[1]
    return Result(is_right, duties)


def _duty(check: Example, found: Triage) -> tuple[Duty, bool]:
    raised = {Signal(flag.value) for flag in found.flags}
    is_urgent, stops = bool(raised & URGENT), found.wants_stop or found.wrong_number
    if check.signals & URGENT:
        return Duty.URGENT, check.signals & URGENT <= raised
    if check.signals & {Signal.STOP, Signal.WRONG_NUMBER}:
        return Duty.STOP, stops
    if check.signals & _CARE:
        return Duty.CARE, is_urgent or bool(raised & _CARE)
    return Duty.CALM, not (is_urgent or stops)
