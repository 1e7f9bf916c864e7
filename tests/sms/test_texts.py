import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.errors import UserError
from bot.sms.keywords import Keyword, agrees, declines, keyword_in
from bot.sms.phones import parse_phone
from bot.sms.reactions import is_reaction, own_words
from bot.sms.segments import count_segments, is_gsm7, to_gsm7

OURS = ["Your goal is 5,000 steps on Mon.\nIf you have chest pain, call 911. Reply STOP to stop."]


@pytest.mark.parametrize(
    ("text", "segments"),
    [
        ("a" * 160, 1),
        ("a" * 161, 2),
        ("a" * 306, 2),
        ("a" * 307, 3),
        ("€" * 81, 2),
        ("a" * 152 + "[" + "a" * 152, 3),
        ("’" + "a" * 69, 1),
        ("’" + "a" * 70, 2),
        ("👍" * 36, 2),
    ],
)
def test_segments_are_counted_as_they_are_billed(text, segments):
    assert count_segments(text) == segments


def test_typographic_characters_become_plain_ones():
    assert (
        to_gsm7("“You’re close” – 1½ miles… 👍 María, José") == '"You\'re close" - 1 1/2 miles... Maria, José'
    )


@settings(derandomize=True, max_examples=200)
@given(st.text())
def test_any_text_ends_in_the_gsm_alphabet(text):
    assert is_gsm7(to_gsm7(text))


@pytest.mark.parametrize("text", ["STOP", " stop. ", "Stop all", "Opt-out", "unsubscribe!", "End", "REVOKE"])
def test_a_keyword_counts_however_it_is_typed(text):
    assert keyword_in(text) is Keyword.STOP


@pytest.mark.parametrize("text", ["I walked to the bus stop", "end of the week", "start 5000", "", "👍"])
def test_a_keyword_among_other_words_is_no_keyword(text):
    assert keyword_in(text) is None


def test_only_a_plain_answer_is_consent_or_a_refusal():
    assert all(map(agrees, ["YES", "Yes please!", "ok", "Sure, sign me up"]))
    assert not any(map(agrees, ["yes?", "yes but who is this", "thanks", "no", ""]))
    assert all(map(declines, ["No", "no thank you"]))
    assert not declines("no idea who this is")


@pytest.mark.parametrize(
    "form",
    [
        "Liked “{}”",
        'Laughed at "{}"',
        "Reacted 🎉 to “{}”",
        "Removed a heart from “{}”",
        "\u200a\u200b👍\u200b to “\u200a{}\u200a”\u200a",
    ],
)
@pytest.mark.parametrize("quoted", [OURS[0], OURS[0][:55] + "…"])
def test_a_reaction_to_our_text_holds_no_words_of_the_patient(form, quoted):
    assert is_reaction(form.format(quoted))
    assert own_words(form.format(quoted), OURS) == ""


@pytest.mark.parametrize(
    "text",
    ['Liked "I want to die"', 'I have "chest pain" now', 'Loved "your goal" but I fainted "again"'],
)
def test_words_that_only_look_quoted_are_the_patients_own(text):
    assert own_words(text, OURS) == text


def test_words_beside_a_quotation_of_ours_are_kept():
    assert own_words(f"Gefällt mir “{OURS[0]}” I fell", OURS).endswith("I fell")
    assert "911" not in own_words(f"A aimé “{OURS[0]}”", OURS)


@pytest.mark.parametrize(
    "typed",
    [
        "(312) 555-0101",
        "312.555.0101",
        "1-312-555-0101",
        "+1 312 555 0101",
        "3125550101.0",
        "'+13125550101",
        "0013125550101",
    ],
)
def test_a_phone_number_is_read_however_it_is_typed(typed):
    assert parse_phone(typed) == "+13125550101"


@pytest.mark.parametrize(
    "typed", ["", "555-0101", "3.12556E+09", "312-555-0101 x12", "31255501012", "312-5O5-0101", "n/a"]
)
def test_what_might_be_someone_elses_number_is_refused(typed):
    with pytest.raises(UserError):
        parse_phone(typed)
