"""The rules of coaching, as pure functions over frozen values. No I/O and no Rasa."""
