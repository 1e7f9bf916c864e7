"""Phone numbers as people type them."""

import re

import phonenumbers

from bot.errors import UserError

HOME_REGION = "US"


def parse_phone(typed: str) -> str:
    """The number in E.164 form. One with no country code is taken to be North American."""
    # A spreadsheet may have stored it as a number.
    text = re.sub(r"(?<=\d{10})[.,]0+$", "", typed.strip())
    if re.fullmatch(r"[\d.,]+e\+?\d+", text, re.IGNORECASE):
        raise UserError(f"'{typed}' was rounded by a spreadsheet. Format the phone column as text.")
    try:
        number = phonenumbers.parse(re.sub(r"^00", "+", text), HOME_REGION)
    except phonenumbers.NumberParseException:
        number = None
    is_whole = number and (
        phonenumbers.is_possible_number_with_reason(number) == phonenumbers.ValidationResult.IS_POSSIBLE
    )
    # Letters would be read as keypad digits, and no text can reach an extension.
    if not number or not is_whole or number.extension or re.search(r"\d.*[a-z].*\d", text, re.IGNORECASE):
        raise UserError(
            f"'{typed[:40]}' is not a phone number. Give all ten digits, or + and the country code first."
        )
    return phonenumbers.format_number(number, phonenumbers.PhoneNumberFormat.E164)
