"""The letters that open a turn, with their maps."""

from pathlib import Path
from tempfile import TemporaryDirectory

from annales.channels.letters.composing import compose
from annales.club.campaigns import Campaigns
from annales.club.founding import Plan
from annales.club.records.notices import Notice, Topic
from annales.engine.codec import unpack
from annales.store.database import Database
from annales.store.post import Fate
from benchmarks.table import Row
from benchmarks.timing import cpu_ms

FULL_TABLE, USUAL_TABLE = 11, 6


def turn_letters() -> Row:
    """Each table is timed once, since its maps are then remembered."""
    _letters_ms(5)  # loads the fonts and libraries
    full, usual = _letters_ms(FULL_TABLE), _letters_ms(USUAL_TABLE)
    measure = f"Writing a turn's letters to {FULL_TABLE} players, with their maps"
    return Row(measure, full, f"to {USUAL_TABLE}", usual, "{:,.0f} ms")


def _letters_ms(players: int) -> float:
    with TemporaryDirectory() as home:
        campaigns = Campaigns(Database.in_folder(Path(home)))
        opened = campaigns.create(Plan(players, by_hand=True))
        parcels = campaigns.post.parcels(opened.id, Fate.BY_HAND)
        notices = [unpack(parcel.body, Notice) for parcel in parcels]
        turn = [notice for notice in notices if notice.topic is Topic.ORDERS]
        return cpu_ms(
            lambda: [
                paint()
                for notice in turn
                for paint in compose(campaigns, opened, notice).pictures.values()
            ]
        )
