"""What a scenario calls the things that the rules know by their names in the Mithridatic war."""

from msgspec import Struct


class Names(Struct, frozen=True, omit_defaults=True):
    power: str = "Rome"
    power_adjective: str = "Roman"
    power_people: str = "Romans"
    rivals: str = "the independents"
    rivals_adjective: str = "independent"
    internum: str = "Mare Internum"  # M183
    euxinus: str = "Pontus Euxinus"  # M184
    heartland: str = "Anatolia"
    legionaries: str = "imitation legionaries"  # M187
    legionary_type: str = "Reg Bd(I)"
    hiring_list: str = "Galatian"  # M81
    hired_list: str = "Pisidian"


MEANINGS = {
    "power": "The side that sends new generals, in the singular: ... is now supreme.",
    "power_adjective": "Its adjective: a new ... general.",
    "power_people": "Its people: only ... are left.",
    "rivals": "The other side, in the plural: ... lose the sea.",
    "rivals_adjective": "Its adjective: the ... side.",
    "internum": "The sea that two new generals clear of the other side, without 'the'.",
    "euxinus": "The second sea, without 'the'.",
    "heartland": "The land where the last army left wins the campaign.",
    "legionaries": "The troops that a ruler learns to raise by fighting the generals' side.",
    "legionary_type": "What those troops count as on the table.",
    "hiring_list": "The one army list that may always field an ally.",
    "hired_list": "The list of that ally.",
}
