"""What a scenario calls the things that the rules know by their names in the Mithridatic war."""

from msgspec import Struct

from annales.engine.english import with_article


class Names(Struct, frozen=True):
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

    @property
    def rivals_are_a_nation(self) -> bool:
        """The source's rivals are a state of affairs, which English words differently."""
        return self.rivals_adjective.casefold() != "independent"

    @property
    def independence(self) -> str:
        """What one declares for, or retires to, if not the power."""
        return self.rivals if self.rivals_are_a_nation else "independence"

    @property
    def declare_independence(self) -> str:
        return f"declare for {self.rivals}" if self.rivals_are_a_nation else "declare independence"

    @property
    def independent(self) -> str:
        """Follows "you are" or "you stay"."""
        return f"on the {self.rivals_adjective} side" if self.rivals_are_a_nation else "independent"

    @property
    def a_roman(self) -> str:
        return with_article(self.power_adjective)

    @property
    def an_independent(self) -> str:
        """An adjective: a noun must follow."""
        return with_article(self.rivals_adjective)

    def sea(self, sea: str) -> str:
        return self.internum if sea == "internum" else self.euxinus

    def side(self, side: str) -> str:
        """As a label."""
        return capital(self.power if side == "rome" else self.rivals_adjective)


def capital(words: str) -> str:
    """Unlike `str.capitalize`, it leaves the capitals of a name alone."""
    return words[:1].upper() + words[1:]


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
