import json
import subprocess
import sys
from dataclasses import asdict

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.language.activation import (
    LEVEL_NAMES,
    Branch,
    Example,
    Interaction,
    Model,
    Node,
    activation,
    load_activation,
)
from bot.language.activation.examples import load_examples
from bot.language.activation.features import FEATURES, PAPER_FEATURES
from bot.language.activation.model import CLINIC_WEIGHT, fit_model
from bot.language.activation.tree import grow


@pytest.mark.parametrize(
    ("text", "level", "interaction"),
    [
        ("I'm going to walk the mall with Pat tomorrow", 1, Interaction.ACTION_PLANNING),
        ("Got 7,100 steps in today!", 1, Interaction.NOTICING_CHANGE),
        ("Missed Thursday, so I'll walk on Saturday instead", 1, Interaction.ACTION_PLANNING),
        ("4500 steps", 0, Interaction.ACTION_PLANNING),
        ("ok thank you", 0, Interaction.STRUCTURING),
        ("how many weeks are left?", 0, Interaction.INFORMATION_DISCUSSION),
        ("I didn't walk at all this week", -1, Interaction.NOTICING_CHANGE),
        ("I'm useless at this, why even try", -1, Interaction.EVALUATION),
        ("I'm always too tired and there's never any time", -1, Interaction.PROBLEM_DESCRIPTION),
    ],
)
def test_a_text_gets_its_level_and_interaction_type(text, level, interaction):
    found = activation(text)
    assert (found.level, found.interaction) == (level, interaction)
    assert found.reason.startswith(f"{LEVEL_NAMES[level].capitalize()}, because it ")


def test_the_words_behind_a_label_are_marked():
    text = "Hello there Sam, I failed again"
    marked = " ".join(text[start:end] for start, end in activation(text).spans)
    assert "failed" in marked
    assert "Hello" not in marked


def test_the_reason_names_the_tests_on_the_path_and_no_others():
    def leaf(level):
        return Node({-1: 0, 0: 0, 1: 0} | {level: 7}, level)

    def asks(feature, no, yes):
        return Node({}, 0, feature, branches=(Branch("no", (0,), no), Branch("yes", (1,), yes)))

    model = Model(load_activation().reader, asks("absolute", leaf(0), asks("profanity", leaf(1), leaf(-1))))
    found = model.read("Damn, it NEVER works")
    assert found.reason == "Negative, because it uses absolute words, and uses swear words."
    assert (found.spans, found.certainty) == (((0, 4), (9, 14)), 0.8)
    assert model.read("damn").reason == "Neutral, because it uses no absolute words."


@settings(max_examples=80, derandomize=True, deadline=None)
@given(st.text(max_size=80) | st.text("I'm never İß 5,000k😀\u200b", max_size=30))
def test_any_text_gets_a_label_with_spans_inside_it(text):
    found = activation(text)
    edges = [0, *(edge for span in found.spans for edge in span), len(text)]
    assert edges == sorted(edges)
    assert 0 < found.certainty < 1


def test_chaid_merges_answers_that_behave_alike_and_places_unseen_ones():
    features = {name: PAPER_FEATURES[name] for name in ("absolute", "length")}
    answers = np.array([(row // 3 % 2, row % 3) for row in range(300)])
    tree = grow(
        features, answers, [int((length == 2) != (row % 10 == 0)) for row, (_, length) in enumerate(answers)]
    )
    assert tree.feature == "length"
    assert [(branch.label, branch.node.level) for branch in tree.branches] == [
        ("very short or short", 0),
        ("medium or long", 1),
    ]


def test_the_tree_is_plain_data_with_a_branch_for_every_answer():
    def check(node):
        if node["feature"]:
            answers = sorted(answer for branch in node["branches"] for answer in branch["answers"])
            assert answers == list(range(len(FEATURES[node["feature"]].answers)))
        return 1 + sum(check(branch["node"]) for branch in node["branches"])

    assert check(json.loads(json.dumps(asdict(load_activation().tree)))) > 3


def test_corrections_change_how_similar_texts_are_read():
    examples = load_examples()[::2]
    corrections = [
        Example(f"{start} a porch day", 1, weight=CLINIC_WEIGHT)
        for start in ("its", "just", "had", "was", "only")
    ]
    assert fit_model(examples).read("today is a porch day").level != 1
    assert fit_model(examples + corrections).read("today is a porch day").level == 1


def test_a_level_outside_the_scale_is_refused():
    with pytest.raises(ValueError, match="not 2"):
        Example("great", 2)


def test_reading_a_text_loads_neither_chaid_nor_rasa():
    load_activation()
    code = "import sys; from bot.language.activation import activation; activation('hi'); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout
    assert {"CHAID", "rasa", "tensorflow"}.isdisjoint(loaded.split())
