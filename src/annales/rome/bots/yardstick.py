"""The steward's games among which a player's is ranked. Their workers have no database."""

from annales.rome.bots import BOTS
from annales.rome.bots.autoplay import play_out
from annales.rome.model.scenario import Scenario

GAMES = 100
BATCH = 10  # games between two looks at the progress

Falls = list[int | None]  # by seed; None where Rome still stood when the steward stopped


def play_more(scenario: Scenario, falls: Falls) -> Falls:
    seeds = range(len(falls), min(GAMES, len(falls) + BATCH))
    records = (play_out(scenario, seed, BOTS["steward"]) for seed in seeds)
    return [*falls, *(record.end_year if record.fell else None for record in records)]
