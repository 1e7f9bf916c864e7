"""Settling a process down, once it has loaded, for a long run of small jobs."""

import gc

from threadpoolctl import threadpool_limits

COLLECT_AFTER = 20_000  # new objects; at Python's 700 it would look for garbage several times in each turn


def tune_for_serving() -> None:
    threadpool_limits(1)  # after each small sum, numpy's spare threads would spin on the other cores
    gc.freeze()  # or each full collection would walk all that was imported
    gc.set_threshold(COLLECT_AFTER)
