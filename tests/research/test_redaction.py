import phonenumbers
import pytest

from bot.research.export.names import name_words
from bot.research.export.redaction import Redactor

redact = Redactor(name_words(["Lotte Brightwater"]), name_words(["Renée Walker-O'Neil"]), "QX-77")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Hi RENEE, it's renées turn, walker o'neil", "Hi [name], it's [name] turn, [name]"),
        ("tell brightwater i called", "tell [name] i called"),
        ("Dr. Abernathy's nurse said so", "Dr. [name]'s nurse said so"),
        ("walked with bernadette and my son mark", "walked with [name] and my son [name]"),
        ("I went with Grace", "I went with [name]"),
        ("call (312) 555-0142 or 312.555.0143 x12", "call [phone] or [phone]"),
        ("new cell 3125550142, home 555-0143", "new cell [phone], home [phone]"),
        ("+44 20 7946 0958", "[phone]"),
        ("its three one two five five five oh one four two", "its [phone]"),
        ("r.w+steps@example.org or rw77 at example dot com", "[email] or [email]"),
        ("see https://clinic.example/link/s3cret now", "see [link] now"),
        ("i live at 1420 w elm st apt 3b", "i live at [address]"),
        ("born 4/12/1961, ssn 078-05-1120, chart qx-77", "born [date], [number], chart [number]"),
    ],
)
def test_identifiers_are_removed(text, expected):
    assert redact(text).text == expected


@pytest.mark.parametrize(
    "text",
    [
        "5000-6000 steps, or 500-1000 more",
        "did 4200 5100 6300 this week, 10,000 on Saturday",
        "Will do 2 miles down the road at 7:30",
        "I hope I can. 8/10 sure, starting in July",
        "my son will walk 3 blocks each way",
        "Thanks [Name], I don't know",
    ],
)
def test_goals_and_ordinary_words_are_kept(text):
    assert redact(text).text == text


def test_the_same_words_are_judged_afresh_for_each_patient():
    text = "two walks for B12"
    other = Redactor(redact.known_names, name_words(["Sam Walk"]), "b12")
    assert [each(text).text for each in (redact, other, redact)] == [text, "two [name] for [number]", text]


def test_no_country_has_numbers_too_short_to_be_looked_for():
    regions = map(phonenumbers.PhoneMetadata.metadata_for_region, phonenumbers.SUPPORTED_REGIONS)
    assert min(len(str(each.country_code)) + min(each.general_desc.possible_length) for each in regions) == 6
    assert redact("ring +43 1110").text == "ring [phone]"


def test_a_tag_still_marks_its_words():
    text = "Bernadette and I did 5k steps with Jo Smith, call 3125550142"
    redacted = redact(text)
    for words, expected in [("5k steps", "5k steps"), ("with Jo", "with [name]"), ("5550", "[phone]")]:
        start, end = redacted.span(text.index(words), text.index(words) + len(words))
        assert redacted.text[start:end] == expected
