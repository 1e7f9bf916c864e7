"""How fast `annotate` labels messages once loaded, and whether its time grows with the transcript.

python -m benchmarks.annotate
"""

import sys
import time
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import cycle, islice

from bot.language.conversation.annotate import annotate
from bot.language.dialogues import load_dialogues
from bot.language.reading import Message

SHORT, LONG = 1000, 4000
MOST_GROWTH = 1.3  # in the time a message, from the short transcript to the long one


def transcript(length: int, mark: str) -> list[Message]:
    """The training dialogues end to end. Each text is made unique, so that no cache can answer for it."""
    messages: list[Message] = []
    start = datetime(2027, 1, 4)
    for dialogue in islice(cycle(load_dialogues()), length):
        shift = timedelta(weeks=(start - dialogue[0].message.time).days // 7 + 1)
        for row in dialogue:
            key, message = len(messages), row.message
            unique = "".join(chr(ord("a") + int(digit)) for digit in str(key))
            text = f"{message.text} {mark}{unique}"
            messages.append(replace(message, id=str(key), text=text, time=message.time + shift))
        start = messages[-1].time
        if len(messages) >= length:
            break
    return messages[:length]


def rate(length: int, mark: str) -> float:
    messages = transcript(length, mark)
    started = time.perf_counter()
    annotate(messages)
    return length / (time.perf_counter() - started)


def main() -> None:
    rate(50, "x")  # loads the models
    short, long = rate(SHORT, "y"), rate(LONG, "z")
    print(f"{SHORT:,} messages: {short:.0f} a second")
    print(f"{LONG:,} messages: {long:.0f} a second, or {short / long:.2f} times as long for each")
    if short / long > MOST_GROWTH:
        sys.exit("The time grows faster than the transcript.")


if __name__ == "__main__":
    main()
