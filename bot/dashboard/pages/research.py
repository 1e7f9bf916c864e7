"""The Research area: the labels that most need a look, and the conversations under study."""

from starlette.responses import Response

from bot.dashboard.queries import research
from bot.dashboard.routing import Pages
from bot.dashboard.sheets import sheet_of
from bot.dashboard.visit import Visit
from bot.errors import UserError
from bot.research import transcripts
from bot.research.conversations import load
from bot.research.files import read_conversation
from bot.research.labels import Kind
from bot.store.tables import guesses

QUEUE_LENGTH = 20
MAX_UPLOAD_BYTES = 2_000_000
MAX_NAME_LENGTH = 120
KINDS = {Kind.TAGS: "Tags", Kind.PHASE: "Phases", Kind.LINK: "Reply links", Kind.RELATION: "Relations"}

pages = Pages()


@pages.get("/research", audit="viewed least certain labels")
def show_queue(visit: Visit) -> Response:
    kind = next((kind for kind in KINDS if kind == visit.text("kind")), None)
    doubts = research.doubts(visit.tx, visit.user, QUEUE_LENGTH, *([guesses.c.kind == kind] if kind else []))
    sources = dict.fromkeys(doubt.conversation.source for doubt in doubts)
    texts = {source: {t.message.id: t for t in load(visit.tx.conn, source).guessed} for source in sources}
    visit.saw(source.patient_id for source in sources if source.patient_id)
    visit.detail = f"{visit.detail}; conversations {', '.join(str(source.id) for source in sources)}"
    rows = [
        (doubt, text)
        for doubt in doubts
        if (text := texts[doubt.conversation.source].get(doubt.message)) is not None
    ]
    return visit.render("research/queue.html", rows=rows, kinds=KINDS, kind=kind)


@pages.get("/research/conversations", audit="viewed research conversations")
def show_conversations(visit: Visit) -> Response:
    sheet = sheet_of(research.listed(visit.tx, visit.user), visit.number("page"))
    visit.saw(row.source.patient_id for row in sheet.rows if row.source.patient_id)
    return visit.render(
        "research/conversations.html",
        sheet=sheet,
        labelled=research.messages_labelled(visit.tx, [row.source.id for row in sheet.rows]),
        max_messages=transcripts.MAX_MESSAGES,
    )


@pages.post(
    "/research/transcripts", audit=None, form_on=show_conversations, is_slow=True, max_bytes=MAX_UPLOAD_BYTES
)
def upload_transcript(visit: Visit) -> Response:
    file, *others = visit.files("file")
    if others:
        raise UserError("Upload one transcript at a time.")
    name = (file.filename or "")[-MAX_NAME_LENGTH:]
    conversation = read_conversation(file.file.read(), name, visit.date_order)
    source = transcripts.upload(visit.site.service, visit.user.id, name, conversation)
    return visit.done("The transcript is labelled.", research.Listed(source, name).address)


@pages.post("/research/patients/{patient_id:int}/label", audit=None, is_slow=True)
def label_patient(visit: Visit) -> Response:
    source = transcripts.label_patient(visit.site.service, visit.user.id, visit.patient_id)
    return visit.done("The conversation is labelled.", research.Listed(source, "").address)
