"""One conversation in the Research area, a patient's or a transcript, and correcting its labels.

Each person sees the models' labels and their own, never a colleague's, or their agreement would mean nothing.
"""

from itertools import takewhile
from urllib.parse import urlencode

from sqlalchemy import select
from starlette.exceptions import HTTPException
from starlette.responses import Response

from bot.dashboard import label_form
from bot.dashboard.access import MAX_ID, NotTheirsError
from bot.dashboard.queries import research
from bot.dashboard.queries.research import Listed
from bot.dashboard.routing import Pages
from bot.dashboard.sheets import sheet_of
from bot.dashboard.visit import Visit, download
from bot.errors import UserError
from bot.language.conversation.links import REACH
from bot.research import transcripts
from bot.research.conversations import Stored, load
from bot.research.corrections import correct
from bot.research.files import table_lines
from bot.research.labels import Conversation, Kind
from bot.store.tables import conversations, guesses, transcript_readers

SPARE_TAG_ROWS = 3
_PATIENT = "/research/patients/{patient_id:int}"
_TRANSCRIPT = "/research/transcripts/{conversation_id:int}"
_PLAIN = ("conversation_id",)  # checked by `_conversation`

pages = Pages()


def show_conversation(visit: Visit) -> Response:
    conversation, stored, texts = _open(visit)
    own = stored.by_person.get(visit.user.id, {})
    doubts: dict[str, tuple[float, Kind]] = {}
    for (message, kind), certainty in stored.certainty.items():
        if kind not in own.get(message, {}):
            doubts[message] = min((certainty, kind), doubts.get(message, (certainty, kind)))
    by_doubt = visit.text("order") == "doubt"
    least = {message: certainty for message, (certainty, _) in doubts.items()}
    ordered = sorted(texts, key=lambda text: least.get(text.message.id, 2)) if by_doubt else texts
    shared = select(transcript_readers.c.staff_id).filter_by(conversation_id=conversation.source.id)
    readers = visit.tx.conn.scalars(shared).all()
    return visit.render(
        "research/conversation.html",
        conversation=conversation,
        sheet=sheet_of(ordered, visit.number("page")),
        numbers={text.message.id: number for number, text in enumerate(texts, 1)},
        own=own,
        doubts=doubts,
        by_doubt=by_doubt,
        readers=readers,
        others=[(row.id, row.name) for row in visit.user.colleagues if row.id not in readers],
    )


def show_message(visit: Visit) -> Response:
    conversation, stored, texts = _open(visit)
    at = _place(visit, texts)
    text = texts[at]
    tags = text.labels.get(Kind.TAGS, ())
    own = stored.by_person.get(visit.user.id, {}).get(text.message.id, {})
    return visit.render(
        "research/message.html",
        conversation=conversation,
        text=text,
        number=at + 1,
        earlier=list(enumerate(texts[:at], 1)),
        reach=REACH,
        own=own,
        certainty={
            kind: None if kind in own else stored.certainty.get((text.message.id, kind)) for kind in Kind
        },
        tag_rows=[*tags, *[None] * SPARE_TAG_ROWS],
        choices=label_form.Choices(text),
        run=len(_run_after(texts, at)),
    )


def save_message(visit: Visit) -> Response:
    conversation, _, texts = _open(visit)
    at, given = _place(visit, texts), label_form.labels_given(visit)
    labels = {texts[at].message.id: given}
    if visit.text("whole_run") and Kind.PHASE in given:
        labels |= {text.message.id: {Kind.PHASE: given[Kind.PHASE]} for text in _run_after(texts, at)}
    correct(visit.tx, visit.user.id, conversation.source, labels)
    return visit.done("Saved.", _next_address(visit, conversation, texts[at + 1 :]))


for _path, _options in ((_PATIENT, {}), (_TRANSCRIPT, {"plain": _PLAIN})):
    pages.get(_path, audit="viewed labels", **_options)(show_conversation)
    _form = pages.get(f"{_path}/message", audit="viewed labels", **_options)(show_message)
    pages.post(f"{_path}/message", audit=None, form_on=_form, **_options)(save_message)


@pages.get(f"{_TRANSCRIPT}/labels.csv", audit="downloaded transcript", plain=_PLAIN)
def download_transcript(visit: Visit) -> Response:
    conversation, _, texts = _open(visit)
    content = "".join(table_lines(texts)).encode("utf-8-sig")
    return download(f"transcript-{conversation.source.id}.csv", content, "text/csv")


@pages.post(f"{_TRANSCRIPT}/share", audit=None, plain=_PLAIN)
def share_transcript(visit: Visit) -> Response:
    source = _conversation(visit).source
    if not (colleague := visit.colleague("colleague")):
        raise UserError("Choose someone from the list.")
    transcripts.share(visit.tx, visit.user.id, source, colleague)
    return visit.done("Shared.")


@pages.post(f"{_TRANSCRIPT}/delete", audit=None, plain=_PLAIN)
def delete_transcript(visit: Visit) -> Response:
    transcripts.remove(visit.tx, visit.user.id, _conversation(visit).source)
    return visit.done("The transcript and its labels are deleted.", "/research/conversations")


def _conversation(visit: Visit) -> Listed:
    """The gate has checked a patient. A transcript is checked here."""
    if visit.subject:
        which = [conversations.c.patient_id == visit.subject]
    else:
        number = min(visit.params["conversation_id"], MAX_ID)
        which = [conversations.c.id == number, conversations.c.patient_id.is_(None)]
    if found := research.listed(visit.tx, visit.user, *which):
        visit.detail = f"conversation {found[0].source.id}"
        return found[0]
    raise (
        NotTheirsError(None)
        if visit.tx.conn.scalar(select(conversations.c.id).where(*which))
        else HTTPException(404)
    )


def _open(visit: Visit) -> tuple[Listed, Stored, Conversation]:
    conversation = _conversation(visit)
    stored = load(visit.tx.conn, conversation.source)
    return conversation, stored, stored.with_labels(stored.by_person.get(visit.user.id, {}))


def _place(visit: Visit, texts: Conversation) -> int:
    for at, text in enumerate(texts):
        if text.message.id == visit.text("message"):
            return at
    raise HTTPException(404)


def _run_after(texts: Conversation, at: int) -> Conversation:
    """The messages that follow in the same phase."""
    phase = texts[at].labels.get(Kind.PHASE)
    return list(takewhile(lambda text: text.labels.get(Kind.PHASE) is phase, texts[at + 1 :]))


def _next_address(visit: Visit, conversation: Listed, later: Conversation) -> str:
    """The next message in the order in which the person has been working."""
    order, kind = visit.text("order"), next((kind for kind in Kind if kind == visit.text("kind")), None)
    if order in ("queue", "doubt"):
        narrowed = [conversations.c.id == conversation.source.id] if order == "doubt" else []
        narrowed += [guesses.c.kind == kind] if kind else []
        following = [(d.conversation, d.message) for d in research.doubts(visit.tx, visit.user, 1, *narrowed)]
    else:
        following = [(conversation, text.message.id) for text in later[:1]]
    if not following:
        return "/research" if order == "queue" else conversation.address
    where, message = following[0]
    return f"{where.address}/message?{urlencode({'message': message, 'order': order, 'kind': kind or ''})}"
