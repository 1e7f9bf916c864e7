"""What is done about a text's triage, whatever the dialogue is doing."""

from bot.coaching.vocabulary import Flag
from bot.language.safety import Triage
from bot.service.alerts import raise_alert
from bot.service.cases import replan
from bot.service.context import Transaction
from bot.service.texting import say, say_once, withdraw
from bot.store.patients import Patient, change
from bot.store.words import AlertKind, Lane, Pause


def is_urgent(triage: Triage) -> bool:
    return any(flag.is_urgent for flag in triage.flags)


def answer_urgently(tx: Transaction, patient: Patient, triage: Triage) -> Patient:
    """Gives the numbers to call, and stops coaching until staff resume it."""
    withdraw(tx, patient)
    for flag in triage.flags:
        if flag.is_urgent:
            say(tx, patient, f"utter_{flag}", Lane.URGENT)
    if triage.is_spanish:
        say(tx, patient, "utter_spanish", Lane.URGENT)
    return pause_for_safety(tx, patient)


def pause_for_safety(tx: Transaction, patient: Patient) -> Patient:
    if patient.enrolled_at and patient.pause is not Pause.WRONG_NUMBER:
        patient = change(tx.conn, patient, pause=Pause.URGENT)
        replan(tx, patient)
    return patient


def offer_condolences(tx: Transaction, patient: Patient) -> Patient:
    """A relative says that the patient has died. Coaching stops until staff have looked into it."""
    withdraw(tx, patient)
    say_once(tx, patient, "utter_condolences")
    patient = change(tx.conn, patient, pause=patient.pause or Pause.STAFF, invite_at=None)
    replan(tx, patient)
    return patient


def alert_staff(tx: Transaction, patient: Patient, triage: Triage, message_id: int) -> None:
    for flag in triage.flags:
        raise_alert(tx, patient, AlertKind(flag), message_id)
    if triage.wants_person or triage.patient_died:
        raise_alert(tx, patient, AlertKind.PERSON, message_id)
    if triage.is_spanish:
        raise_alert(tx, patient, AlertKind.SPANISH, message_id)


def open_hold(tx: Transaction, patient: Patient, *, suspends_goal: bool) -> Patient:
    """One hold stands until staff end it. A later report can make it stricter, never looser."""
    if patient.hold_since and (patient.hold_suspends_goal or not suspends_goal):
        return patient
    since = patient.hold_since or tx.local_time(patient).date()
    patient = change(tx.conn, patient, hold_since=since, hold_suspends_goal=suspends_goal)
    withdraw(tx, patient, Lane.SCHEDULED)
    replan(tx, patient)
    return patient


def comfort(tx: Transaction, patient: Patient, triage: Triage) -> bool:
    """Answers a health report or distress where the dialogue cannot. Says whether it needs no more."""
    if patient.pause is Pause.URGENT and triage.flags:  # milder advice would seem to take back the urgent
        say(tx, patient, "utter_paused_for_safety")
        return True
    if Flag.HEALTH in triage.flags:
        (say if triage.is_worse else say_once)(tx, patient, "utter_health_advice")
    elif Flag.DISTRESS in triage.flags:
        say_once(tx, patient, "utter_distress")
    return Flag.HEALTH in triage.flags or Flag.DISTRESS in triage.flags
