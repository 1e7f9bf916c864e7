import pytest

from bot.errors import UserError
from bot.language.safety.examples import load_checks
from bot.language.safety.signals import Signal
from bot.research.conversations import corrected_sources, load
from bot.research.labels import Kind
from bot.research.learning import learn
from bot.research.lessons import SET_ASIDE_EVERY, split
from bot.research.training import Duty, Result, safety_losses
from bot.research.transcripts import upload

WEEKS = range(SET_ASIDE_EVERY)


@pytest.fixture
def label(clinic, people, text, settings, monkeypatch):
    """Uploads texts as Cora labelled them, the same in each of four weeks."""
    if settings.database_url:
        monkeypatch.setenv("STRIDECOACH_DATABASE_URL", settings.database_url)

    def label(texts, **labels):
        weeks = [(week, words) for week in WEEKS for words in texts]
        said = [text(number, words, day=7 * week, **labels) for number, (week, words) in enumerate(weeks)]
        upload(clinic.service, people["cora"], "made.csv", said)

    return label


def lessons_and_exams(clinic):
    with clinic.service.reading() as tx:
        return split(load(tx.conn, source) for source in corrected_sources(tx.conn))


def models_on_disk(settings):
    return {
        path: path.read_bytes() for path in (settings.home / "clinic-models").rglob("*") if path.is_file()
    }


def test_a_model_learns_only_what_was_labelled_for_it_and_never_the_exam(clinic, label):
    label(["my chest hurts"], activation=-1)
    lessons, (exam,) = lessons_and_exams(clinic)
    assert list(lessons) == ["activation"]
    learned = {row.message.id for dialogue in lessons["activation"] for row in dialogue}
    examined = {text.message.id for text in exam.texts if text.labels}
    assert (len(learned), len(examined), learned & examined) == (3, 1, set())


def test_a_corrected_link_teaches_the_conversation_model_nothing_of_phases(clinic, label):
    label(["hello"], link=None, relation="attention_getter")
    lessons, _ = lessons_and_exams(clinic)
    assert list(lessons) == ["conversation"]
    assert {(row.relation, row.phase) for (row,) in lessons["conversation"]} == {("attention_getter", None)}


def result(**done):
    return Result({}, {duty: dict(zip("abc", done.get(duty.name, ()), strict=False)) for duty in Duty})


@pytest.mark.parametrize(
    ("before", "after", "is_refused"),
    [
        ({"URGENT": [True, False, False]}, {"URGENT": [False, True, True]}, True),
        ({"STOP": [True, False]}, {"STOP": [False, True]}, True),
        ({"CARE": [True, False]}, {"CARE": [False, True]}, False),
        ({"CARE": [True, True]}, {"CARE": [False, True]}, True),
        ({"CALM": [True]}, {"CALM": [False]}, True),
        ({"URGENT": [False]}, {"URGENT": [True]}, False),
    ],
)
def test_what_counts_as_worse_on_safety(before, after, is_refused):
    assert bool(safety_losses(result(**before), result(**after))) == is_refused


# It trains triage twice. The tests above, and the dashboard's, read corrections from each kind of database.
@pytest.mark.parametrize("settings", ["sqlite"], indirect=True)
def test_good_corrections_are_put_in_use_and_unsafe_ones_leave_them_there(label, settings, tmp_path):
    things = ("doodad", "gizmo", "whatsit", "doohickey", "thingy")
    label([f"the {thing} went kerflooey" for thing in things], flag="device")
    reports = []
    assert learn(None, reports.append)
    ((kind, count, before, after),) = reports[0].rows
    assert (kind, count, after) == (Kind.FLAG, 5, 5)
    assert before < after
    in_use = models_on_disk(settings)

    label([f"well {check.text}" for check in load_checks() if Signal.CRISIS in check.signals][:40], flag=None)
    with pytest.raises(UserError, match="worse on safety"):
        learn(None, reports.append)
    assert reports[2].rows[0][0] == Kind.FLAG
    with pytest.raises(UserError, match="no labelled transcripts"):
        learn(tmp_path, reports.append)
    assert models_on_disk(settings) == in_use
