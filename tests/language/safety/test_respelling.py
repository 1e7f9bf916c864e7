import pytest

from bot.language.safety.lexicon import Sense
from bot.language.safety.passages import passage
from bot.language.safety.respelling import train_speller
from bot.language.safety.signals import Signal


@pytest.fixture(scope="module")
def speller():
    return train_speller(["i wake up early", "i walk the dog", "my chest hurts", "we play chess"] * 30)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("i wak up", "i wake up"),
        ("i wak the dog", "i walk the dog"),
        ("my chess hurtz, 4500!", "my chest hurts, 4500!"),
        ("we play chess on the porch in the evning", "we play chess on the porch in the evening"),
    ],
)
def test_a_slip_is_mended_by_the_words_around_it(speller, typed, meant):
    assert speller.respell(typed) == meant


@pytest.mark.parametrize(
    "text",
    [
        *["", "👍", "x" * 1600, "My chess set is new", "appt tmrw so wknd only, thx"],
        "we are going up to Wakka park with the dog",
        "the doctor says that my ICD is working well",
    ],
)
def test_real_words_names_and_shorthand_are_left_alone(speller, text):
    assert speller.respell(text) == text


def test_a_wrong_guess_cannot_take_away_a_listed_phrase():
    assert passage("cant brethe").respelt("cant brother").said == {Signal.EMERGENCY}


def test_a_right_guess_can_bring_out_a_denial():
    assert Signal.EMERGENCY in passage("nvr get chest pain").said
    mentions = passage("nvr get chest pain").respelt("never get chest pain").mentions
    assert {mention.sense for mention in mentions} == {Sense.DENIED}
