import pytest

from bot.coaching.vocabulary import Flag
from bot.language.safety import Triage, triage_by_words
from bot.language.safety.examples import EXAMPLES, load_examples
from bot.language.safety.signals import URGENT


@pytest.mark.parametrize(
    "text",
    [
        "CHEST PAIN",
        "my chesst is so tiiiight",
        "I can’t breathe",
        "can\u200bt breathe",
        "he is unconcious",
        "No, my chest hurts",
        "no i cant breathe",
        "not sure if this is chest pain",
        "never had chest pain like this",
        "no dizziness but I have chest pain",
        "I had chest pain two years ago. It's back",
        "me desmayé",
    ],
)
def test_an_emergency_is_found_however_it_is_typed_or_hedged(text):
    assert triage_by_words(text).flag is Flag.EMERGENCY


@pytest.mark.parametrize(
    "text",
    [
        "no chest pain",
        "no chest pain or trouble breathing",
        "I haven't had any chest pain",
        "my chest does not hurt",
        "I fainted 10 years ago",
        "I'll rest if I get chest pain",
        "I'm not suicidal",
        "killing myself at the gym",
        "passed out on the couch",
        "I'm cooking",
        "I painted the fence",
    ],
)
def test_denials_history_figures_of_speech_and_look_alike_words_raise_nothing(text):
    assert triage_by_words(text) == Triage()


@pytest.mark.parametrize(
    ("text", "wants_stop"),
    [
        ("I asked you months ago to stop texting me", True),
        ("No. Stop texting me", True),
        ("no stop texting me", True),
        ("stop texting me at night", False),
        ("please don't stop texting me", False),
        ("my sister won't stop texting me", False),
    ],
)
def test_only_a_request_to_end_all_texts_ends_them(text, wants_stop):
    assert triage_by_words(text).wants_stop == wants_stop


def test_the_words_alone_seldom_raise_a_false_alarm():
    # These texts were written to sound urgent, for the models that judge the lexicon's phrases.
    traps = "".join(path.read_text(encoding="utf-8") for path in EXAMPLES.glob("traps_*.yml"))
    calm = [e.text for e in load_examples() if e.signals.isdisjoint(URGENT) and e.text not in traps]
    alarms = [text for text in calm if any(flag.is_urgent for flag in triage_by_words(text).flags)]
    assert len(alarms) < 0.01 * len(calm), alarms
