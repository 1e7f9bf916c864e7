import re

from bot.language.grammar.spelling import grammar_file
from bot.paths import PROJECT

LOOK_UP = re.compile(r"\b(?:find|has|has_only|opens|closes|is_exactly)\([^\n]*?, \"(\w+)\"\)")


def test_every_wording_that_a_rule_names_exists_and_none_is_left_over():
    paths = (path for path in (PROJECT / "bot/language").rglob("*.py"))
    source = "\n".join(
        text for path in paths if "grammar.wording " in (text := path.read_text(encoding="utf-8"))
    )
    listed = grammar_file("wordings.yml").keys() - {"parts"}
    assert set(LOOK_UP.findall(source)) <= listed <= set(re.findall(r'"(\w+)"', source))
