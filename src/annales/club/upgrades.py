"""The stored format of campaigns, and how each older one becomes the next."""

from annales.club.records import Campaign, Entry, TurnRecord
from annales.club.records.dice import RecordedDice, Roll
from annales.engine.errors import IllegalError
from annales.mithridates import quick_battle, turn
from annales.mithridates.model.battles import Result
from annales.mithridates.model.board import Board
from annales.mithridates.model.chance import Sealed
from annales.mithridates.model.events import BattleDecided, BattleFixed, Event
from annales.mithridates.model.position import Position
from annales.mithridates.view import Options
from annales.store.formats import Format, Parts, Plain, typed

# Format 1 left out whatever had these values. They must not follow today's defaults.
_HOUSE_1 = {
    "base_ap": 300, "ap_per_morale": 20, "home_ground_ap": 20, "largest_loan": 100,
    "loan_range": 6, "allowance": 3, "forced_allowance": 6, "evades_on": 3, "intercepts_on": 3,
    "rhodes_falls_on": 6, "forced_march_cost": 1, "evasion_cost": 1, "joining_cost": 1,
    "minor_defeat_cost": 1, "vp_per_morale_lost": 10, "victory_morale": 1, "rest_morale": 1,
    "province_morale": 2, "cities_give_refuge": True, "lender_pays_for_any_defeat": True,
    "turns_to_return": 2, "opening_province_morale": 2, "client_morale": 0, "client_vp": 0,
    "independent_vp": 0, "foe_vp": 0, "roman_vp": 0, "outsider_vp": 0,
}  # fmt: skip
_NAMES_1 = {
    "power": "Rome", "power_adjective": "Roman", "power_people": "Romans",
    "rivals": "the independents", "rivals_adjective": "independent", "internum": "Mare Internum",
    "euxinus": "Pontus Euxinus", "heartland": "Anatolia", "legionaries": "imitation legionaries",
    "legionary_type": "Reg Bd(I)", "hiring_list": "Galatian", "hired_list": "Pisidian",
}  # fmt: skip


def _to_format_2(parts: Parts) -> None:
    """It stores every house rule, every name and every roll."""
    for board in (parts.scenario["board"], parts.scenario["scenario"]["board"]):
        board["house"] = _HOUSE_1 | board.get("house", {})
        board["names"] = _NAMES_1 | board.get("names", {})
    board, campaign = typed(parts.scenario["board"], Board), typed(parts.state, Campaign)
    turns: dict[int, list[Plain]] = {}
    for number, entry in parts.steps:
        turns.setdefault(number, []).append(entry)
    for before in typed(parts.snapshots, list[Position]):
        if before.turn <= campaign.last_moved:
            _recover_rolls(board, campaign, before, turns[before.turn])


def _recover_rolls(
    board: Board, campaign: Campaign, before: Position, entries: list[Plain]
) -> None:
    """The turn is replayed this once. If it now goes otherwise, it is marked as unverified."""
    record = TurnRecord.of(before, before, typed(entries, list[Entry]))
    rolls: list[Roll] = []
    dice = RecordedDice(record.secret or campaign.secret, rolls)
    battles = {e.battle.site: e.battle for e in record.events if isinstance(e, BattleFixed)}
    faithful = _replay(board, campaign.options, record, dice) == record.events
    stored = (quick for entry in entries for quick in entry.get("quick_battles", ()))
    for quick, plain in zip(record.quick_battles, stored, strict=True):
        own: list[Roll] = []
        if quick_battle.fight(battles[quick.site], RecordedDice(quick.secret, own)) == quick.fought:
            plain["rolls"] = own
        else:
            faithful = False
    entries[-1] |= {"rolls": rolls} if faithful else {"unverified": True}


def _replay(board: Board, options: Options, record: TurnRecord, dice: Sealed) -> list[Event] | None:
    try:
        state, events = turn.begin(board, record.before, record.demands, record.orders, dice)
        for event in record.events:
            if isinstance(event, BattleDecided):
                events += turn.report(board, state, _result(event), dice)
        return events + (turn.close(board, options, state, dice)[2] if record.secret else [])
    except IllegalError:  # today's rules bring other battles than were fought
        return None


def _result(decided: BattleDecided) -> Result:
    return Result(concedes=decided.loser) if decided.conceded else Result(decided.vp, decided.broke)


FORMAT = Format("mithridates", [_to_format_2])
