"""The domain, the table of moves and the actions must name the same things, in words fit to send."""

import re

import pytest
import yaml

from bot.agent.coach import load_coach
from bot.coaching.programme import Danger, Programme
from bot.coaching.state import Topic
from bot.coaching.vocabulary import Barrier, Flag, Intent
from bot.errors import UserError
from bot.paths import DOMAIN, PROJECT
from bot.phrasebook import say
from bot.sms.segments import count_segments, to_gsm7
from policies.moves import MOVES

domain = yaml.safe_load(DOMAIN.read_text(encoding="utf-8"))
WORDINGS = [wording["text"] for wordings in domain["responses"].values() for wording in wordings]


def test_every_action_is_declared_written_and_used():
    from actions.base import ACTIONS

    load_coach()
    asked_by_form = {f"action_ask_{slot}" for slot in domain["forms"]["smart_form"]["required_slots"]}
    used = {move.action for move in MOVES} - {"smart_form"} | asked_by_form | {"validate_smart_form"}
    assert set(domain["actions"]) == {action.name() for action in ACTIONS} == used


def test_the_domain_lists_the_readers_intents():
    assert set(domain["intents"]) == {*Intent, "timer"}


def test_every_response_that_the_code_names_exists_and_none_is_left_over():
    source = " ".join(
        path.read_text(encoding="utf-8")
        for top in ("bot", "actions")
        for path in (PROJECT / top).rglob("*.py")
    )
    named = set(re.findall(r'"(utter_\w+)"', source))
    named |= {f"utter_{kind}_{barrier}" for kind in ("barrier", "ideas") for barrier in Barrier}
    named |= {f"utter_danger_{danger}" for danger in Danger}
    named |= {f"utter_{flag}" for flag in Flag if flag.is_urgent}
    assert named <= domain["responses"].keys() <= named | {f"utter_ask_{topic}" for topic in Topic}


def test_wordings_are_short_plain_and_in_the_gsm_alphabet():
    assert [text for text in WORDINGS if to_gsm7(text) != text or count_segments(text) > 2] == []
    sentences = [sentence for text in WORDINGS for sentence in re.split(r"[.?!:]\s", text)]
    assert [sentence for sentence in sentences if len(sentence.split()) >= 15] == []


def test_no_wording_asks_for_a_word_that_unsubscribes():
    assert [text for text in WORDINGS if re.search(r"(say|reply) \W?(cancel|end|quit)\b", text, re.I)] == []


def test_a_clinic_can_reword_a_response(tmp_path, monkeypatch):
    monkeypatch.setenv("STRIDECOACH_HOME", str(tmp_path))
    (tmp_path / "wording.yml").write_text('utter_recap: "{clinic} has you down for {goal}."')
    assert say("utter_recap", Programme(clinic="Elm St"), goal="a walk") == "Elm St has you down for a walk."


@pytest.mark.parametrize(
    ("wording", "cause"),
    [("utter_recapp: Hi", "no response called"), ('utter_recap: "{gaol}"', "has no {gaol}")],
)
def test_a_slip_in_a_clinics_wording_is_named(tmp_path, monkeypatch, wording, cause):
    monkeypatch.setenv("STRIDECOACH_HOME", str(tmp_path))
    (tmp_path / "wording.yml").write_text(wording)
    with pytest.raises(UserError, match=cause):
        say("utter_hello", Programme())
