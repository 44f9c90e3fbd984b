"""The numbers of the model that we reconstructed."""

from typing import Annotated

from msgspec import Meta, Struct

Share = Annotated[float, Meta(ge=0, le=1)]
Positive = Annotated[float, Meta(ge=0.01, le=10_000)]


class Parameters(Struct, frozen=True, kw_only=True):
    """The reconstructed numbers. The scenario's table says what each means and gives its value.

    None has a default, which a stored game would follow if it changed.
    """

    price: Positive
    pension: Positive
    distance: Share
    term: Annotated[float, Meta(ge=25, le=1000)]
    hoard: Positive
    debasement: Share
    fair_tax: Annotated[float, Meta(ge=1, le=2)]
    resentment: Positive
    weariness: Share
    burden: Share
    growth: Share
    romanisation: Share
    relapse: Share
    absorption: Share
    settlers: Positive
    generalship: Share
    lethality: Annotated[float, Meta(ge=0.05, le=1)]
    attrition: Share
    wave: Positive
    unrest: Positive
    rising: Share
    rest: Positive
    sortie: Share
    lure: Positive
    outposts: Share
    following: Share
    donative: Positive
    raiding: Share
    awe: Annotated[float, Meta(ge=0, le=10_000)]
    corruption: Share
    restraint: Positive
    plunder: Annotated[float, Meta(ge=0, le=10_000)]
