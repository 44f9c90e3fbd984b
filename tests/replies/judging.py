"""How a sample reply is understood. `python -m tests.replies.judging FILE...` counts outcomes.

A line of a file has a `seat`, a `text`, and what it `means` in the strict language, or null. It may
name a `table` from tables.py, and orders that the seat has `sent` already.
"""

import json
import sys
from collections import Counter
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from msgspec.structs import replace

from annales.club.campaigns import Campaigns
from annales.engine.errors import RefusalError
from annales.mithridates.model.events import BattleDecided
from annales.store.database import Database
from tests.replies.tables import Table


def load(path):
    return [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines()]


def seated(campaigns, case):
    table = Table(campaigns, case.get("table", "battle" if case.get("battle") else "opening"))
    if case.get("sent"):
        table.paste(case["seat"], case["sent"])
    return table


def standing(table, seat):
    """What the seat has chosen, ordered, demanded or reported."""
    opened = table.opened
    campaign, me = opened.campaign, opened.campaign.position.players[seat]
    order = campaign.sent[seat].order if seat in campaign.sent else None
    if order:  # declaring for one's own side changes nothing
        side = None if order.side is me.side else order.side
        order = replace(order, side=side, garrison=tuple(sorted(order.garrison)))
    events = table.campaigns.turn_record(opened, 1).events if campaign.last_moved else []
    decided = [event for event in events if isinstance(event, BattleDecided)]
    claims = [(claim.result, claim.disputed) for claim in campaign.claims.values()]
    start = me.at if seat in campaign.chose else None
    return order, opened.view(seat).demand, claims, decided, start


def meaning(campaigns, case):
    table = seated(campaigns, case)
    if table.paste(case["seat"], case["means"]).outcome != "taken":
        raise RefusalError("It is not in the strict language.")
    return standing(table, case["seat"])


def outcome(campaigns, case):
    table, seat = seated(campaigns, case), case["seat"]
    before = standing(table, seat)
    meant, answer = meaning(campaigns, case) if case["means"] else before, None
    with suppress(RefusalError):
        answer = table.paste(seat, case["text"]).outcome
    if (got := standing(table, seat)) != before:
        return "taken" if got == meant else "misread"
    if answer == "proposed":
        table.paste(seat, "yes")
    if (got := standing(table, seat)) == before:
        return "refused" if case["means"] else "rightly left"
    return "proposed" if got == meant else "wrongly proposed"


if __name__ == "__main__":
    for path in sys.argv[1:]:
        with TemporaryDirectory() as folder:
            campaigns = Campaigns(Database.in_folder(Path(folder)))
            print(path, dict(Counter(outcome(campaigns, case) for case in load(path))))
