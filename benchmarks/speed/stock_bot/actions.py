"""The stock bot's action server."""

from typing import Any

from rasa_sdk import Action, FormValidationAction, Tracker
from rasa_sdk.events import AllSlotsReset
from rasa_sdk.executor import CollectingDispatcher


class ValidateGoalForm(FormValidationAction):
    def name(self) -> str:
        return "validate_goal_form"

    def validate_amount(self, value: str, *unused: Any) -> dict[str, Any]:
        return {"amount": value if str(value).isdecimal() else None}


class Recap(Action):
    def name(self) -> str:
        return "action_recap"

    def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: Any) -> list[dict[str, Any]]:
        steps, days = int(tracker.get_slot("amount")), ", ".join(tracker.get_slot("days"))
        dispatcher.utter_message(f"Your goal is {steps:,} steps on {days}.")
        return [AllSlotsReset()]
