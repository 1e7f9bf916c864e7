import re
from html import unescape
from urllib.parse import parse_qs, urlsplit

import pytest

from bot.language.activation import load_activation
from bot.research.files import read_conversation
from bot.research.labels import Kind
from bot.store.tables import activations, conversations, corrections, guesses

WEEK = [
    ("coach", "What is your goal this week?"),
    ("patient", "5000 steps <b>daily</b>"),
    ("coach", "How sure are you, from 1 to 10?"),
    ("patient", "8"),
]
TRANSCRIPT = "speaker,utterance,time\n" + "".join(
    f'{speaker},"{words}",2027-03-{1 + 7 * week:02} 09:0{minute}\n'
    for week in range(5)
    for minute, (speaker, words) in enumerate(WEEK)
)


def upload(browser, content=TRANSCRIPT, name="coach.csv"):
    return browser.post("/research/transcripts", files={"file": (name, content)})


@pytest.fixture
def transcript(office):
    return upload(office.owner).headers["location"]


def downloaded(browser, transcript):
    return read_conversation(browser.get(f"{transcript}/labels.csv").content, "labels.csv")


def test_an_upload_is_labelled_and_its_words_stay_text(office, transcript):
    assert "<b>daily</b>" not in office.owner.get(transcript).text
    assert re.search(
        r"Answer to 1 \d+% sure of the (phase|tags|link|relation) ", office.owner.read(transcript)
    )
    answer = downloaded(office.owner, transcript)[1]
    assert (answer.labels[Kind.LINK], answer.labels[Kind.RELATION]) == ("0", "answer")
    assert answer.pieces()[0][0] == "5000 steps"
    assert upload(office.owner).headers["location"] == transcript


def test_a_bad_upload_says_why_and_stores_nothing(office):
    response = upload(office.owner, TRANSCRIPT.replace("patient", "nurse", 1))
    assert response.status_code == 422
    assert "row 3: the speaker is 'nurse'" in office.owner.words(response)
    assert not office.rows(conversations)


def test_a_transcript_is_closed_to_others_until_it_is_shared(office, transcript):
    for path in (transcript, f"{transcript}/labels.csv", f"{transcript}/message?message=1"):
        assert office.teammate.get(path).status_code == 404
    for action in ("message", "share", "delete"):
        fields = {"message": "1", "activation": "1", "colleague": office.teammate.id}
        assert office.teammate.post(f"{transcript}/{action}", **fields).status_code == 404
    assert (office.teammate.id, "was refused", None) in office.audited()
    for path in ("/research", "/research/conversations"):
        assert "coach.csv" not in office.teammate.read(path)
        assert "coach.csv" in office.admin.read(path)
    office.owner.post(f"{transcript}/share", colleague=office.teammate.id)
    assert "coach.csv" in office.teammate.read(transcript)
    assert (office.teammate.id, "viewed labels", None) in office.audited()


def test_a_patients_conversation_follows_the_patients_access_rule(office):
    (message_id,) = office.rated("6000 steps")
    address = office.owner.post(f"/research/patients/{office.patient_id}/label").headers["location"]
    assert "6000 steps" in office.owner.read(address)
    assert (office.owner.id, "viewed labels", office.patient_id) in office.audited()
    assert office.teammate.get(address).status_code == 404
    assert office.teammate.get(f"/research/transcripts/{office.rows(conversations)[0].id}").status_code == 404
    assert office.teammate.post(f"/messages/{message_id}/correct", activation="1").status_code == 404
    assert "6000" not in office.teammate.read("/research")


def test_the_queue_leads_from_the_least_certain_message_to_the_next(office, transcript):
    doubted = sorted(
        office.rows(guesses, guesses.c.kind == "link"), key=lambda row: (row.certainty, row.message)
    )
    link = re.search(r'href="([^"]*/message\?[^"]*)"', office.owner.get("/research?kind=link").text)[1]
    query = {name: value for name, (value,) in parse_qs(urlsplit(unescape(link)).query).items()}
    assert query["message"] == doubted[0].message
    saved = office.owner.post(f"{transcript}/message", link="none", relation="other", **query)
    assert f"message={doubted[1].message}&" in saved.headers["location"]


def test_every_label_can_be_corrected_and_a_colleague_does_not_see_it(office, transcript):
    tag = {"tags": 1, "start-0": 0, "end-0": 4, "label-0": "distance", "status-0": "previous"}
    given = {
        "phase": "gi.refining",
        "link": "to:1",
        "relation": "correction",
        "activation": -1,
        "flag": "quit",
    }
    before = downloaded(office.admin, transcript)
    office.owner.post(f"{transcript}/message", message="5", **tag, **given)
    labels = downloaded(office.owner, transcript)[5].labels
    assert [labels[Kind(kind)] for kind in given] == ["gi.refining", "1", "correction", -1, "quit"]
    assert [(t.end, t.label, t.status) for t in labels[Kind.TAGS]] == [(4, "distance", "previous")]
    assert downloaded(office.admin, transcript) == before


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"link": "to:3"}, "only reply to an earlier one"),
        ({"link": "to:0", "relation": "correction"}, "must be one of: accept"),
        ({"phase": "lunch"}, "from its list"),
        (
            {"tags": 1, "label-0": "amount", "status-0": "current", "start-0": 0, "end-0": 99},
            "must mark words",
        ),
    ],
)
def test_an_impossible_label_is_refused_on_the_form(office, transcript, fields, cause):
    response = office.owner.post(f"{transcript}/message", message="1", **fields)
    assert (response.status_code, cause in office.owner.words(response)) == (422, True)
    assert not office.rows(corrections)


def test_agreement_waits_for_a_second_person(office, transcript):
    def rate(browser, phases):
        for number, phase in enumerate(phases):
            browser.post(f"{transcript}/message", message=number, phase=phase)

    rate(office.owner, ["gs.refining"] * 10 + ["gi.refining"] * 10)
    assert "only Olive Owner has" in office.owner.read("/research/agreement")
    rate(office.admin, ["gs.refining"] * 8 + ["gi.refining"] * 12)
    assert "phase 20 0.90 0.80" in office.owner.read("/research/agreement")
    rate(office.admin, ["gi.refining"])
    assert "phase 20 0.85 0.70" in office.owner.read("/research/agreement")
    assert "No one has yet" in office.teammate.read("/research/agreement")


def test_statistics_are_plotted_from_what_the_viewer_may_see(office, transcript):
    assert "1 1 2.00 2.00 4.00" in office.owner.read("/research/statistics")
    assert office.owner.get("/research/statistics/transitions.png").content.startswith(b"\x89PNG")
    assert office.teammate.get("/research/statistics/transitions.png").status_code == 404


def test_a_plot_follows_a_correction_and_goes_with_its_transcript(office, transcript):
    plot = "/research/statistics/transitions.png"
    office.owner.get("/research/statistics")
    before = office.owner.get(plot).content
    office.owner.post(f"{transcript}/message", message="1", phase="gi.solve_barrier")
    assert office.owner.get(plot).content != before
    office.owner.post(f"{transcript}/delete")
    assert office.owner.get(plot).status_code == 404


def test_deleting_a_transcript_deletes_its_labels(office, transcript):
    office.owner.post(f"{transcript}/message", message="1", activation=1)
    office.owner.post(f"{transcript}/delete")
    assert not [*office.rows(conversations), *office.rows(guesses), *office.rows(corrections)]


def test_the_tree_is_drawn_whole(office):
    page = office.owner.get("/research/tree").text
    assert page.count('class="node leaf') == len(list(load_activation().tree.leaves()))


def test_a_coach_sees_why_and_corrects_it_with_one_click(office):
    first, _ = office.rated("i give up, i never get it done", "whats the point, nothing ever changes")
    page = f"/patients/{office.patient_id}"
    assert office.rows(activations)[0].reason in office.owner.read(page)
    assert "turned negative" in office.owner.read("/")
    office.owner.post(f"/messages/{first}/correct", activation=0)
    office.owner.post(f"/messages/{first}/correct", flag="distress")
    words = office.owner.read(page)
    assert "Olive Owner corrected it to neutral" in words
    assert "Corrected to distress" in words
    assert "turned negative" not in office.owner.read("/")
    assert (office.owner.id, "corrected labels", office.patient_id) in office.audited()
