import html
import re

from bot.store.tables import patients

TABLE = (
    "Name;Mobile;Time zone;Consented\nAna Diaz;312 555 0120;Central;2027-01-01\nBo Li;312-555-0121;Pacific;\n"
)


def names(browser, query=""):
    return [
        html.unescape(n)
        for n in re.findall(r'class="name"[^>]*>([^<]*)', browser.get(f"/patients?{query}").text)
    ]


def test_encrypted_names_numbers_and_charts_are_searched_and_sorted(office):
    office.enrol("José O'Neil", "+13125550142", chart_number="MRN-77")
    office.enrol("ana Zed", "+13125550143", consented=None)
    assert names(office.owner) == ["ana Zed", "José O'Neil", "Pat Example"]
    assert names(office.owner, "sort=-name")[0] == "Pat Example"
    for words in ("jose", "ONEIL, José", "(312) 555-0142", "0142", "mrn77"):
        assert names(office.owner, f"q={words}") == ["José O'Neil"]
    assert names(office.owner, "status=invited") == ["ana Zed"]
    assert "No one matches" in office.owner.read("/patients?q=nobody")


def test_patients_with_no_value_sort_last_either_way(practice):
    practice.enrol("Ana New", "+13125550143")
    for key in ("goal", "-goal", "progress", "-week", "contact"):
        assert names(practice.owner, f"sort={key}") == ["Pat Example", "Ana New"]
    assert "5,000 steps a day on Mon, Wed and Fri 0 of 3 days" in practice.owner.read("/patients")


def test_coaches_are_assigned_to_those_ticked_or_to_all_who_match(office):
    ids = [office.enrol(f"Bulk {n}", f"+131255501{n}") for n in range(10, 65)]
    office.admin.post("/patients/assign", patient=ids[:2], new_coach=office.teammate.id)
    assert names(office.teammate) == ["Bulk 10", "Bulk 11"]
    office.admin.post("/patients/assign", q="bulk", everyone="1", new_coach=office.teammate.id)
    assert (names(office.owner), len(names(office.teammate, "page=2"))) == (["Pat Example"], 5)


def test_a_refused_enrolment_keeps_what_was_typed_and_a_coach_enrols_their_own(office):
    typed = {"name": "Ana Diaz", "phone": "555", "timezone": "Central", "coach": office.owner.id}
    refused = office.teammate.post("/patients/new", **typed).text
    assert "is not a phone number" in refused and 'value="Ana Diaz"' in refused
    office.teammate.post("/patients/new", **typed | {"phone": "312 555 0120"})
    assert names(office.teammate) == ["Ana Diaz"]


def test_a_table_is_previewed_before_anyone_is_enrolled(office):
    preview = office.owner.post("/patients/preview", files={"table": ("list.csv", TABLE)})
    assert "list.csv has 2 new patients" in preview.text
    assert len(office.rows(patients)) == 1
    content = re.search(r'name="content" value="([^"]*)"', preview.text)[1]
    for _ in range(2):
        office.owner.post("/patients/import", content=content, filename="list.csv")
    assert names(office.owner) == ["Ana Diaz", "Bo Li", "Pat Example"]


def test_a_faulty_or_oversized_table_enrols_no_one(office):
    for table, status, cause in (
        (TABLE + "Cy;12;Central;\n", 422, "row 4"),
        ("x" * 2_100_000, 422, "up to 2 MB"),
    ):
        response = office.owner.post("/patients/preview", files={"table": ("list.csv", table)})
        assert (response.status_code, cause in response.text) == (status, True)
    assert office.owner.post("/patients/new", name="x" * 150_000).status_code == 413
    assert len(office.rows(patients)) == 1


def test_a_table_cannot_change_another_coachs_patient(office):
    office.enrol("Ana Diaz", "+13125550120", consented=None)
    response = office.teammate.post("/patients/preview", files={"table": ("list.csv", TABLE)})
    assert "Another patient already has the number" in response.text
