import json
import shutil
import subprocess
import sys

import pytest

from bot.errors import UserError
from bot.language.activation import Example
from bot.language.activation.examples import load_examples
from bot.language.dialogues import dialogue_files
from bot.research.evaluation import OPAQUE, evaluate, summarise
from bot.research.evaluation_report import draw_curves, price_of_explaining, tables

TRUTH = [-1, -1, 0, 0, 0, 1]
GUESSES = [
    (-1, [0.8, 0.1, 0.1]),
    (0, [0.3, 0.6, 0.1]),
    (0, [0.3, 0.5, 0.2]),
    (-1, [0.5, 0.4, 0.1]),
    (0, [0.1, 0.7, 0.2]),
    (1, [0.1, 0.2, 0.7]),
]


def run(*arguments):
    command = [sys.executable, "-m", "bot", "evaluate", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True)


def test_the_statistics_match_an_example_worked_on_paper():
    result = summarise("tree", TRUTH, GUESSES)
    assert result.confusion == [[1, 1, 0], [1, 2, 0], [0, 0, 1]]
    assert result.accuracy == pytest.approx(4 / 6)
    assert result.macro_f1 == pytest.approx((1 / 2 + 2 / 3 + 1) / 3)
    # Of the 8 pairs of a negative and another text, the negative scores higher in 6 and ties in 1.
    assert result.curves[-1].c_statistic == pytest.approx(6.5 / 8)
    assert result.curves[0].c_statistic == pytest.approx(7 / 9)


def test_the_papers_matrix_gives_the_papers_figures():
    matrix = {-1: (411, 94, 176), 0: (99, 7766, 564), 1: (1223, 3871, 11619)}
    pairs = [(true, read - 1) for true, row in matrix.items() for read, n in enumerate(row) for _ in range(n)]
    result = summarise("ExTRA", [true for true, _ in pairs], [(read, [0, 0, 0]) for _, read in pairs])
    assert [round(recall, 3) for recall in result.recalls.values()] == [0.604, 0.921, 0.695]


def test_no_patient_is_read_by_a_model_that_learnt_from_them():
    """Each patient's level goes with a word that only they use, so only a leak could reveal it."""
    words = {-1: ("walrus", "copper"), 0: ("violin", "tundra"), 1: ("pebble", "saffron")}
    patients = [
        [Example(f"{word} {word} {number}", level) for number in range(30)]
        for level, pair in words.items()
        for word in pair
    ]
    results = evaluate(patients, load_examples()[::6], folds=2)
    assert [result.model for result in results][::2] == ["tree", OPAQUE]
    assert all(result.accuracy < 0.7 for result in results)


def test_too_few_labels_are_named_instead_of_scored():
    patients = [[Example("fine", 0)] * 12, [Example("did it", 1)] * 12 + [Example("no", -1)], []]
    with pytest.raises(UserError, match=r"5 patients.*there are 2.*10 negative texts \(there are 1\)\.$"):
        evaluate(patients, [], folds=5)


def test_results_are_shown_as_tables_and_a_picture(tmp_path):
    results = [summarise(name, TRUTH, GUESSES) for name in ("first", "second", "third")]
    assert "Confusion matrix: second" in [table.title for table in tables(results)]
    draw_curves(results, tmp_path / "roc.svg")
    assert "third (C = 0.81)" in (tmp_path / "roc.svg").read_text()
    with pytest.raises(UserError, match="cannot be written"):
        draw_curves(results, tmp_path / "nowhere" / "roc.svg")


def test_the_price_of_explaining_is_the_gap_in_macro_f1():
    perfect = [(level, [0, 0, 0]) for level in TRUTH]
    behind = [summarise("tree", TRUTH, GUESSES), summarise(OPAQUE, TRUTH, perfect)]
    ahead = [summarise("tree", TRUTH, perfect), summarise(OPAQUE, TRUTH, GUESSES)]
    assert price_of_explaining(behind) == "Explaining costs 0.28 of macro F1."
    assert "costs nothing" in price_of_explaining(ahead)


def test_the_command_scores_a_folder_of_transcripts(tmp_path):
    for path in dialogue_files()[:12]:
        shutil.copy(path, tmp_path)
    results = [json.loads(line) for line in run(tmp_path, "--folds", 2, "--json").stdout.splitlines()]
    tree, paper_only, opaque = results
    assert tree["macro_f1"] > paper_only["macro_f1"]
    assert min(curve["c_statistic"] for curve in opaque["curves"].values()) > 0.7


def test_the_command_says_what_an_empty_folder_lacks(tmp_path):
    finished = run(tmp_path)
    assert (finished.returncode, finished.stdout) == (1, "")
    assert "Too few activation labels" in finished.stderr
