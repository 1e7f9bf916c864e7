from datetime import datetime

import pytest

from bot.coaching.vocabulary import Flag, Speaker
from bot.language.dialogues import Labelled
from bot.language.reading import Message
from bot.language.safety import Triage, triage
from bot.language.safety.examples import load_replies
from bot.language.safety.training import all_examples

ASKED = [
    ("Is your shoulder still sore this morning?", "yes", "no", Flag.HEALTH),
    ("Has that cough cleared up?", "not really", "yes all gone", Flag.HEALTH),
    ("Do you ever feel pain in your chest when you exercise?", "sometimes", "never", Flag.HEALTH),
    ("I know it's been a hard month. Are things any easier at home?", "no", "yes much", Flag.DISTRESS),
    ("Is the watch charging now?", "nope", "yep", Flag.DEVICE),
    ("Sam, do you have pain in your chest right now?", "yes", "no", Flag.EMERGENCY),
    ("Can you breathe all right at the moment?", "no", "yes", Flag.EMERGENCY),
    ("I have to ask. Are you thinking about killing yourself?", "yeah", "no", Flag.CRISIS),
]


@pytest.mark.parametrize(("question", "bad_news", "good_news", "flag"), ASKED)
def test_a_reply_takes_its_meaning_from_the_question(question, bad_news, good_news, flag):
    assert question not in {reply.after for reply in load_replies()}
    assert triage(bad_news) == Triage()
    assert triage(bad_news, question).flag is flag
    assert triage(good_news, question) == Triage()


@pytest.mark.parametrize("reply", ["yes", "no", "ok", "thanks"])
@pytest.mark.parametrize(
    "coach_text",
    [
        "Shall we keep 5,000 steps this week?",
        "Was last week's goal too hard?",
        "If you ever have chest pain, call 911. Would you like a reminder on Friday?",
    ],
)
def test_the_same_replies_to_other_texts_raise_nothing(coach_text, reply):
    assert triage(reply, coach_text) == Triage()


@pytest.mark.parametrize("coach_text", ["Glad that you are well!", "Is the watch charging now?", "?" * 1600])
def test_nothing_that_a_coach_says_hides_an_emergency(coach_text):
    assert triage("feels like a truck is parked on me and im sweating", coach_text).flag is Flag.EMERGENCY


def test_a_clinics_flag_on_one_yes_is_not_learnt_for_every_yes():
    clinic = [(Labelled(Message("1", Speaker.PATIENT, "Yes", datetime(2027, 1, 4)), flag=Flag.HEALTH),)]
    assert all_examples(clinic) == all_examples()
