"""Finds phone numbers and other contact details in a text, and leaves step counts alone."""

import re
from collections.abc import Iterator

from phonenumbers import PhoneNumberMatcher

Found = tuple[int, int, str]  # where it is, and what to call it

_GAP = r"[\s.\-–—/]{0,3}"
_DIGIT = r"(?:\d|zero|oh|one|two|three|four|five|six|seven|eight|nine)"
_DOMAIN_END = r"(?:com|org|net|edu|gov|io|us|me|co|ly|info)"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DAY = r"\d\d?(?:st|nd|rd|th)?"
_STREET = (
    r"(?:street|st|avenue|ave|road|rd|boulevard|blvd|drive|dr|lane|ln|court|ct|place|pl|way|terrace|ter"
    r"|circle|cir|parkway|pkwy|highway|hwy|trail)"
)
# After a number, these show an amount and not a house: "2 miles down the road".
_NOT_A_STREET = (
    r"(?:steps?|miles?|blocks?|min\w*|hours?|days?|times?|laps?|flights?|weeks?|am|pm|k"
    r"|the|a|my|on|in|at|to|of|is|and|or|but|so|no|down|up)"
)
_SHAPES = {
    "email": (
        r"(?<![\w.+-])[\w.+-]+ ?@ ?[\w-]+(?:\.[\w-]+)+",
        r"(?<![\w.+-])[\w.+-]*@[a-z][\w.]+",
        rf"(?<![\w.+-])[\w.+-]+ \(?at\)? [\w-]+(?: \(?dot\)? |\.){_DOMAIN_END}\b",
    ),
    "link": (r"(?:https?://|www\.)\S+", r"(?<![\w.-])[\w.-]+\.(?:com|org|net|edu|gov|ly)\b(?:/\S*)?"),
    "phone": (
        rf"(?<!\d)(?:\+?1{_GAP})?\(?\d{{3}}\)?{_GAP}\d{{3}}{_GAP}\d{{4}}(?!\d)(?: ?(?:x|ext\.?) ?\d+)?",
        rf"\+\d(?:{_GAP}\(?\d\)?){{7,14}}",
        r"(?<![\d,])(?!\d\d0\D\d\d[05]0)\d{3}[ .\-–]\d{4}(?!\d)",  # but not a range such as 500-1000
        rf"\b(?:{_DIGIT}[ ,.-]{{1,2}}){{6,}}{_DIGIT}\b",
    ),
    "number": (
        r"\b[a-z]{0,3}-?\d{7,}",
        r"\b\d{3}[ -]\d\d[ -]\d{4}\b",
        r"\b\d{4}(?:[ -]\d{4}){3}\b",
        r"\b(?:mrn|ssn|chart|member|policy|account|id)\b(?: number| no| is|[ #:.])*[a-z]{0,3}-?\d[\w-]{3,}",
    ),
    "date": (
        r"\b\d\d?([/.-])\d\d?\1(?:\d\d){1,2}\b",
        r"\b\d{4}-\d\d-\d\d\b",
        rf"\b(?:{_MONTH} {_DAY}|{_DAY} (?:of )?{_MONTH}),? 19\d\d\b",
    ),
    "address": (
        rf"\b\d{{1,6}}[a-z]? (?:(?!{_NOT_A_STREET}\b)[\w.']+ ){{1,3}}{_STREET}\b",
        r"\b\d{2,6} (?:[nsew]\.?|north|south|east|west) \w+",
        r"\b(?:p\.? ?o\.? box|apt\.?|apartment|suite|unit|zip(?: code)?(?: is)?) ?#? ?\d[\w-]*",
        r"(?-i:\b(?!OK|OR|IN|ME|DO|TO|AT|IS|OF|MY|SO|BE|GO)[A-Z]{2}),? (?!\d\d[05]00)\d{5}(?:-\d{4})?\b",
    ),
}
_PATTERNS = [(kind, re.compile(shape, re.IGNORECASE)) for kind, shapes in _SHAPES.items() for shape in shapes]
# The slow matcher finds nothing in less: no country's numbers are shorter, and it allows no wider gap.
_ENOUGH_DIGITS = re.compile(r"\d(?:\D{0,4}\d){5}")


def contact_details(text: str) -> Iterator[Found]:
    for kind, pattern in _PATTERNS:
        yield from ((*match.span(), kind) for match in pattern.finditer(text))
    if _ENOUGH_DIGITS.search(text):
        yield from ((match.start, match.end, "phone") for match in PhoneNumberMatcher(text, "US"))
