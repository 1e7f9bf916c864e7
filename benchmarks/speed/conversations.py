"""What a turn costs: beside stock Rasa, late in a conversation, and in memory over many turns."""

from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean, median

from benchmarks.speed.figures import Figure
from benchmarks.speed.load import AT_ONCE, Bot, Run, converse, timed
from benchmarks.speed.ours import add_patients, new_clinic, serving
from benchmarks.speed.scripts import Script, Writer
from benchmarks.speed.stock import serving_stock
from bot.simulator.twilio import StandIn

ROUNDS = 5
CONVERSATIONS_A_ROUND = 4 * AT_ONCE
LATE_TURN = 200
LATE_TURNS_TIMED = 12  # of each old patient; texts differ in cost, so a few would be mostly chance
LONG_RUN = 50_000  # turns
MOST_MEGABYTES = 800
LEAST_REACHED = 95  # per cent, or we would be timing apologies and not coaching


def beside_stock(twilio: StandIn) -> Iterator[Figure]:
    """The two take the same conversations by turns, so that a busy machine slows both."""
    writer = Writer()
    with new_clinic() as clinic:
        rounds = [
            {phone: writer.goal_setting() for phone in add_patients(clinic, size)}
            for size in (AT_ONCE, *[CONVERSATIONS_A_ROUND] * ROUNDS)
        ]
        with serving_stock() as stock, serving(clinic, twilio) as ours:
            _warm_up, *runs = [[twilio.run(converse(bot, each)) for bot in (stock, ours)] for each in rounds]
            theirs, our_own = zip(*runs, strict=True)
            yield Figure("Stock Rasa: seconds until ready", stock.server.ready_seconds)
            yield Figure("Stock Rasa: MB in its largest process", round(max(stock.server.megabytes())))
    yield Figure("Stock Rasa: % of conversations that reached their goal", _reached(theirs))
    yield Figure("Stock Rasa: turns a second", _rate(theirs))
    yield Figure("% of conversations that reached their goal", _reached(our_own), at_least=LEAST_REACHED)
    yield Figure("Turns a second", _rate(our_own))
    yield Figure("Times stock Rasa", _rate(our_own) / _rate(theirs), at_least=6)


def late_turn(twilio: StandIn) -> Iterator[Figure]:
    """Old and new patients text by turns, one at a time, and each states a whole goal."""
    writer = Writer()
    with new_clinic() as clinic:
        old, new = add_patients(clinic, AT_ONCE), add_patients(clinic, AT_ONCE * LATE_TURNS_TIMED)
        scripts = {phone: writer.goal_setting(changes=LATE_TURN - 4) for phone in old}
        by_turns = [phone for pair in zip(new, [*old] * LATE_TURNS_TIMED, strict=True) for phone in pair]

        async def one_turn_each(bot: Bot) -> list[float]:
            async with bot.connect() as say:
                return [(await timed(say, phone, writer.whole_goal()))[1] for phone in by_turns]

        with serving(clinic, twilio) as ours:
            twilio.run(converse(ours, scripts))
            seconds = twilio.run(one_turn_each(ours))
    first, late = median(seconds[::2]), median(seconds[1::2])
    yield Figure("A first turn, median ms", first * 1000)
    yield Figure(f"A {LATE_TURN}th turn, median ms", late * 1000)
    yield Figure(f"The {LATE_TURN}th turn over the first", late / first, at_most=1.2)


def memory(twilio: StandIn) -> Iterator[Figure]:
    """Caches fill in the first fifth of the run. After that it should be level."""
    writer, turns_each, parts = Writer(), 51, 5  # one to spare, for any conversation that is cut short
    with new_clinic() as clinic:
        stages: list[Mapping[str, Script]] = [
            {
                phone: writer.goal_setting(changes=turns_each - 3)
                for phone in add_patients(clinic, LONG_RUN // (turns_each - 1) // parts)
            }
            for _ in range(parts)
        ]
        with serving(clinic, twilio) as ours:
            sizes, runs = [], []
            for scripts in stages:
                runs.append(twilio.run(converse(ours, scripts)))
                sizes.append(ours.server.megabytes())
                name = f"MB in the largest process after {sum(run.turns for run in runs):,} turns"
                yield Figure(name, round(max(sizes[-1])), at_most=MOST_MEGABYTES)
    yield Figure("Turns", sum(run.turns for run in runs), at_least=LONG_RUN)
    yield Figure("% of conversations that reached their goal", _reached(runs))
    yield Figure("MB in all processes at the end", round(sum(sizes[-1])))
    yield Figure("Memory at the end over that after a fifth", sum(sizes[-1]) / sum(sizes[0]), at_most=1.05)


def _rate(runs: Sequence[Run]) -> float:
    return sum(run.turns for run in runs) / sum(run.seconds for run in runs)


def _reached(runs: Sequence[Run]) -> float:
    return 100 * fmean(has_reached for run in runs for has_reached in run.reached)
