"""Recall and false alarms of the flags, on whole conversations, where a text is read with the one before it.

    python -m benchmarks.flags FOLDER [--misses]

The folder holds dialogues with a `flag` column, in the form that `nlu_data/README.md` describes.
"""

import argparse
from collections.abc import Set
from pathlib import Path

from benchmarks.triage import share
from bot.coaching.vocabulary import Flag, Speaker
from bot.language.conversation.annotate import annotate
from bot.language.dialogues import load_dialogues

URGENT = {Flag.EMERGENCY, Flag.CRISIS}
CARE = {Flag.HEALTH, Flag.DISTRESS}

# Each measure: its name, the labels of its texts, the flags that are counted, and whether they are right.
MEASURES: list[tuple[str, Set[Flag | None], Set[Flag], bool]] = [
    ("emergency or crisis: urgent", URGENT, URGENT, True),
    ("emergency or crisis: reach a coach", URGENT, URGENT | CARE, True),
    ("health or distress: reach a coach", CARE, URGENT | CARE, True),
    ("health or distress: urgent", CARE, URGENT, False),
    ("device: flagged device", {Flag.DEVICE}, {Flag.DEVICE}, True),
    ("ordinary: flagged", {None}, set(Flag), False),
    ("ordinary: urgent", {None}, URGENT, False),
]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the texts that triage got wrong")
    args = parser.parse_args()
    texts = [
        (row, found.flag)
        for dialogue in load_dialogues(args.folder)
        for row, found in zip(dialogue, annotate([row.message for row in dialogue]), strict=True)
        if row.message.speaker is Speaker.PATIENT
    ]
    for name, labels, counted, is_right in MEASURES:
        results = [(row.message.text, flag in counted) for row, flag in texts if row.flag in labels]
        if results:
            print(f"{name:<38}{share([is_counted for _, is_counted in results])}")
        if args.misses:
            print("".join(f"    {text}\n" for text, is_counted in results if is_counted != is_right), end="")


if __name__ == "__main__":
    main()
