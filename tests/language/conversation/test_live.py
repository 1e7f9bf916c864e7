"""Each case is a chat. A word in capitals is the coach asking that question; "--" is a remark by the coach.

Texts with no coach between them wait together, and a "/" between two means that the first was dealt with.
"""

from datetime import datetime, timedelta

import pytest

from bot.coaching.goal import Goal
from bot.coaching.revision import revise
from bot.coaching.vocabulary import Asked, Speaker
from bot.language.conversation.live import follow
from bot.language.conversation.relation import Relation
from bot.language.reading import Context, Message

MONDAY = datetime(2027, 1, 4, 10)
LAST_WEEK = Goal.from_json({"steps": 4000})
QUESTIONS = {
    "GOAL": "New week! What is your goal?",
    "AMOUNT": "How many steps a day?",
    "DAYS": "Which days suit you?",
    "CONFIDENCE": "How sure are you, from 0 to 10?",
    "BARRIER": "What could get in the way?",
    "CONFIRM": "Would 4,500 steps suit you?",
    "PROGRESS": "How is it going this week?",
    "REMINDER": "When should I remind you?",
    "--": "Great, that is your goal. Talk soon!",
}


def play(*steps):
    """The goal at the end, and everything that was heard."""
    recent, waiting, heard, goal, asked, now = [], [], [], None, None, MONDAY
    for step in (*steps, "/"):
        key = str(len(recent) + len(waiting))
        if isinstance(step, timedelta):
            now += step
        elif step != "/" and step not in QUESTIONS:
            waiting.append(Message(key, Speaker.PATIENT, step, now))
        else:
            part = (goal or LAST_WEEK).first
            context = Context(now.date(), asked=asked, unit=part.unit, amount=part.amounts.get(part.unit))
            for one in follow(recent[-10:], waiting, context):
                heard.append(one)
                goal = goal if one.reading.is_unsure else revise(goal, one.reading.revision, LAST_WEEK)
            recent, waiting = recent + waiting, []
            if step != "/":
                asked = Asked.__members__.get(step)
                recent.append(Message(key, Speaker.COACH, QUESTIONS[step], now, asked))
    values = (goal or Goal()).as_json()
    return values | {"days": " ".join(values["days"] or ())}, heard


def assert_goal(steps, wanted):
    goal, _ = play(*steps)
    assert {name: goal[name] for name in wanted} == wanted


@pytest.mark.parametrize(
    ("steps", "wanted"),
    [
        (["GOAL", "6000", "steps"], {"steps": 6000}),
        (["GOAL", "6000", "DAYS", "steps"], {"steps": 6000}),
        (["GOAL", "30", "minutes"], {"minutes": 30, "steps": None}),
        (["GOAL", "30", "CONFIRM", "minutes"], {"minutes": 30, "steps": None}),
        (["GOAL", "6", "thousand"], {"steps": 6000}),
        (["GOAL", "60", "00 steps"], {"steps": 6000}),
        (["GOAL", "500", "more"], {"steps": 4500}),
        (["GOAL", "i want to walk", "2 miles"], {"miles": 2}),
        (["GOAL", "lets do 20 min", "utes on mon"], {"minutes": 20, "days": "mon"}),
        (["DAYS", "mon and thur", "sday"], {"days": "mon thu"}),
        (["DAYS", "mon wed", "and fri"], {"days": "mon wed fri"}),
        (["DAYS", "mon wed", "oh and fri"], {"days": "mon wed fri"}),
        (["DAYS", "mon wed", "CONFIDENCE", "oops, and fri"], {"days": "mon wed fri"}),
        (["DAYS", "mon wed", "CONFIDENCE", "fri too"], {"days": "mon wed fri"}),
        (["GOAL", "5000", "DAYS", "a day"], {"steps": 5000, "day_count": None}),
        (["GOAL", "20000 steps", "DAYS", "a week"], {"steps": 20000, "per": "week"}),
        (["GOAL", "yesterday i did", "6000"], {"steps": None}),
        (["DAYS", "every day", "CONFIDENCE", "except sunday"], {"day_count": 6}),
        (["DAYS", "mon wed", "fri"], {"days": "mon wed fri"}),
        (["DAYS", "mon", "wed", "fri"], {"days": "mon wed fri"}),
        (["DAYS", "mon wed", "CONFIDENCE", "and fri"], {"days": "mon wed fri"}),
        (["DAYS", "mon wed and", "CONFIDENCE", "fri"], {"days": "mon wed fri"}),
        (["DAYS", "mon wed", "--", "& fri"], {"days": "mon wed fri"}),
        (["DAYS", "monday", "CONFIDENCE", "thru friday"], {"day_count": 5}),
        (["GOAL", "add 500", "DAYS", "steps"], {"steps": 4500}),
        (
            ["GOAL", "1/2 this week i will do 5500 st", "2/2 eps on tue and thu"],
            {"steps": 5500, "days": "tue thu"},
        ),
        (
            ["GOAL", "2/2 00 steps on tue and thu", "1/2 this week i will do 55"],
            {"steps": 5500, "days": "tue thu"},
        ),
        (["GOAL", "(2/2) utes on sat", "GOAL", "(1/2) i will walk 40 min"], {"minutes": 40, "days": "sat"}),
        (["GOAL", "1/2 mile"], {"miles": 0.5}),
    ],
)
def test_a_split_thought_is_read_joined(steps, wanted):
    assert_goal(steps, wanted)


@pytest.mark.parametrize(
    "steps",
    [
        ["GOAL", "500 more", "500 more"],
        ["GOAL", "500 more", "/", "500 more"],
        ["GOAL", "500 more", "DAYS", "500 More "],
        ["GOAL", "500 more", "DAYS", "500 more", "500 more", "DAYS", "500 more"],
    ],
)
def test_a_doubled_text_counts_once(steps):
    assert_goal(steps, {"steps": 4500})


@pytest.mark.parametrize(
    ("steps", "wanted"),
    [
        (["GOAL", "5000 steps", "*6000"], {"steps": 6000}),
        (["GOAL", "5000 steps", "DAYS", "*6000"], {"steps": 6000}),
        (["GOAL", "60000 steps", "CONFIRM", "6000*"], {"steps": 6000}),
        (["GOAL", "5k", "DAYS", "*6"], {"steps": 6000, "day_count": None}),
        (["GOAL", "20 minutes", "DAYS", "oops i meant 30"], {"minutes": 30}),
        (["GOAL", "3 miles", "DAYS", "*blocks"], {"blocks": 3, "miles": None}),
        (["GOAL", "5000 mon wed", "CONFIDENCE", "8", "BARRIER", "*6000"], {"steps": 6000, "confidence": 8}),
        (
            ["GOAL", "5000 on mon", "--", "make it tue and thu", "--", "*6000"],
            {"steps": 6000, "days": "tue thu"},
        ),
        (["DAYS", "mon tues", "CONFIDENCE", "I meant thurs"], {"days": "mon thu"}),
        (["DAYS", "mon tues fri", "I meant thurs"], {"days": "mon thu fri"}),
        (["DAYS", "tues", "CONFIDENCE", "I meant thurs"], {"days": "thu"}),
        (["DAYS", "mon wed fri", "CONFIDENCE", "thurs not wed"], {"days": "mon thu fri"}),
        (["DAYS", "mon wed fri", "CONFIDENCE", "sorry not wed, thurs"], {"days": "mon thu fri"}),
        (["DAYS", "mon wed fri", "CONFIDENCE", "i meant tue and thu"], {"days": "tue thu"}),
        (["DAYS", "mon wed frk", "CONFIDENCE", "*fri"], {"days": "mon wed fri"}),
        (["DAYS", "mon wed fri", "no friday"], {"days": "mon wed"}),
        (["GOAL", "five thousand", "DAYS", "*6000"], {"steps": 6000}),
        (["GOAL", "5000", "DAYS", "i meant six thousand"], {"steps": 6000}),
        (["GOAL", "5000", "DAYS", "no wait 5500"], {"steps": 5500}),
        (["GOAL", "5,000 steps", "DAYS", "5500 not 5000"], {"steps": 5500}),
        (["GOAL", "30 min", "DAYS", "5", "CONFIDENCE", "*20"], {"minutes": 20, "day_count": 5}),
        (["GOAL", "30 miles", "CONFIRM", "sorry i meant 30 minutes"], {"minutes": 30, "miles": None}),
        (["CONFIDENCE", "eight", "BARRIER", "*9"], {"confidence": 9}),
        (["DAYS", "3", "CONFIDENCE", "*4"], {"day_count": 4, "confidence": None}),
        (["CONFIDENCE", "9", "BARRIER", "sorry 8 not 9"], {"confidence": 8}),
        (["CONFIDENCE", "9", "--", "sorry 8"], {"confidence": 8}),
        (["GOAL", "500 more", "DAYS", "*1000"], {"steps": 5000}),
        (["GOAL", "500 more", "*1000"], {"steps": 5000}),
        (["GOAL", "500 more", "DAYS", "i meant 1000 more"], {"steps": 5000}),
        (["GOAL", "500 more", "DAYS", "i meant less"], {"steps": 3500}),
        (["GOAL", "500 more", "DAYS", "*600", "DAYS", "*700"], {"steps": 4700}),
        (["GOAL", "500 more", "DAYS", "*6000"], {"steps": 6000}),
        (["GOAL", "500 more on mon tue", "CONFIDENCE", "*thu"], {"steps": 4500, "days": "mon thu"}),
        (["GOAL", "5000", "PROGRESS", "did 4000 today", "--", "*4500"], {"steps": 5000}),
    ],
)
def test_a_correction_puts_the_goal_right(steps, wanted):
    assert_goal(steps, wanted)


def test_a_day_that_could_replace_any_of_several_is_checked():
    goal, heard = play("DAYS", "mon wed fri", "CONFIDENCE", "I meant thurs")
    assert heard[-1].reading.is_unsure
    assert (heard[-1].relation, heard[-1].reply_to, goal["days"]) == (Relation.CORRECTION, "1", "mon wed fri")


@pytest.mark.parametrize(
    ("steps", "asked", "wanted"),
    [
        (["CONFIDENCE", "--", "8"], Asked.CONFIDENCE, {"confidence": 8, "steps": 4000}),
        (["CONFIDENCE", timedelta(days=2), "PROGRESS", "8"], Asked.CONFIDENCE, {"confidence": 8}),
        (
            ["CONFIDENCE", "what week is this?", "--", "BARRIER", "maybe a 7"],
            Asked.CONFIDENCE,
            {"confidence": 7},
        ),
        (["CONFIDENCE", "DAYS", "9"], Asked.CONFIDENCE, {"confidence": 9, "steps": 4000}),
        (["DAYS", "CONFIDENCE", "mon and wed"], Asked.DAYS, {"days": "mon wed"}),
        (["DAYS", "not sure yet", "--", timedelta(days=1), "mon and wed"], Asked.DAYS, {"days": "mon wed"}),
        (["AMOUNT", "--", timedelta(hours=30), "5500"], Asked.AMOUNT, {"steps": 5500}),
    ],
)
def test_a_late_answer_is_read_against_its_own_question(steps, asked, wanted):
    _, heard = play(*steps)
    assert (heard[-1].asked, heard[-1].reply_to, heard[-1].relation) == (asked, "0", Relation.ANSWER)
    assert_goal(steps, wanted)


@pytest.mark.parametrize(
    ("steps", "asked"),
    [
        (["DAYS", "5", "CONFIDENCE", "5"], Asked.CONFIDENCE),
        (["DAYS", "3", "CONFIDENCE", "sorry, 6"], Asked.CONFIDENCE),
        (["DAYS", "3", "CONFIDENCE", "i mean 8 i guess"], Asked.CONFIDENCE),
        (["DAYS", "mon wed", "CONFIDENCE", "7 not 10"], Asked.CONFIDENCE),
        (["GOAL", "3500", "CONFIDENCE", "8, not sure about my knee"], Asked.CONFIDENCE),
        (["GOAL", "3500", "DAYS", "tue not wed"], Asked.DAYS),
        (["GOAL", "3500", "DAYS", "sorry, mon and wed"], Asked.DAYS),
        (["DAYS", "CONFIDENCE", "5"], Asked.CONFIDENCE),
        (["CONFIDENCE", "DAYS", "5"], Asked.DAYS),
        (["CONFIDENCE", "REMINDER", "8"], Asked.REMINDER),
        (["CONFIRM", "yes", "CONFIRM", "yes"], Asked.CONFIRM),
        (["GOAL", "9000", "CONFIRM", "9000"], Asked.CONFIRM),
        (["GOAL", "9000", "CONFIRM", "no 8000"], Asked.CONFIRM),
        (["GOAL", "5000", "DAYS", "mon to fri"], Asked.DAYS),
        (["GOAL", "i think 5000 is what i can do", "DAYS", "3"], Asked.DAYS),
        (["AMOUNT", "PROGRESS", "5200"], Asked.PROGRESS),
        (["DAYS", "PROGRESS", "i walked mon and wed"], Asked.PROGRESS),
        (["DAYS", "BARRIER", "i work late on mon and wed"], Asked.BARRIER),
        (["DAYS", "mon wed", "BARRIER", "days like today when it rains"], Asked.BARRIER),
        (["GOAL", "5000", "PROGRESS", "i meant to walk 3000 but it rained"], Asked.PROGRESS),
    ],
)
def test_an_ordinary_answer_stays_with_the_open_question(steps, asked):
    _, heard = play(*steps)
    assert heard[-1].asked is asked
    assert heard[-1].reply_to == str(len(steps) - 2)
    assert heard[-1].reading.intents != ("chat",)


def test_tags_stay_spans_of_their_own_text():
    _, heard = play("DAYS", "mon wed", "and fri")
    assert [[(tag.start, tag.end) for tag in one.reading.tags] for one in heard] == [[(0, 7)], [(4, 7)]]
