"""How a campaign departs from the rules' text: in its house rules, and in its names."""

from msgspec import Struct

from annales.engine.english import listed
from annales.mithridates.model.board import Board
from annales.mithridates.model.house import HouseRules, changes

_SOURCE = Board({}, {}, (), rhodes="Rhodes", pontus_province="Pontus")  # only its names are read
# Another rule set has its own figures for these.
_OF_DBMM = (
    "base_ap", "ap_per_morale", "home_ground_ap", "largest_loan", "victory_morale",
    "minor_defeat_cost",
)  # fmt: skip


class Amendment(Struct, frozen=True):
    meaning: str
    value: str
    source_value: str


class Variant(Struct, frozen=True):
    amendments: list[Amendment]
    renamed: list[tuple[str, str]]  # the campaign's name, and the rules' name for the same thing
    absent: list[str]  # the rules' names for what this campaign does without

    @property
    def key(self) -> str:
        """The names in a sentence or two, or nothing if they are the rules' own."""
        pairs = "; ".join(f"{ours} for {theirs}" for ours, theirs in self.renamed)
        unused = f"Nothing on this board stands for {listed(self.absent, 'or')}."
        return " ".join([f"Read {pairs}."] * bool(pairs) + [unused] * bool(self.absent))


def variant(board: Board) -> Variant:
    amendments = [
        Amendment(change.meaning, _setting(change.value), _setting(change.source_value))
        for change in changes(board.house)
        if not (board.rule_set and change.name in _OF_DBMM)
    ]
    pairs = list(zip(_cast(board), _cast(_SOURCE), strict=True))
    renamed = [(ours, theirs) for ours, theirs in pairs if ours and ours != theirs]
    absent = [theirs for ours, theirs in pairs if renamed and not ours]
    return Variant(amendments, renamed, absent)


def has_opening_vp(house: HouseRules) -> bool:
    """Whether some players' VP are not all from battles."""
    by_role = house.roman_vp, house.client_vp, house.independent_vp, house.foe_vp
    return any((*by_role, house.outsider_vp))


def _setting(value: int | bool) -> str:
    return ("yes" if value else "no") if isinstance(value, bool) else str(value)


def _cast(board: Board) -> list[str]:
    names = board.names
    return [
        names.power,
        names.power_people,
        names.rivals,
        names.heartland,
        f"the {names.internum}",
        f"the {names.euxinus}",
        board.rhodes or "",
        f"the province of {board.pontus_province}" if board.pontus_province else "",
        listed(board.generals),
        names.legionaries,
    ]
