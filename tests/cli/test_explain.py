from click.testing import CliRunner

from bot.cli.explain import command


def explained(*arguments):
    result = CliRunner().invoke(command, arguments, catch_exceptions=False)
    return {line[:15].strip(): line[15:] for line in result.stdout.splitlines()}


def test_it_shows_the_tags_the_goal_and_what_was_done():
    lines = explained("did 4k yesterday, lets try 5 on mwf", "--steps", "4000", "--today", "2027-01-04")
    assert (
        lines["Tags"] == "did [4k](amount.accomplished) yesterday, lets try [5](amount) on [mwf](days_name)"
    )
    assert lines["Goal"] == "steps 5000, days mon wed fri, day count 3"
    assert lines["Done"] == "unit steps, amount 4000, day 2027-01-03"


def test_the_question_asked_decides_what_a_bare_number_is():
    assert explained("4", "--asked", "days")["Goal"] == "day count 4"
    assert explained("4", "--asked", "Confidence")["Goal"] == "confidence 4"


def test_a_coachs_text_shows_what_it_asks():
    lines = explained("Which days suit you?", "--speaker", "coach")
    assert (lines["Asks"], lines["Goal"]) == ("days", "no change")
