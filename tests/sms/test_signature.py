import pytest
from twilio.request_validator import RequestValidator

from bot.sms.signature import is_signed

FIELDS = {"To": "+13125550100", "Body": "5k \N{RUNNER} & más", "FromCity": "", "ToCity": "X", "a": "b"}
PATH = "/twilio/status?message=7"


@pytest.mark.parametrize(
    ("ours", "theirs", "is_accepted"),
    [
        ("https://coach.example", "https://coach.example", True),
        ("https://coach.example", "https://coach.example:443", True),
        ("https://coach.example:8443", "https://coach.example", True),
        ("http://[::1]:8000", "http://[::1]:8000", True),
        ("https://coach.example", "http://coach.example", False),
        ("https://coach.example", "https://coach.example:8443", False),
    ],
)
def test_it_agrees_with_twilios_own_library(ours, theirs, is_accepted):
    signature = RequestValidator("token").compute_signature(theirs + PATH, FIELDS)
    assert is_signed("token", ours + PATH, FIELDS, signature) == is_accepted


@pytest.mark.parametrize("signature", ["", "é", "AAAA"])
def test_anything_else_is_refused(signature):
    assert not is_signed("token", "https://coach.example" + PATH, FIELDS, signature)
