import json
import logging

from bot.server.logs import SafeFormatter


def formatted(logger, message, *arguments, error=None):
    exc_info = error and (type(error), error, error.__traceback__)
    return SafeFormatter().format(
        logging.LogRecord(logger, logging.ERROR, "nlu.py", 7, message, arguments, exc_info)
    )


def test_another_librarys_words_are_left_out():
    line = formatted("rasa.core.processor", "Could not read '%s'", "my knee hurts")
    assert json.loads(line)["message"] == "Logged at nlu.py:7."


def test_an_exception_keeps_its_type_and_place_but_not_its_message():
    try:
        try:
            int("my knee hurts")
        except ValueError as cause:
            raise KeyError("+13125550101") from cause
    except KeyError as error:
        line = formatted("bot.service.turn", "A turn failed for patient %d.", 4, error=error)
    assert "knee" not in line and "555" not in line
    entry = json.loads(line)
    assert entry["message"] == "A turn failed for patient 4."
    assert [error["type"] for error in entry["errors"]] == ["KeyError", "ValueError"]
    assert "test_logs.py" in entry["errors"][0]["frames"][0]
