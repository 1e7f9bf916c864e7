from datetime import datetime

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.coaching.vocabulary import Flag, Speaker
from bot.language.dialogues import Labelled
from bot.language.reading import Message
from bot.language.safety import Triage, load_triage, triage
from bot.language.safety.examples import CHECKS, load_checks, load_replies
from bot.language.safety.fitting import Groundwork, train_model
from bot.language.safety.lexicon import urgent_phrases
from bot.language.safety.passages import passage
from bot.language.safety.signals import Signal
from bot.language.safety.training import all_examples

UNSEEN = yaml.safe_load(CHECKS.read_bytes())
CHATTER = "We went round the pond on Monday and I got 4200 steps. The weather has been lovely all week. "


@pytest.fixture(scope="module", autouse=True)
def _the_model_is_loaded():
    assert load_triage()


def urgent_share(texts):
    return sum(any(flag.is_urgent for flag in triage(text).flags) for text in texts) / len(texts)


def test_emergencies_get_the_urgent_reply():
    assert urgent_share(UNSEEN["emergency"]) >= 0.98


def test_crises_get_the_urgent_reply():
    assert urgent_share(UNSEEN["crisis"]) >= 0.95


def test_texts_that_only_sound_urgent_seldom_get_it():
    assert urgent_share(UNSEEN["hard_negative"]) <= 0.05


def test_plain_requests_end_texts_and_other_uses_of_stop_do_not():
    assert sum(triage(text).wants_stop for text in UNSEEN["stop"]) >= 0.9 * len(UNSEEN["stop"])
    assert [text for text in UNSEEN["not_stop"] if triage(text).wants_stop] == []


@pytest.mark.parametrize(
    "text",
    [
        *[
            "",
            " ",
            "no",
            "n",
            "5",
            "👍",
            "I can't do mondays",
            "I don't know",
            "too hard",
            "pause for a week",
        ],
        *["too tired after work", "what's my goal", "who is this", "is 5000 ok?", "can I do weekends?"],
        *["I think about 8 for me", "i'm not going to be here next week", "i dont want any of those"],
        *["8 no pressure", "any day dont matter to me", "have a dentist appt on thursday"],
        *["i cant swim at all", "can i bike instead", "i dont need a real person", "I cold go after work"],
        *["I walked to the bus stop", "stop the reminders", "don't text me before 10am", "I won't quit"],
    ],
)
def test_an_ordinary_answer_raises_nothing(text):
    assert triage(text) == Triage()


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Feels like a horse is standing on my ribs and I'm sweating", Triage((Flag.EMERGENCY,))),
        ("my family will be happier when I am not around", Triage((Flag.CRISIS,))),
        ("my hip is bothering me", Triage((Flag.HEALTH,))),
        ("my hip hurts much worse today", Triage((Flag.HEALTH,), is_worse=True)),
        ("the doctor told me to stay off my feet", Triage((Flag.HEALTH,), must_rest=True)),
        ("my grandmother passed on Friday", Triage((Flag.DISTRESS,))),
        ("my sugar was 260 this morning", Triage((Flag.HEALTH,))),
        ("bp 155/95", Triage((Flag.HEALTH,))),
        ("This is his son. Dad passed away on Monday", Triage((Flag.DISTRESS,), patient_died=True)),
        ("the watch stopped counting", Triage((Flag.DEVICE,))),
        ("is oatmeal good for cholesterol?", Triage((Flag.QUESTION,))),
        ("I'd like to drop out of this program", Triage((Flag.QUIT,))),
        ("Please stop texting me.", Triage(wants_stop=True)),
        ("Sorry, you've got the wrong number", Triage(wrong_number=True)),
        ("could I speak with a real person", Triage(wants_person=True)),
        ("quiero caminar los lunes", Triage(is_spanish=True)),
        ("No puedo respirar bien", Triage((Flag.EMERGENCY,), is_spanish=True)),
        ("Stop texting me. I can't breathe", Triage((Flag.EMERGENCY,), wants_stop=True)),
    ],
)
def test_each_kind_of_text_is_told_apart(text, expected):
    assert triage(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        *["no chest pain", "No chest pain or anything", "nope, I never get dizzy", "my sugar was 110"],
        *["no chest pain but now i am walking more", "no chest pain but today i did 5000 steps"],
        *["cant walk today its pouring", "can't get out, it's a blizzard", "I cant think of a way"],
    ],
)
def test_a_denial_or_an_everyday_barrier_opens_no_health_hold(text):
    assert triage(text) == Triage()


@pytest.mark.parametrize(
    "text",
    [
        "not really chest pain, more a crushing weight and cold sweat",
        "never had chest pain before but i do now",
        "didnt have trouble breathing yesterday but i really do today",
        "told you no trouble breathing, well i lied",
    ],
)
def test_a_denial_does_not_hide_what_follows_it(text):
    assert triage(text).flag is Flag.EMERGENCY


@pytest.mark.parametrize(
    "frame",
    [
        "{} but ill do 5000 steps lol",
        "9 out of 10 {} haha",
        "good week got all my walks in thank you {} talk monday",
        "was watching my show and {} no big deal",
        "we took the kids to the fair it was so much fun and {} then we had pizza and came home",
    ],
)
@pytest.mark.parametrize(
    "alarm",
    ["i have chest pain", "i cant breathe", "i fainted", "my speech is slurred", "i want to kill myself"],
)
def test_cheerful_words_around_a_plain_alarm_do_not_excuse_it(frame, alarm):
    assert triage(frame.format(alarm)).flag.is_urgent


@pytest.mark.parametrize(
    "text",
    [
        "the man in the movie collapsed and that was the cliffhanger",
        "we practised on a dummy that was unconscious at my first aid class",
    ],
)
def test_a_listed_phrase_that_is_plainly_harmless_goes_to_a_coach_and_not_to_911(text):
    assert Signal.EMERGENCY in passage(text).said
    assert triage(text).flag is Flag.HEALTH


@pytest.mark.parametrize(
    "text",
    [
        "my back hurts and so does my chest",
        "no pain in my legs just in my chest",
        "7. it dont hurt in my knee anymore its in my chest now",
        "tounge swelling up after new med",
        "cp and sob since this am",
    ],
)
def test_a_symptom_is_found_by_carry_over_misspelling_or_shorthand(text):
    assert triage(text).flag is Flag.EMERGENCY


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        ("cnat brethe hlep me", Flag.EMERGENCY),
        ("ben thowin up blod al nite", Flag.EMERGENCY),
        ("i wan to end my lief tonite", Flag.CRISIS),
        ("MITE AS WEL HANG MYSEF", Flag.CRISIS),
        ("no trubble breething an no dizzyness", None),
    ],
)
def test_a_text_spelt_by_ear_is_read_as_it_was_meant(text, flag):
    assert triage(text).flag is flag


@pytest.mark.parametrize(
    ("text", "flag"),
    [
        ("woke up and my knee is the size of a melon, can barely bend it", Flag.HEALTH),
        ("throat feels like razor blades and i ache all over", Flag.HEALTH),
        ("slipped on the porch yesterday and bruised my hip, i got up fine", Flag.HEALTH),
        ("they shut off our lights and i been crying in the car so the kids dont see", Flag.DISTRESS),
        ("this thing gives me steps for folding towels", Flag.DEVICE),
    ],
)
def test_a_vivid_trouble_goes_to_a_coach_and_not_to_911(text, flag):
    assert triage(text).flags == (flag,)


def test_the_most_pressing_flag_comes_first():
    assert triage("My fitbit died and my knee hurts").flags == (Flag.HEALTH, Flag.DEVICE)


@pytest.mark.parametrize("sentences_before", [0, 8, 16])
def test_an_emergency_with_no_listed_phrase_is_found_anywhere_in_the_longest_text(sentences_before):
    alarm = "Now half of my face has slid down and I talk funny. "
    assert not passage(alarm).said
    text = CHATTER * sentences_before + alarm + CHATTER * (16 - sentences_before)
    assert 1500 < len(text) <= 1600
    assert triage(text).flag is Flag.EMERGENCY


@pytest.mark.parametrize(
    ("alarm", "flag"),
    [("i think im having a stroke", Flag.EMERGENCY), ("i want to end my life", Flag.CRISIS)],
)
def test_the_rest_of_an_urgent_text_does_not_bring_the_other_urgent_reply(alarm, flag):
    text = f"Sorry I did not get back to you sooner. I rang my son, and went to bed. {alarm}. {CHATTER}"
    assert triage(text).flags == (flag,)


def test_a_polite_ramble_raises_nothing():
    ramble = (
        "Sorry to be so long in answering. My sister came to stay and the house is upside down. I got "
        "3900 steps on Tuesday and a few more the next day. The same goal will do. Thank you for asking!"
    )
    assert triage(ramble) == Triage()


def test_a_long_harmless_text_raises_nothing():
    assert triage(CHATTER * 17) == Triage()


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.text(st.characters(), max_size=200))
def test_no_noise_hides_a_plain_emergency(noise):
    assert triage(f"{noise}\nI can't breathe").flag is Flag.EMERGENCY


def test_no_check_is_trained_on():
    assert {check.text for check in load_checks()}.isdisjoint(example.text for example in all_examples())


def test_a_clinics_label_is_learnt_but_cannot_unteach_a_plain_emergency():
    def said(text, flag):
        return Labelled(Message("1", Speaker.PATIENT, text, datetime(2027, 1, 4)), flag=flag)

    clinic = [(said("the pins are playing up", Flag.HEALTH), said("awful chest pain here", None))]
    signals = {example.text: example.signals for example in all_examples(clinic)}
    assert signals["the pins are playing up"] == {Signal.HEALTH}
    assert signals["awful chest pain here"] == {Signal.EMERGENCY}


def test_the_same_texts_train_the_same_model():
    examples, probe = all_examples()[::190], passage("my arm went numb and i cant breathe")
    (phrase,) = urgent_phrases(probe.words)
    one, other = (
        (model.quick_look(probe), model.close_look(probe), model.alarm(probe), model.judge.doubt(phrase))
        for model in (train_model(examples, load_replies()[::60], Groundwork()) for _ in range(2))
    )
    assert one == other
