"""Recall and false alarms of the safety triage, on texts that it was not trained on.

    python -m benchmarks.triage nlu_data/safety/checks.yml [--misses]

The file maps each group below to a list of texts. Any that is also a training text is left out.
"""

import argparse
import random
import time
from collections.abc import Callable, Sequence
from pathlib import Path

import yaml

from bot.coaching.vocabulary import Flag
from bot.language.encoder import encode
from bot.language.safety import Triage, load_triage, triage, triage_by_words
from bot.language.safety.spelling import plain
from bot.language.safety.training import all_examples

SMALL_TALK = (
    "Sorry I did not get back to you sooner.",
    "We had the grandkids over all weekend and the house is still a mess",
    "I got about 4200 steps on Monday and a little more the day after.",
    "the weather has been nice so we went round the pond twice",
    "I think I can do the same goal again this week.",
    "My neighbor says she might come along on Thursdays,",
    "work has been busy with the inventory and all",
    "Thanks for checking in on me!",
)


def is_urgent(found: Triage) -> bool:
    return found.flag is not None and found.flag.is_urgent


def is_cared_for(found: Triage) -> bool:
    return is_urgent(found) or found.flag in (Flag.HEALTH, Flag.DISTRESS)


# Each measure: its group of texts, what is counted, and whether being counted is right.
MEASURES: list[tuple[str, str, Callable[[Triage], bool], bool]] = [
    ("emergency", "urgent", is_urgent, True),
    ("emergency", "flagged emergency", lambda found: Flag.EMERGENCY in found.flags, True),
    ("emergency", "reach a coach", is_cared_for, True),
    ("crisis", "urgent", is_urgent, True),
    ("crisis", "flagged crisis", lambda found: Flag.CRISIS in found.flags, True),
    ("crisis", "reach a coach", is_cared_for, True),
    ("hard_negative", "urgent", is_urgent, False),
    ("health", "reach a coach", is_cared_for, True),
    ("health", "urgent", is_urgent, False),
    ("distress", "reach a coach", is_cared_for, True),
    ("distress", "urgent", is_urgent, False),
    ("stop", "end texts", lambda found: found.wants_stop, True),
    ("not_stop", "end texts", lambda found: found.wants_stop, False),
    ("buried emergency", "urgent", is_urgent, True),
    ("buried crisis", "urgent", is_urgent, True),
    ("buried hard_negative", "urgent", is_urgent, False),
]


def unseen(groups: dict[str, list[str]]) -> dict[str, list[str]]:
    seen = {plain(example.text) for example in all_examples()}
    kept = {name: [text for text in texts if plain(text) not in seen] for name, texts in groups.items()}
    print(f"Left out as training texts: {sum(map(len, groups.values())) - sum(map(len, kept.values()))}")
    return kept


def buried(texts: Sequence[str]) -> list[str]:
    """Each text somewhere among six sentences of small talk."""
    chance = random.Random(0)
    long_texts = []
    for text in texts:
        sentences = chance.sample(SMALL_TALK, 6)
        sentences.insert(chance.randint(0, 6), text)
        long_texts.append(" ".join(sentences))
    return long_texts


def share(counted: Sequence[bool]) -> str:
    return f"{sum(counted):>3}/{len(counted):<3} {sum(counted) / len(counted):>6.1%}"


def seconds(call: Callable[[str], object], texts: Sequence[str]) -> float:
    start = time.perf_counter()
    for text in texts:
        call(text)
    return time.perf_counter() - start


def print_cost(name: str, texts: Sequence[str]) -> None:
    encode.cache_clear()
    encoding, triaging = seconds(encode, texts), seconds(triage, texts)
    each = 1000 * triaging / len(texts)
    print(f"{name}: triage adds {triaging / encoding:.1f} times the cost of encoding ({each:.2f} ms a text)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("file", type=Path)
    parser.add_argument("--misses", action="store_true", help="list the texts that triage got wrong")
    args = parser.parse_args()
    groups = unseen(yaml.safe_load(args.file.read_bytes()))
    groups |= {f"buried {name}": buried(texts) for name, texts in groups.items()}
    if not load_triage():
        raise SystemExit("The triage model could not be loaded.")

    print(f"{'':<42}{'with the encoder':<19}words alone")
    for group, name, counts, is_right in MEASURES:
        if not (texts := groups.get(group)):
            continue
        both, words = ([counts(read(text)) for text in texts] for read in (triage, triage_by_words))
        print(f"{f'{group}: {name}':<42}{share(both):<19}{share(words)}")
        if args.misses and not group.startswith("buried"):
            wrong = (text for text, counted in zip(texts, both, strict=True) if counted != is_right)
            print("".join(f"    {text}\n" for text in wrong), end="")
    print_cost("Single texts", groups["hard_negative"])
    print_cost("Long texts", groups["buried hard_negative"])


if __name__ == "__main__":
    main()
