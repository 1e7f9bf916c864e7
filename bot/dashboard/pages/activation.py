"""Correcting a text's flag or activation where it stands, and the tree that gave the activation."""

from starlette.responses import Response

from bot.dashboard.label_form import labels_given
from bot.dashboard.routing import Pages
from bot.dashboard.visit import Visit
from bot.language.activation import LEVEL_NAMES, load_activation
from bot.research.corrections import correct, source_of_patient

pages = Pages()


@pages.post("/messages/{message_id:int}/correct", audit=None)
def correct_message(visit: Visit) -> Response:
    labels = {str(visit.params["message_id"]): labels_given(visit)}
    correct(visit.tx, visit.user.id, source_of_patient(visit.tx, visit.patient_id), labels)
    return visit.done("Corrected. No alert, hold or goal has changed.")


@pages.get("/research/tree", audit=None)
def show_tree(visit: Visit) -> Response:
    return visit.render("research/tree.html", tree=load_activation().tree, levels=LEVEL_NAMES)
