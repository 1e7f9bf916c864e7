import random
from collections import Counter

import pytest
from sklearn.metrics import cohen_kappa_score

from bot.language.reading import Label, Tag
from bot.research.agreement import agreement, kappa


def rows(pairs, name):
    report = next(report for report in agreement(pairs) if report.name == name)
    return {row[0]: row[1:] for row in report.rows}, " ".join(report.missing)


def test_kappa_matches_a_worked_example():
    # Agreement is 35/50. Chance is .5 * .6 + .5 * .4 = .5, so kappa is .2 / .5.
    choices = [("y", "y")] * 20 + [("y", "n")] * 5 + [("n", "y")] * 10 + [("n", "n")] * 15
    assert kappa(Counter(choices)) == pytest.approx(0.4)


@pytest.mark.parametrize("seed", range(10))
def test_kappa_matches_scikit_learn(seed):
    chance = random.Random(seed)
    first = chance.choices("abcd", (8, 4, 2, 1), k=60)
    second = [label if chance.random() < seed / 10 else chance.choice("abce") for label in first]
    assert kappa(Counter(zip(first, second, strict=True))) == pytest.approx(cohen_kappa_score(first, second))


def test_tagging_different_words_agrees_on_the_message_but_not_the_word(text):
    one, two = (Tag(0, 3, Label.AMOUNT),), (Tag(4, 7, Label.AMOUNT),)
    given = [(one, one)] * 6 + [(one, two)] * 2 + [(one, ())] * 2 + [((), ())] * 10
    found, _ = rows([(text(0, tags=a), text(0, tags=b)) for a, b in given], "tag-agreement")
    # Messages: 18 of 20 agree, and chance is (10 * 8 + 10 * 12) / 400.
    # Words: 74 of 80 agree, and chance is (10 * 8 + 70 * 72) / 6400 = .8.
    assert found["amount"] == found["measurability"] == pytest.approx((10, 0.8, 0.625))


def test_two_slots_of_one_attribute_agree_on_the_attribute_alone(text):
    amount, distance = (Tag(0, 3, Label.AMOUNT),), (Tag(0, 3, Label.DISTANCE),)
    given = [(amount, distance)] * 10 + [((), ())] * 10
    found, missing = rows([(text(0, tags=a), text(0, tags=b)) for a, b in given], "tag-agreement")
    assert found["measurability"][1:] == (1, 1)
    assert found["amount"][1:] == (0, 0)
    assert "score (0)" in missing


def test_relations_are_compared_only_where_the_links_agree(text):
    given = [
        *[("1", "answer", "1", "answer")] * 12,
        *[("1", "answer", "1", "accept")] * 4,
        *[("1", "accept", "1", "accept")] * 4,
        *[(None, "other", None, "other")] * 4,
        *[("1", "answer", "2", "answer")] * 6,
    ]
    pairs = [(text(9, link=a, relation=r), text(9, link=b, relation=s)) for a, r, b, s in given]
    found, _ = rows(pairs, "link-agreement")
    assert found["links"] == (30, 24 / 30, None)
    # Chance is (16 * 12 + 4 * 8 + 4 * 4) / 576 = 5/12, so kappa is (10/12 - 5/12) / (7/12).
    assert found["relations, where links agree"] == pytest.approx((24, 20 / 24, 5 / 7))
    assert found["link and relation"] == (30, 20 / 30, None)


def test_a_label_that_only_one_person_gave_is_no_disagreement(text):
    pairs = [(text(n, activation=n % 2), text(n, activation=n % 2)) for n in range(20)]
    pairs += [(text(n, activation=1), text(n)) for n in range(20)]
    assert rows(pairs, "message-agreement")[0] == {"activation": (20, 1, 1)}


def test_too_few_labels_give_no_number(text):
    reports = agreement([(text(n, activation=n % 2), text(n, activation=0)) for n in range(19)])
    assert not any(report.rows for report in reports)
    assert "activation of at least 20 messages. So far: 19." in " ".join(reports[0].missing)


def test_one_value_throughout_has_no_kappa(text):
    found, missing = rows([(text(0, flag=None), text(0, flag=None))] * 20, "message-agreement")
    assert found["flag"] == (20, 1, None)
    assert "more than one value" in missing
