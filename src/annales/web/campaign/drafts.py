"""An order being put together, by typing, by clicking the board or with the controls."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from annales.atlas.campaign import colour
from annales.engine.english import listed
from annales.engine.errors import UnreadableError
from annales.mithridates import orders as language
from annales.mithridates.free_text import Interpretation, Situation, Verdict, interpret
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
    read_as: str  # how a text that is not in the strict language was understood
    sure: bool


def usual_draft(view: View) -> Draft:
    """A besieged army that is not cautious marches out."""
    return Draft(reading=Reading(Order(cautious=view.position.is_besieged(view.seat)), None))


def _read(situation: Situation, text: str) -> Interpretation | None:
    """None if the text is in the strict language, and so needs no explaining."""
    with suppress(UnreadableError):
        language.read(situation.view, text)
        return None
    found = interpret(situation, text.splitlines())
    if found.verdict is Verdict.UNCLEAR:
        raise UnreadableError(found.text)
    if found.verdict not in (Verdict.SURE, Verdict.LIKELY):
        raise UnreadableError("That does not read as an order yet. Say what your army does.")
    return found


def _explained(found: Interpretation) -> str:
    unused = listed(f"“{sentence}”" for sentence in found.unused)
    return f"Read as: {found.text}." + f" Not used: {unused}" * bool(unused)


def develop(situation: Situation, draft: Draft) -> Drafted:
    view, reading, found = situation.view, draft.reading, None
    if draft.text is not None:
        text = draft.text.strip() or "hold"
        found = _read(situation, text)
        reading = language.read(view, found.text if found else text)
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
    read_as, sure = (_explained(found), found.verdict is Verdict.SURE) if found else ("", True)
    return Drafted(reading, language.write(view, reading), controls, route, reach, read_as, sure)
