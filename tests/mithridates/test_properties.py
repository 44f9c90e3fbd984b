"""What must hold on any map, in any position, under any orders."""

import json
import os
import re
import subprocess
import sys
from collections import Counter
from random import Random
from typing import get_args

import pytest
from msgspec import convert

from annales.engine.codec import pack, to_json, unpack
from annales.mithridates import sandbox, turn
from annales.mithridates.model import events
from annales.mithridates.model.battles import Result
from annales.mithridates.model.board import Kind
from annales.mithridates.model.chance import Sealed
from annales.mithridates.model.orders import Order
from annales.mithridates.model.position import NEUTRAL, Role
from annales.mithridates.model.reasons import Part, Reason
from annales.mithridates.view import Options, view_of
from tests.mithridates.random_files import play, random_file, read

GAMES = int(os.environ.get("ANNALES_RANDOM_GAMES", "250"))


@pytest.fixture(scope="module")
def documents():
    return [random_file(seed) for seed in range(GAMES)]


@pytest.fixture(scope="module")
def turns(documents):
    """Each turn as it was played, with its entry in the file."""
    return [pair for doc in documents for pair in zip(play(doc), doc["turns"], strict=True)]


def told(played, kind):
    return [event for event in played.events if isinstance(event, kind)]


def records(document):
    return [played.record() for played in play(document)]


def test_the_random_games_reach_every_event_and_reason(turns):
    happened = [event for played, _ in turns for event in played.events]
    changes = [c for e in happened if isinstance(e, events.MoraleChanged) for c in e.changes]
    umpires_own = {events.CarriedOver, events.CalledOff}  # no sandbox file can ask for them
    assert {type(event) for event in happened} == set(get_args(events.Event)) - umpires_own
    not_dbmm = {Reason.VICTORY, Reason.DRAW, Reason.DEFEAT}
    assert {change.reason for change in changes} == set(Reason) - not_dbmm
    assert unpack(pack(happened), list[events.Event]) == happened


def test_armies_share_a_place_only_in_a_siege_or_the_box(turns):
    for played, _ in turns:
        after = played.after
        crowds = Counter(p.at for p in after.players.values() if p.at != played.board.entry)
        shared = {place: count for place, count in crowds.items() if place and count > 1}
        assert shared == dict.fromkeys(after.sieges, 2)


def test_an_army_is_on_the_map_exactly_when_it_has_morale(turns):
    for played, _ in turns:
        for player in played.after.players.values():
            assert (player.at is not None) == (player.morale > 0)
        for event in told(played, events.Eliminated | events.Retired):
            player = played.after.players[event.player]
            assert (player.at, player.role) == (None, Role.ROMAN)
            assert event.player not in played.after.control.values()


def test_morale_and_vp_equal_their_events(turns):
    for played, _ in turns:
        morale = {key: player.morale for key, player in played.before.players.items()}
        for event in told(played, events.MoraleChanged):
            assert event.before == morale[event.player]
            assert event.after == max(0, event.before + sum(c.amount for c in event.changes))
            morale[event.player] = event.after
        for key, player in played.after.players.items():
            scored = sum(event.vp.get(key, 0) for event in told(played, events.BattleDecided))
            assert player.morale == morale[key]
            assert player.vp == played.before.players[key].vp + scored


def test_control_and_garrisons_equal_their_events(turns):
    for played, _ in turns:
        control, garrisons = dict(played.before.control), set(played.before.garrisons)
        garrisons.update(p for event in told(played, events.Garrisoned) for p in event.places)
        for event in told(played, events.PlaceChanged):
            assert control[event.place] == event.old != event.new
            control[event.place] = event.new
            (garrisons.add if event.garrisoned else garrisons.discard)(event.place)
        assert (control, garrisons) == (played.after.control, played.after.garrisons)
        for place, holder in control.items():
            kind = played.board.places[place].kind
            if holder is None or kind is Kind.TRANSIT:
                assert place not in garrisons
            elif holder == NEUTRAL or kind is Kind.STRONGHOLD:
                assert place in garrisons


def test_every_army_can_be_followed_through_the_events(turns):
    for played, _ in turns:
        at = {key: player.at for key, player in played.before.players.items()}
        for event in played.events:
            match event:
                case events.Travelled() if at[event.player]:
                    at[event.player] = event.path[-1]
                case events.Withdrew() | events.FellBack() | events.TookRefuge():
                    at[event.player] = event.to
                case events.Eliminated() | events.Retired() | events.Routed():
                    at[event.player] = None
                case events.Returned():
                    at[event.player] = event.place
                case events.BattleFixed(battle):
                    assert {at[key] for key in battle.forces} == {battle.site}
        assert at == {key: player.at for key, player in played.after.players.items()}


def test_an_army_fights_one_enemy_at_most(turns):
    for played, _ in turns:
        fighters = [key for battle in played.turn.battles for key in battle.forces]
        assert len(fighters) == len(set(fighters))
        assert not played.rejected


def test_a_preview_agrees_with_the_turn(turns):
    for played, entry in turns:
        if told(played, events.SideChanged) or any(e.demanded for e in told(played, events.Lent)):
            continue
        paths = {event.player: event.path for event in told(played, events.Plotted)}
        refusals = [e for e in told(played, events.Refused) if e.part is not Part.DEMAND]
        for key, order in entry["orders"].items():
            view = view_of(played.board, Options(), played.before, [], key)
            preview = turn.preview(view, convert(order, Order))
            assert list(preview.refusals) == [e for e in refusals if e.player == key]
            assert preview.path[1:] == paths.get(key, ())[1:]


class Watched(Sealed):
    def __init__(self):
        super().__init__("secret")
        self.purposes = []

    def die(self, purpose):
        self.purposes.append(purpose)
        return super().die(purpose)

    def order(self, purpose, candidates):
        self.purposes.append(purpose)
        return super().order(purpose, candidates)


def resolve(played, entry, store):
    board, chance = played.board, Watched()
    orders = convert(entry["orders"], dict[str, Order])
    state, happened = turn.begin(board, played.before, [], orders, chance)
    for battle in state.battles:
        state = store(state)
        result = Result(dict(zip(battle.forces, (14, 11), strict=True)))
        happened += turn.report(board, state, result, chance)
    assert len(set(chance.purposes)) == len(chance.purposes)
    ending = turn.close(board, Options(), store(state), chance)
    assert len(set(chance.purposes)) == len(chance.purposes)
    return happened, ending


def test_a_turn_can_be_stored_between_any_two_calls_and_spares_its_arguments(turns):
    for played, entry in turns:
        before = played.before.copy()
        stored = resolve(played, entry, lambda state: unpack(pack(state), turn.Turn))
        assert stored == resolve(played, entry, lambda state: state)
        assert played.before == before


def test_output_and_written_positions_read_back_in(documents):
    for document in documents:
        last = play(document)[-1]
        pasted = document | {"position": last.record()["position"], "turns": []}
        board, options, position = sandbox.load(read(pasted))
        assert position == last.after
        written = to_json(sandbox.write(board, options, position))
        assert sandbox.load(sandbox.read(written)) == (board, options, position)


def jumbled(value, dice, key=None):
    """The same document, with everything whose order has no meaning shuffled."""
    if isinstance(value, dict):
        return {k: jumbled(value[k], dice, k) for k in dice.sample(list(value), len(value))}
    if key == "routes":
        return [[other, one, cost] for one, other, cost in dice.sample(value, len(value))]
    if key == "turns":
        return [jumbled(entry, dice) for entry in value]
    return dice.sample(value, len(value)) if str(key).startswith("land") else value


def test_the_order_of_a_file_changes_nothing(documents):
    for document in documents:
        shuffled = play(jumbled(document, Random(1)))
        assert [p.events for p in shuffled] == [p.events for p in play(document)]


def mirrored(value):
    """Renamed so that alphabetical order is turned round. Doing it twice undoes it."""
    pattern = r"(?<=place|layer)\d+|(?<=land)\d+"
    return json.loads(re.sub(pattern, lambda n: str(99 - int(n[0])), json.dumps(value)))


def unsorted(value):
    if isinstance(value, dict):
        return {key: unsorted(item) for key, item in sorted(value.items()) if key != "reason"}
    return sorted(map(unsorted, value), key=str) if isinstance(value, list) else value


def test_renaming_changes_nothing(documents):
    for document in documents:
        assert unsorted(mirrored(records(mirrored(document)))) == unsorted(records(document))


def test_the_hash_seed_changes_nothing(documents, tmp_path):
    (tmp_path / "games").write_text(json.dumps(documents[:80]))
    code = (
        "import json, sys; from annales.mithridates.sandbox import play, read\n"
        "for d in json.load(open(sys.argv[1])):\n"
        "    print([p.events for p in play(read(json.dumps(d).encode()))])"
    )
    command = [sys.executable, "-c", code, tmp_path / "games"]
    one, other = (
        subprocess.check_output(command, env=os.environ | {"PYTHONHASHSEED": seed}) for seed in "12"
    )
    assert one == other != b""
