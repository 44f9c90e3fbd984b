"""The shipped challenges as cards, with the player's medals."""

from functools import cache
from typing import NamedTuple

from annales.rome.model.goal import Medal
from annales.rome.model.scenario import ROME
from annales.scenarios import catalogue
from annales.solo.games import Listed
from annales.solo.records import Edition


class Card(NamedTuple):
    key: str
    name: str
    about: str
    opening: str
    end: str
    regions: list[str]
    roman: list[str]
    goal: list[str]
    best: Listed | None = None  # of the player's finished games

    @property
    def edition(self) -> Edition:
        return Edition(self.name)

    @property
    def medal(self) -> Medal | None:
        return self.best.summary.medal if self.best else None


def cards(halls: dict[Edition | None, list[Listed]]) -> list[Card]:
    return [
        card._replace(best=hall[0]) if (hall := halls.get(card.edition)) else card
        for card in map(_card, catalogue.CHALLENGES)
    ]


def next_after(edition: Edition | None, offered: list[Card]) -> Card:
    """The next with no medal yet or, when all have one, with the least."""
    editions = [card.edition for card in offered]
    at = editions.index(edition) if edition in editions else None
    others = offered if at is None else offered[at + 1 :] + offered[:at]
    return min(others, key=lambda card: card.medal or 0)


@cache
def _card(key: str) -> Card:
    """Straight from the cells: the home page does not wait for each scenario to be checked."""
    settings = catalogue.settings_of(key)
    header, *rows = catalogue.shipped_table(key, "regions.csv").rows
    regions = [dict(zip(header, row, strict=False)) for row in rows]
    named = settings.get("goal_regions", "").split("; ")
    return Card(
        key,
        settings["name"],
        settings["about"],
        settings["opening_year"],
        settings["goal_year"],
        [region["code"] for region in regions],
        [region["code"] for region in regions if region["opening_holder"] == ROME],
        [region["code"] for region in regions if region["name"] in named],
    )
