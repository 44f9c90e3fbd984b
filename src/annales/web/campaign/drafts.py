"""An order being put together, by typing, by clicking the board or with the controls."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from annales.atlas.campaign import colour
from annales.mithridates import orders as language
from annales.mithridates.model.orders import Order
from annales.mithridates.orders import Reach, Reading
from annales.mithridates.view import View
from annales.web.campaign.replay import Plot
from annales.web.rendering import render


class Draft(Struct, forbid_unknown_fields=True):
    """The typed text if there is one, or else the reading; and then a click on a place."""

    text: str | None = None
    reading: Reading = Reading(Order(), None)
    click: Annotated[str, Meta(max_length=200)] | None = None


class Drafted(Struct):
    reading: Reading
    text: str
    controls: str
    route: Plot
    reach: list[Reach]


def develop(view: View, draft: Draft) -> Drafted:
    reading = draft.reading if draft.text is None else language.read(view, draft.text or "hold")
    if draft.click:
        reading = replace(reading, order=language.extend(view, reading.order, draft.click))
    receipt, reach = language.receipt(view, reading), language.reach(view, reading.order)
    controls = render(
        "campaign/controls.html",
        view=view,
        reading=reading,
        receipt=receipt,
        reach=reach,
        controls=language.controls(view, reading),
        only_a_move=language.is_only_a_move(view, reading),
    )
    route = Plot(receipt.path, colour(view.position, view.seat), receipt.sails)
    return Drafted(reading, language.write(view, reading), controls, route, reach)
