"""Runs the cases in `cases/`, whose README describes them."""

from datetime import date, time
from pathlib import Path

import pytest
import yaml

from bot.coaching.goal import Goal
from bot.coaching.revision import revise
from bot.coaching.vocabulary import Asked, Speaker
from bot.language.heads.examples import load_texts
from bot.language.reader import load_reader
from bot.language.reading import Context

FOLDER = Path(__file__).with_name("cases")
MONDAY = date(2027, 1, 4)
SETTING = {"texts", "speaker", "asked", "before", "last_week", "today"}
KNOWN_MISSES = (FOLDER / "known_misses.txt").read_text().splitlines()
CASES = [
    (str(text), case)
    for path in sorted(FOLDER.glob("*.yml"))
    for case in yaml.safe_load(path.read_text())
    for text in case["texts"]
]


def found_in(text, case):
    before, last = (Goal.from_json(case[key]) if key in case else None for key in ("before", "last_week"))
    part = (before or last or Goal()).first
    context = Context(
        case.get("today", MONDAY),
        Speaker(case.get("speaker", "patient")),
        Asked(case["asked"]) if "asked" in case else None,
        part.unit,
        part.amounts.get(part.unit),
    )
    reading = load_reader().read(text, context)
    goal, next_week = revise(before, reading.revision, last), revise(None, reading.next_week, before)
    return {
        name: value.strftime("%H:%M") if isinstance(value, time) else value
        for name, value in vars(reading).items()
    } | {
        "goal": goal and goal.as_json() if goal != before or case.get("goal") != "unchanged" else "unchanged",
        "next_week": next_week and next_week.as_json(),
        "unsure": reading.is_unsure,
        "done": [vars(done) for done in reading.done],
    }


def cut_to(wanted, found):
    """The part of what was found that the case speaks of."""
    if isinstance(wanted, dict) and isinstance(found, dict):
        return {key: cut_to(value, found.get(key)) for key, value in wanted.items()}
    if isinstance(wanted, list) and isinstance(found, tuple):
        return wanted if set(wanted) <= set(found) else found
    if isinstance(wanted, list) and isinstance(found, list) and len(wanted) == len(found):
        return list(map(cut_to, wanted, found))
    return found


@pytest.mark.parametrize(("text", "case"), CASES, ids=[text for text, _ in CASES])
def test_a_text_is_read_as_its_case_says(text, case):
    wanted = {"unsure": False} | {key: value for key, value in case.items() if key not in SETTING}
    found = cut_to(wanted, found_in(text, case))
    if text in KNOWN_MISSES and found != wanted:
        pytest.xfail("a known miss")
    assert found == wanted


def test_every_known_miss_is_a_case():
    assert set(KNOWN_MISSES) <= {text for text, _ in CASES}


def test_the_longer_cases_are_not_training_texts():
    trained_on = {example.text.lower() for example in load_texts()}
    assert [text for text, _ in CASES if len(text.split()) > 5 and text.lower() in trained_on] == []
