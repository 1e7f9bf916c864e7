"""Goal implementation: reminders, the check-in, praise, and help when the week is slipping."""

from datetime import timedelta

from actions.base import action
from actions.questions import ask, offer
from bot.agent.turn import Turn
from bot.coaching import realism
from bot.coaching.effects import Reported
from bot.coaching.goal import Per, Weekday
from bot.coaching.phrases import about_steps, amount_phrase, amounts_phrase, counted, day_phrase, listed
from bot.coaching.progress import Progress, amount_on, progress
from bot.coaching.state import Mark, Offer, Reason, Topic
from bot.coaching.vocabulary import Intent


def week_so_far(turn: Turn) -> list[Progress]:
    return progress(turn.state.week, turn.situation) if turn.state.week and turn.state.is_agreed else []


def is_tracked(turn: Turn) -> bool:
    """Whether a tracker gives us this goal's unit."""
    unit, days = turn.goal.first.unit if turn.goal else None, turn.situation.days.values()
    return any(unit in day.amounts and not day.is_self_reported for day in days)


@action
def begin_follow_up(turn: Turn) -> Turn:
    return turn.end()


@action
def remind(turn: Turn) -> Turn:
    parts = turn.state.week.parts_on(turn.today) if turn.state.week else ()
    undone = [
        seen.part
        for seen in week_so_far(turn)
        if turn.today not in seen.met_days and not seen.is_met and (seen.part in parts or seen.part.day_kind)
    ]
    if not undone or (turn.situation.hold and turn.state.ask_after_on):
        return turn.end()
    part, amount = undone[0], listed([amounts_phrase(part) for part in undone])
    if turn.situation.hold:
        return turn.say("utter_reminder_gently", amount=amount).end()
    if part.per is Per.WEEK:
        return _say_progress(turn.say("utter_reminder_total")).end()
    turn = turn.with_state(question=None)
    turn = turn.say("utter_reminder" if part.named_days else "utter_reminder_any_day", amount=amount)
    if part.unit and (so_far := amount_on(turn.today, part.unit, turn.situation)):
        turn = turn.say("utter_today_so_far", is_optional=True, amount=amount_phrase(so_far, part.unit))
    return turn.end()


@action
def advise_indoors(turn: Turn) -> Turn:
    danger = turn.situation.programme.danger_on(turn.today)
    return turn.with_state(question=None).mark(Mark.CHECKED_IN).say(f"utter_danger_{danger}").end()


@action
def praise(turn: Turn) -> Turn:
    turn = turn.mark(Mark.PRAISED, Mark.CHECKED_IN).with_state(question=None)
    seen = week_so_far(turn)[0]
    if turn.situation.hold:
        return turn.say("utter_praise_gently").end()
    if seen.is_total and seen.part.unit:
        return turn.say("utter_praise_total", amount=amount_phrase(seen.done, seen.part.unit)).end()
    return turn.say("utter_praise", amount=amounts_phrase(seen.part), days=counted(seen.done, "day")).end()


@action
def check_in(turn: Turn) -> Turn:
    turn = turn.mark(Mark.CHECKED_IN).with_state(question=None).say("utter_check_in")
    turn = _recall_plan(_say_progress(turn))
    is_going_well = turn.may_push and all(part.done and not part.shortfall for part in week_so_far(turn))
    return (turn.say("utter_keep_going") if is_going_well else turn).end()


@action
def ask_progress(turn: Turn) -> Turn:
    """For someone with no tracker, or a goal that a tracker cannot see."""
    return ask(turn.mark(Mark.CHECKED_IN), Topic.PROGRESS)


@action
def rescue_week(turn: Turn) -> Turn:
    turn = turn.mark(Mark.RESCUE_OFFERED, Mark.CHECKED_IN).with_state(question=None)
    turn = _say_progress(turn.say("utter_slipping", is_optional=True))
    if make_up := make_up_offer(turn):
        return offer(_recall_plan(turn), make_up)
    less = realism.step_down(turn.goal, turn.means) if turn.goal else None
    return offer(turn.say("utter_smaller_is_fine"), less) if less else turn.end()


def make_up_offer(turn: Turn) -> Offer | None:
    seen, record = (
        max(week_so_far(turn), key=lambda part: part.shortfall, default=None),
        turn.situation.record,
    )
    if not turn.goal or not seen or not turn.may_push or realism.is_too_hard(seen.part, turn.means):
        return None
    spare = [day for day in seen.spare_days_left if day > turn.today]
    if not 0 < seen.shortfall <= len(spare):
        return None
    day = max(spare, key=lambda day: record.usual_on([Weekday.of(day)]))
    return Offer(turn.goal, Reason.MAKE_UP_DAY, record.usual, make_up_day=day)


@action
def nudge_sync(turn: Turn) -> Turn:
    response = "utter_battery_low" if turn.situation.battery_low else "utter_sync_nudge"
    return turn.mark(Mark.SYNC_NUDGED, Mark.CHECKED_IN).with_state(question=None).say(response).end()


@action
def acknowledge_report(turn: Turn) -> Turn:
    reports = [effect for effect in turn.effects if isinstance(effect, Reported)]
    if turn.is_open(Topic.PROGRESS, Topic.REMINDER):
        turn = turn.close_question()
    if reports:
        done = [f"{amount_phrase(r.amount, r.unit)} {day_phrase(r.day, turn.today)}" for r in reports]
        turn = turn.say("utter_report_noted", report=listed(done[:3]))
    seen = week_so_far(turn)
    has_figures = reports or any(reading.days_mentioned for reading in turn.readings)
    if turn.situation.hold or turn.texts.flags or not seen:
        return turn if reports or turn.lines else turn.say("utter_noted")
    if not has_figures:
        turn = turn.say("utter_glad_going_well" if turn.is_clear else "utter_noted")
        may_mean_today = not is_tracked(turn) and any(turn.today in part.goal_days_left for part in seen)
        return ask(turn, Topic.DONE_TODAY) if may_mean_today and not turn.state.question else turn
    if all(part.is_met for part in seen):
        return turn.say("utter_report_extra") if turn.state.has(Mark.PRAISED) else turn.understood()
    is_good_day = any(r.day in part.met_days for r in reports for part in seen) or not reports
    if is_good_day and not turn.says(Intent.REPORT_MISSED):
        return _say_progress(turn.say("utter_well_done"))
    return _say_progress(turn) if seen[0].is_total else turn.say("utter_every_step_counts", is_optional=True)


@action
def count_today(turn: Turn) -> Turn:
    claimed = turn.state.week.claimed if turn.state.week else frozenset()
    turn = turn.close_question().with_week(claimed=claimed | {turn.today})
    return turn if all(part.is_met for part in week_so_far(turn)) else _say_progress(turn)


@action
def tell_progress(turn: Turn) -> Turn:
    situation, seen = turn.situation, week_so_far(turn)
    unit = seen[0].part.unit if seen else None
    counts = []
    for day in (turn.today, turn.today - timedelta(1)):
        known = situation.days.get(day)
        if known and (shown := unit if unit in known.amounts else next(iter(known.amounts), None)):
            amount = amount_phrase(known.amounts[shown], shown)
            counts.append(f"{amount} {day_phrase(day, turn.today)}")
    if counts:
        turn = turn.say("utter_day_so_far", counts=listed(counts))
    elif situation.record.usual:
        turn = turn.say("utter_usual_is", usual=about_steps(situation.record.usual))
    elif not any(part.done for part in seen):
        turn = turn.say("utter_nothing_seen")
    turn = _say_progress(turn, has_given_figures=bool(counts))
    if situation.synced_at and situation.synced_at.date() < turn.today:
        return turn.say("utter_last_synced", day=day_phrase(situation.synced_at.date(), turn.today))
    return turn


def _say_progress(turn: Turn, *, has_given_figures: bool = False) -> Turn:
    parts = [part for part in week_so_far(turn) if part.needed]
    if not parts:
        return turn
    seen, unit = parts[0], parts[0].part.unit
    if seen.is_total and unit:
        return turn.say(
            "utter_progress_total", done=f"{seen.done:,.0f}", amount=amount_phrase(seen.needed, unit)
        )
    done, needed = sum(min(part.done, part.needed) for part in parts), sum(part.needed for part in parts)
    amount = amounts_phrase(seen.part) if len(parts) == 1 else "your target"
    if done:
        return turn.say("utter_progress", amount=amount, done=f"{done:g}", needed=counted(needed, "day"))
    dates = turn.state.week.dates if turn.state.week and not has_given_figures else []
    if unit and (best := max((amount_on(day, unit, turn.situation) or 0 for day in dates), default=0)):
        return turn.say(
            "utter_progress_best", best=amount_phrase(best, unit), amount=amounts_phrase(seen.part)
        )
    return turn.say("utter_progress_ahead", amount=amount, needed=counted(needed, "day"))


def _recall_plan(turn: Turn) -> Turn:
    """The latest plan is worth bringing back only when the week is behind."""
    is_behind = any(part.shortfall for part in week_so_far(turn))
    if not is_behind or not turn.state.plans:
        return turn
    return turn.say("utter_recall_plan", is_optional=True, plan=list(turn.state.plans.values())[-1])
