"""Each line of a conversation is a weekday, a time, C or P, and the text. It starts on Monday 4 January."""

from datetime import datetime, timedelta

import pytest

from bot.coaching.vocabulary import Flag, Phase, Speaker
from bot.language.conversation.annotate import annotate
from bot.language.conversation.relation import TO_OTHER_SPEAKER, TO_OWN_MESSAGE, UNLINKED, Relation
from bot.language.reading import Message

FIRST_WEEK = """
    Mon 09:00 C Welcome! Which goal shall we start with?
    Mon 09:10 P 4000 steps
    Mon 09:12 C Good. Which days?
    Mon 09:15 P mon wed and fri
    Mon 09:16 C How confident are you, from 1 to 10?
    Mon 09:18 P 8
    Mon 09:19 C So your goal is 4,000 steps on Monday, Wednesday and Friday.
    Wed 15:00 C Well done, you walked 4,420 steps on Monday!
    Wed 15:20 P thanks
"""
NEW_WEEK = "Mon 09:00 C A new week! What goal do you want this time?"


def annotated(*parts):
    messages, now = [], datetime(2027, 1, 4)
    for line in filter(str.strip, "\n".join(parts).splitlines()):
        day, clock, who, text = line.split(maxsplit=3)
        while f"{now:%a}" != day:
            now += timedelta(days=1)
        time = datetime.combine(now, datetime.strptime(clock, "%H:%M").time())
        messages.append(
            Message(str(len(messages)), Speaker.COACH if who == "C" else Speaker.PATIENT, text, time)
        )
    return annotate(messages)


def goal(annotation):
    values = annotation.goal.as_json()
    return values["steps"], " ".join(values["days"] or ()), values["confidence"]


def test_a_week_runs_through_its_phases():
    assert [annotation.phase for annotation in annotated(FIRST_WEEK)] == [
        *[Phase.GS_IDENTIFICATION] * 2,
        *[Phase.GS_REFINING] * 2,
        *[Phase.GS_ANTICIPATE_BARRIER] * 3,
        *[Phase.GI_FOLLOW_UP] * 2,
    ]


def test_the_goal_grows_with_each_answer_and_ignores_steps_done():
    found = annotated(FIRST_WEEK)
    assert found[0].goal is None
    assert [goal(found[at]) for at in (1, 3, 5, 8)] == [
        (4000, "", None),
        (4000, "mon wed fri", None),
        (4000, "mon wed fri", 8),
        (4000, "mon wed fri", 8),
    ]


def test_weeks_are_found_without_markers():
    found = annotated(FIRST_WEEK, FIRST_WEEK, FIRST_WEEK)
    assert [annotation.week for annotation in found] == [1] * 9 + [2] * 9 + [3] * 9


def test_answers_are_linked_and_a_check_in_is_not():
    found = annotated(FIRST_WEEK)
    assert [(found[at].reply_to, found[at].relation) for at in (1, 2, 7, 8)] == [
        ("0", Relation.ANSWER),
        ("1", Relation.QUESTION),
        (None, Relation.TOPIC_INTRODUCTION),
        ("7", Relation.SOCIAL_OBLIGATION),
    ]


def test_every_relation_suits_its_link():
    found = annotated(FIRST_WEEK, NEW_WEEK, "Mon 09:01 C No rush.", "Mon 09:05 P same", "Mon 09:05 P i think")
    for annotation in found:
        if annotation.reply_to is None:
            assert annotation.relation in UNLINKED
        elif found[int(annotation.reply_to)].message.speaker is annotation.message.speaker:
            assert annotation.relation in TO_OWN_MESSAGE
        else:
            assert annotation.relation in TO_OTHER_SPEAKER


@pytest.mark.parametrize(
    ("reply", "wanted"),
    [
        ("same as last week", 4000),
        ("5000", 5000),
        ("5000\xa0steps\xa0this\xa0week", 5000),
        ("500 more", 4500),
        ("did 4k yesterday, lets try 5 this wk", 5000),
    ],
)
def test_unsaid_values_carry_over_but_confidence_does_not(reply, wanted):
    assert goal(annotated(FIRST_WEEK, NEW_WEEK, f"Mon 09:30 P {reply}")[-1]) == (wanted, "mon wed fri", None)


@pytest.mark.parametrize(("reply", "wanted"), [("ok", 5000), ("no thanks", 9000), ("no, 7000", 7000)])
def test_a_counter_offer_counts_only_once_it_is_taken(reply, wanted):
    *_, offer, answer = annotated(
        FIRST_WEEK,
        NEW_WEEK,
        "Mon 09:30 P 9000 steps",
        "Mon 09:32 C That is a big jump. How about 5,000 steps instead?",
        f"Mon 09:40 P {reply}",
    )
    assert (goal(offer)[0], goal(answer)[0]) == (9000, wanted)


def test_each_day_in_a_recap_means_each_named_day():
    opening = FIRST_WEEK.splitlines()[:7]
    found = annotated(*opening, "Mon 09:19 C So your goal is 4,000 steps every day. Good luck!")
    assert goal(found[-1]) == (4000, "mon wed fri", 8)


def test_a_midweek_change_moves_the_goal():
    found = annotated(FIRST_WEEK, "Thu 10:00 P can we lower my goal to 3000 steps", "Thu 10:05 C Of course.")
    assert (goal(found[-1])[:2], found[-1].week) == ((3000, "mon wed fri"), 1)


def test_a_make_up_day_does_not_carry_over():
    *_, added, _, _, kept = annotated(
        FIRST_WEEK,
        "Thu 10:00 P can i add saturday to my goal",
        "Thu 10:05 C Of course.",
        NEW_WEEK,
        "Mon 09:30 P same",
    )
    assert (goal(added)[1], goal(kept)[1]) == ("mon wed fri sat", "mon wed fri")


def in_one_sitting(*texts):
    return [f"Mon 09:{10 + 2 * at} {text}" for at, text in enumerate(texts)]


@pytest.mark.parametrize(
    ("question", "reply"),
    [
        ("How will you fit those in?", "same as always"),
        ("How will you fit those in?", "ill walk 20 minutes at lunch on tuesdays"),
        ("What might stop you?", "nothing, i hope to get to 10000 some day"),
        ("I'm away on Thursday and Friday, but keep walking!", "ok"),
        ("Good. The long term goal is 10,000 steps, but we go slowly.", "ok"),
        ("At what time will you go out?", "7am daily"),
        ("Shall it be weekdays only, or all seven days?", "yes"),
        ("You walked 5,000 steps every day last week, so I am not worried.", "ok"),
    ],
)
def test_talk_around_a_goal_leaves_it_as_it_was(question, reply):
    found = annotated(FIRST_WEEK, NEW_WEEK, *in_one_sitting("P 5000", f"C {question}", f"P {reply}"))
    assert (goal(found[-1]), found[-1].goal.first.minutes) == ((5000, "mon wed fri", None), None)


@pytest.mark.parametrize(
    ("texts", "wanted"),
    [
        (["P 5000", "C The goal is 5,000 steps on Tuesday and Sunday. How sure are you?"], (5000, "tue sun")),
        (
            ["P one more thousand on top i guess", "C Which days will you do the 5,000?"],
            (5000, "mon wed fri"),
        ),
        (["P 5000", "C Which days will you do the 500 steps?"], (5000, "mon wed fri")),
        (
            ["P you pick", "C How about 4,500 steps?", "C No pressure :)", "P sounds good"],
            (4500, "mon wed fri"),
        ),
        (["P you pick", "C Let's go with 4,500 steps then.", "P Thank you"], (4500, "mon wed fri")),
    ],
    ids=["recap and question", "echo", "typo", "offer and remark", "assigned"],
)
def test_a_goal_is_agreed_in_many_ways(texts, wanted):
    assert goal(annotated(FIRST_WEEK, NEW_WEEK, *in_one_sitting(*texts))[-1])[:2] == wanted


def test_last_weeks_goal_can_be_taken_after_all():
    texts = ("P 6000", "C That is a lot more. Do you want to lower it?", "P yeah just the same as last week")
    assert goal(annotated(FIRST_WEEK, NEW_WEEK, *in_one_sitting(*texts))[-1])[0] == 4000


def test_a_small_number_is_what_the_coach_was_asking_about():
    texts = ("P 5000 steps", "C How many flights of stairs with that?", "P 4")
    texts += ("C And how sure are you?", "P pretty sure", "C Could you give me a number?", "P 9")
    last = annotated(FIRST_WEEK, NEW_WEEK, *in_one_sitting(*texts))[-1]
    assert (goal(last), last.goal.first.flights) == ((5000, "mon wed fri", 9), 4)


def test_a_second_activity_has_its_own_days():
    texts = ("P 5000 steps and 30 minutes on the bike", "C Which days for the bike?", "P tue and thu")
    parts = annotated(FIRST_WEEK, NEW_WEEK, *in_one_sitting(*texts))[-1].goal.parts
    assert [" ".join(part.days) for part in parts] == ["mon wed fri", "tue thu"]


def test_a_goal_of_one_day_moves_with_tomorrow():
    week = FIRST_WEEK.replace("mon wed and fri", "friday").replace("Monday, Wednesday and ", "")
    assert goal(annotated(week, NEW_WEEK, "Mon 09:30 P 6000 tomorrow")[-1]) == (6000, "tue", None)


def test_goal_setting_lasts_until_there_is_a_goal():
    found = annotated(
        FIRST_WEEK,
        NEW_WEEK,
        "Wed 10:00 C Just checking in. How are things going?",
        "Wed 12:00 P busy with the move",
        "Thu 10:00 C Any thoughts on a number of steps?",
        "Thu 18:00 P 6000",
        "Fri 09:00 C Thanks! How sure are you out of 10?",
        "Fri 12:00 P 9",
        "Sun 15:00 C Well done, you walked 6,420 steps on Friday!",
    )
    assert [annotation.phase.is_goal_setting for annotation in found[9:]] == [True] * 7 + [False]
    assert goal(found[-1]) == (6000, "mon wed fri", 9)


def test_a_week_opens_with_the_text_that_announces_it():
    found = annotated(
        FIRST_WEEK,
        "Mon 08:55 C New week, so it is time to choose the next goal.",
        "Mon 08:56 C You did so well on Friday!",
        NEW_WEEK,
    )
    assert [annotation.week for annotation in found[8:]] == [1, 2, 2, 2]


def test_a_correction_is_linked_to_what_it_corrects():
    found = annotated(*FIRST_WEEK.splitlines()[:4], "Mon 09:13 P *4500")
    assert (found[-1].reply_to, found[-1].relation, goal(found[-1])[0]) == ("1", Relation.CORRECTION, 4500)


def test_a_reaction_is_never_the_patients_words():
    offer = "If you ever get chest pain, call 911. Could you try 6,000 steps?"
    *_, reaction = annotated(
        *FIRST_WEEK.splitlines()[:3], f"Mon 09:12 C {offer}", f"Mon 09:13 P Disliked “{offer}”"
    )
    assert (reaction.reply_to, reaction.says, reaction.reading.tags, reaction.flag) == ("2", {}, (), None)
    assert goal(reaction)[0] == 4000


def test_a_reply_is_flagged_for_the_coachs_question_until_the_coach_moves_on():
    talk = """
        Thu 10:00 C Is your shoulder still sore this morning?
        Thu 10:05 P yes
        Thu 10:06 C Shall we keep the goal?
        Thu 10:07 P yes
    """
    assert [each.flag for each in annotated(FIRST_WEEK, talk)[-4:]] == [None, Flag.HEALTH, None, None]


def test_a_patients_own_emergency_is_flagged():
    assert annotated(FIRST_WEEK, "Thu 10:00 P i have chest pain and cant breathe")[-1].flag is Flag.EMERGENCY


@pytest.mark.parametrize(
    "text",
    ["", " ", "?", "*", "1/2", "not", "😀" * 500, "5000 " * 100, "and " * 400],
    ids=lambda text: ascii(text[:5]),
)
def test_odd_texts_are_labelled_like_any_other(text):
    now = datetime(2027, 1, 4)
    messages = [
        Message(str(at), speaker, text, now) for at, speaker in enumerate([*Speaker, Speaker.PATIENT])
    ]
    assert [annotation.message for annotation in annotate(messages)] == messages
