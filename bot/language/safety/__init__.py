"""Triage: what in a patient's text must be acted on before any coaching. Needs no Rasa and no reader."""

from bot.language.safety.decision import REPLY_REACH, load_triage, triage, triage_by_words
from bot.language.safety.signals import Triage

__all__ = ["REPLY_REACH", "Triage", "load_triage", "triage", "triage_by_words"]
