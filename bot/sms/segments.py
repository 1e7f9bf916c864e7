"""The GSM-7 alphabet and the segments that a text is billed as (3GPP TS 23.038)."""

import string
import unicodedata

MAX_TEXT_LENGTH = 1600  # Twilio's limit

_ONE_SEPTET = frozenset(
    string.ascii_letters
    + string.digits
    + " \n\r!\"#$%&'()*+,-./:;<=>?@_£¥¤§¡¿èéùìòÇØøÅåÆæßÉÄÖÑÜäöñüàΔΦΓΛΩΠΨΣΘΞ"
)
_TWO_SEPTETS = frozenset("^{}\\[]~|€\f")
_GSM7 = _ONE_SEPTET | _TWO_SEPTETS
_LOOKALIKES = {
    **dict.fromkeys("‘’‚‛′`´ʼ", "'"),
    **dict.fromkeys("“”„‟″«»", '"'),
    **dict.fromkeys("‐‑‒–—―−•·", "-"),
    **{"⁄": "/", "×": "x", "\t": " ", "ł": "l", "Ł": "L", "đ": "d", "Đ": "D", "ı": "i", "œ": "oe"},
    **{"¼": " 1/4", "½": " 1/2", "¾": " 3/4"},
}


def is_gsm7(text: str) -> bool:
    return _GSM7.issuperset(text)


def to_gsm7(text: str) -> str:
    """The nearest text in GSM-7. One character outside it would more than double the segments."""
    if is_gsm7(text):
        return text
    nearest = "".join(map(_nearest, unicodedata.normalize("NFC", text)))
    return " ".join(filter(None, nearest.split(" ")))


def count_segments(text: str) -> int:
    if is_gsm7(text):
        return _packed([2 if character in _TWO_SEPTETS else 1 for character in text], alone=160, joined=153)
    return _packed([2 if ord(character) > 0xFFFF else 1 for character in text], alone=70, joined=67)


def _nearest(character: str) -> str:
    if character in _GSM7:
        return character
    if character in _LOOKALIKES:
        return _LOOKALIKES[character]
    return "".join(part for part in unicodedata.normalize("NFKD", character) if part in _GSM7)


def _packed(widths: list[int], alone: int, joined: int) -> int:
    """A two-unit character is never split between segments."""
    if sum(widths) <= alone:
        return 1
    segments, used = 1, 0
    for width in widths:
        if used + width > joined:
            segments, used = segments + 1, 0
        used += width
    return segments
