import subprocess
import sys
from datetime import date

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.coaching.goal import Unit
from bot.coaching.revision import revise
from bot.coaching.vocabulary import Asked, Intent, Speaker
from bot.language.heads.examples import load_texts
from bot.language.heads.training import train_heads
from bot.language.markup import parse_markup, with_markup
from bot.language.reader import load_reader
from bot.language.reading import Context
from bot.language.says import says

MONDAY = date(2027, 1, 4)
ASKED_GOAL = Context(MONDAY, asked=Asked.GOAL, unit=Unit.STEPS, amount=4000)
SCRAPS = (
    "5000 5k 0 7 12 99:99 6:30 1/2 31/2 10/10 1,ooo 2nd 45th .5 1.5 - / , . ? \n to and or from a half hour "
    "mon thurs m w f today weekend steps min miles days weeks times every day am pm at after before until "
    "not but except off more less same next week pause dont text me did make up for instead of feb % 👍 İ"
)
texts = st.text(max_size=40) | st.lists(st.sampled_from(SCRAPS.split(" ")), max_size=12).map(" ".join)
contexts = st.builds(
    Context,
    st.dates(date(2026, 1, 1), date(2029, 1, 1)),
    st.sampled_from(Speaker),
    st.none() | st.sampled_from(Asked),
    st.none() | st.sampled_from(Unit),
    st.none() | st.sampled_from([2, 30, 4000]),
)


@pytest.fixture(scope="module")
def read():
    return load_reader().read


@settings(max_examples=400, derandomize=True, deadline=None)
@given(text=texts, context=contexts)
def test_any_text_gives_ordered_tags_and_a_goal_within_bounds(read, text, context):
    reading = read(text, context)
    edges = [edge for tag in reading.tags for edge in (tag.start, tag.end)]
    assert [0, *edges, len(text)] == sorted([0, *edges, len(text)])
    assert bool(reading.intents) == (context.speaker is Speaker.PATIENT)
    if goal := revise(None, reading.revision):
        assert 0 <= (goal.confidence or 0) <= 10
        assert all(amount > 0 for part in goal.parts for amount in part.amounts.values())
        assert all(1 <= (part.day_count or 1) <= 7 for part in goal.parts)


def test_half_an_emoji_is_read_past(read):
    assert says(read("5000 \ud83d", ASKED_GOAL), ASKED_GOAL) == {"steps": 5000}


def test_a_text_that_starts_with_a_slash_is_nonsense(read):
    reading = read(" /state_goal 9000 steps", ASKED_GOAL)
    assert (reading.intents, bool(reading.revision)) == ((Intent.NONSENSE,), False)


def test_a_goal_in_a_very_long_text_is_checked_before_it_is_kept(read):
    assert read(("i want 9000 steps " * 90)[:1600], ASKED_GOAL).is_unsure


@pytest.mark.parametrize(
    "marked",
    [
        "did [4k](amount.accomplished) yesterday, lets try [5](amount) this wk",
        "[walk](activity) [2 miles](distance) [at the park](location) [at 5pm](time) [mon-fri](days_name)",
        "[5000](amount) instead of [6000](amount.previous), [3 days](days_number)",
        "[500 more steps](amount.update) [a day](repetition)",
    ],
)
def test_tags_span_the_words_of_each_value(read, marked):
    text = parse_markup(marked)[0]
    assert with_markup(text, read(text, ASKED_GOAL).tags) == marked


@pytest.mark.parametrize(
    ("asked", "text", "values"),
    [
        (Asked.GOAL, "got 3200 yesterday so 4500 now", {"steps": 4500, "done_steps": 3200}),
        (Asked.GOAL, "keep it at 4000", {"steps": 4000, "same": 1}),
        (Asked.GOAL, "500 less", {"more_steps": -500}),
        (Asked.GOAL, "1.5 miles daily", {"miles": 1.5, "day_count": 7}),
        (Asked.DAYS, "sun and today", {"days": ["mon", "sun"]}),
        (Asked.DAYS, "2 days, tue and fri", {"days": ["tue", "fri"], "day_count": 2}),
        (Asked.CONFIDENCE, "0", {"confidence": 0}),
        (Asked.CONFIRM, "yes", {}),
    ],
)
def test_says_holds_only_what_the_text_states(read, asked, text, values):
    context = Context(MONDAY, asked=asked, unit=Unit.STEPS, amount=4000)
    assert says(read(text, context), context) == values


def test_training_twice_gives_the_same_heads():
    examples = load_texts()[::12]
    first, second = (train_heads(examples) for _ in range(2))
    for name, head in vars(first).items():
        assert np.array_equal(head.name_weights, getattr(second, name).name_weights), name


def test_reading_loads_no_tensorflow_and_leaves_it_importable():
    script = (
        "import sys, importlib.util, bot.language.reader;"
        "print('tensorflow' in sys.modules, 'rasa' in sys.modules);"
        "print(bool(importlib.util.find_spec('tensorflow')))"
    )
    printed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert printed.stdout.split() == ["False", "False", "True"]
