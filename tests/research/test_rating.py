from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text

from bot.errors import UserError
from bot.research.rating import rate_new_texts
from bot.service.turn import take_turn
from bot.store import tables

LOW = (
    "i give up, i never get it done",
    "whats the point, nothing ever changes",
    "i just cant do it, im useless",
)


def lose_heart(patient):
    return [patient.text(words) for words in LOW]


def test_a_text_is_rated_after_its_reply_and_only_once(clinic, ana):
    before = len(ana.rows(tables.activations))
    clinic.receive(ana.phone, LOW[0])
    assert take_turn(clinic.service, clinic.coach)
    assert len(ana.rows(tables.activations)) == before
    with ThreadPoolExecutor(3) as threads:
        list(threads.map(rate_new_texts, [clinic.service] * 3))
    (rated,) = ana.rows(tables.activations)[before:]
    assert rated.level == -1
    assert rated.reason.startswith("Negative, because")


def test_the_reason_is_encrypted(clinic, ana):
    with clinic.service.reading() as tx:
        stored = tx.conn.scalars(text("SELECT reason FROM activations")).all()
    assert stored
    assert not any(b"because" in bytes(reason) for reason in stored)


def test_a_keyword_or_a_picture_is_not_rated_neutral(clinic, ana):
    before = ana.rows(tables.activations)
    clinic.text(ana.phone, "", has_picture=True)
    clinic.text(ana.phone, "HELP")
    assert ana.rows(tables.activations) == before


def test_losing_heart_stops_pushing_for_a_week_and_leaves_the_goal(ana):
    goal = ana.case.state.week.goal
    ana.text(LOW[0])
    assert ana.case.situation.may_push
    lose_heart(ana)
    assert ana.case.situation.is_losing_heart
    assert not ana.case.situation.may_push
    assert ana.case.state.week.goal == goal
    ana.wait(days=7)
    assert ana.case.situation.is_losing_heart
    ana.wait(days=1)
    assert not ana.case.situation.is_losing_heart


def test_a_correction_moves_the_trend_and_keeps_what_the_model_said(ana, people):
    _, *others = lose_heart(ana)
    for message_id in others:
        ana.correct(people["cora"], message_id, activation=0)
    assert not ana.case.situation.is_losing_heart
    assert [(row.level, row.model_level) for row in ana.rows(tables.activations)[-3:]] == [
        (-1, -1),
        (0, -1),
        (0, -1),
    ]
    for message_id in others:
        ana.correct(people["dev"], message_id, activation=-1)
    assert ana.case.situation.is_losing_heart


def test_correcting_a_flag_leaves_the_alert_and_the_hold(ana, people):
    message_id = ana.text("my knee is swollen and it hurts")
    ana.correct(people["cora"], message_id, flag=None)
    assert ana.case.situation.hold
    assert [alert.resolved_at for alert in ana.rows(tables.alerts)] == [None]


@pytest.mark.parametrize(
    "labels", [{"activation": 2}, {"link": "999"}, {"link": None, "relation": "answer"}], ids=str
)
def test_an_impossible_label_is_refused(ana, people, labels):
    with pytest.raises(UserError):
        ana.correct(people["cora"], ana.text("ok"), **labels)
