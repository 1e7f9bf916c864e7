from collections import defaultdict

import pytest

from bot.coaching.vocabulary import Asked, Intent
from bot.errors import UserError
from bot.language.dialogues import load_dialogue
from bot.language.heads.examples import from_dialogues, load_texts
from bot.language.markup import parse_markup, with_markup
from bot.language.reading import Label, Status, Tag

BARS = """\
id|time|speaker|reply_to|act|asks|utterance
1|2027-01-04 10:00|coach|-|open_week|goal|"New" week, what now?
2|2027-01-04 10:05|patient|1|state_goal|-|[5k](amount), i guess
"""
COMMAS = '''\
Clinic transcript

ID,Time,Speaker,Reply_To,Act,Asks,Utterance
1,"Jan 4, 2027 10:00 AM",Coach,,open_week,Goal,"""New"" week, what now?"
2,"Jan 4, 2027 10:05 AM",Patient,1,state_goal,,"[5k](amount), i guess"
'''


def loaded(tmp_path, content):
    path = tmp_path / "ana.csv"
    path.write_text(content)
    return load_dialogue(path)


def test_markup_is_taken_out_and_put_back():
    marked = "did [4k](amount.accomplished) [sic], try [5](amount)"
    text, tags = parse_markup(marked)
    assert text == "did 4k [sic], try 5"
    assert tags == (Tag(4, 6, Label.AMOUNT, Status.ACCOMPLISHED), Tag(18, 19, Label.AMOUNT))
    assert with_markup(text, tags) == marked


def test_a_spreadsheets_csv_gives_the_same_dialogue_as_bars(tmp_path):
    assert loaded(tmp_path, COMMAS) == loaded(tmp_path, BARS)


def test_an_answer_is_learnt_with_the_question_that_it_replies_to(tmp_path):
    _, answer = from_dialogues([loaded(tmp_path, BARS)])
    assert (answer.text, answer.asked, answer.intent) == ("5k, i guess", Asked.GOAL, Intent.STATE_GOAL)


@pytest.mark.parametrize(("right", "wrong"), [("state_goal", "stat_goal"), ("amount", "amuont")])
def test_a_mistyped_label_is_named_with_its_row(tmp_path, right, wrong):
    with pytest.raises(UserError, match=f"ana.csv.*3.*{wrong}"):
        loaded(tmp_path, BARS.replace(right, wrong))


def test_every_intent_has_texts_and_no_text_has_two_intents():
    intents = defaultdict(set)
    for example in load_texts():
        if example.intent:
            intents[example.text].add(example.intent)
    assert set().union(*intents.values()) == set(Intent)
    assert [text for text, found in intents.items() if len(found) > 1] == []
