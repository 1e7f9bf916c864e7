import pytest

from bot.language.phrases import compile_phrases


@pytest.mark.parametrize(
    ("template", "words", "is_found"),
    [
        ("(left|right) arm", "my right arm ", True),
        ("(left|right) arm", "bright arm ", False),
        ("lost [my] watch", "lost watch ", True),
        ("hurt*", "it hurts ", True),
        ("hurt", "it hurts ", False),
        ("<joint> aches", "knee aches ", True),
        ("chest ... tight", "chest has been , well , tight ", False),
        ("chest ... tight", "chest has been so tight ", True),
        ("chest ... tight", "chest is not tight ", False),
        ("chest ... tight", "chest . money is tight ", False),
        ("^ stop $", "ok . stop . thanks ", True),
        ("^ stop $", "bus stop ", False),
        ("^ stop $", "stop signs ", False),
    ],
)
def test_a_template_finds_only_what_it_describes(template, words, is_found):
    assert bool(compile_phrases([template], {"joint": "knee | hip"}).search(words)) == is_found


def test_no_templates_find_nothing():
    assert not compile_phrases([], {}).search("anything ")
