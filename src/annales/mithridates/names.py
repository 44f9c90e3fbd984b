"""What a scenario calls the things that the rules know by their names in the Mithridatic war."""

from msgspec import Struct


class Names(Struct, frozen=True, omit_defaults=True):
    power: str = "Rome"  # the side that sends generals
    power_adjective: str = "Roman"
    power_people: str = "Romans"
    rivals: str = "the independents"  # the other side
    rivals_adjective: str = "independent"
    internum: str = "Mare Internum"  # the sea that the generals clear (M183)
    euxinus: str = "Pontus Euxinus"
    heartland: str = "Anatolia"  # where the war is won
