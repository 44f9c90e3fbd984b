"""A turn's link gives back the public position, and nothing else that is put in one does harm."""

import random
import re
import zlib

import pytest
from msgspec import msgpack
from msgspec.structs import replace

from annales.club import clock
from annales.club.acts import powers
from annales.club.founding import Plan, SeatPlan, found
from annales.club.hosting import site_address
from annales.club.records import Battles, Theatre
from annales.club.routine import moving, turns
from annales.club.step import Step
from annales.club.turn_link import address, boards, code, contents
from annales.engine.errors import IllegalError, UnreadableError
from annales.mithridates.free_text import Situation
from annales.mithridates.model.house import HouseRules
from annales.mithridates.model.position import Siege
from annales.scenarios import catalogue, standard_campaign
from annales.web.campaign.drafts import develop, usual_draft

SITE = "https://club.example/annales/"
SENT_BY_VERSION_1 = (
    "1wjIOeE0xCbBKVecqGsNaeqSrS3ZuTzBFMbYnPpxcxFftcfPaKYIFC09SJ3YZRP9gINYyzPJbgK4hbiroWHNK8CdoC"
    "TUgcmcqA5wEHpgeRFwX9AoHAPbtZS2EPrc3fbDNIDhxTba8eJIKCjWC8UYbvHIKW311pZFyOloxfUu0T7WzKKXpvaA"
    "awm7F0WZKelCOCGlvNlnN2hMW32lRXmo5MysyHyu2RNLuK0qaZn3OfQoQb9J1l1994rlP0JyJnemeblwrTEqzQZXI8"
    "gaUgTJrmUKnOL776Lo8Q"
)


def opened(text):
    held = contents.read(text)
    return contents.set_out(held, *boards.find(held.board, boards.shipped()))


def openings(key, players, house_rules=None, seed=1):
    """A campaign between bots, as each turn opens."""
    scenario = catalogue.shipped(key)
    table = list(scenario.seats)[:players] if isinstance(players, int) else players
    seats = {seat: SeatPlan(bot="soldier") for seat in table}
    plan = Plan(table, seats=seats, battles=Battles.QUICK, turns=14, house_rules=house_rules)
    step = Step(*found(plan, scenario, clock.now()), clock.now())
    step.campaign.seed = seed
    turns.begin(step)
    while not step.campaign.outcome:
        yield step.theatre, step.campaign
        moving.make_moves(step)


@pytest.mark.parametrize(
    "table",
    [
        ("mithridates", 4),
        ("mithridates", 11, "balanced"),
        ("mithridates", [key for key in standard_campaign().seats if key != "pontus"][:5]),
        ("hannibal", 5),
    ],
)
def test_every_turn_comes_back_whole_from_a_short_link(table):
    for theatre, campaign in openings(*table):
        text = contents.write(theatre, campaign)
        assert re.fullmatch("[0-9A-Za-z]{1,600}", text)
        back = opened(text)
        assert (back.board, back.position) == (theatre.board, campaign.position)
        assert (back.options, back.due) == (campaign.options, campaign.deadline.due)


def test_a_siege_and_a_clubs_own_house_rules_come_back(club):
    theatre, campaign = club.opened.theatre, club.now
    rules = HouseRules(allowance=4, cities_give_refuge=False, outsider_vp=200)
    theatre = replace(theatre, board=replace(theatre.board, house=rules))
    campaign.position.players["asia"].at = "Sinope"
    campaign.position.sieges["Sinope"] = Siege("asia", "pontus")
    back = opened(contents.write(theatre, campaign))
    assert (back.board, back.position) == (theatre.board, campaign.position)
    assert usual_draft(back.view("pontus")).reading.order.cautious


def test_a_link_that_was_sent_still_opens():
    table = opened(SENT_BY_VERSION_1)
    pontus = table.position.players["pontus"]
    assert (table.position.turn, len(table.position.players), pontus.at) == (1, 11, "Sinope")
    assert table.board == catalogue.under(standard_campaign(), "balanced").board


def test_no_order_demand_or_die_changes_the_link(found):
    club = found(site_url=SITE, bots=["cappadocia"])
    before = address.link(club.opened.theatre, club.now)
    club.mail("asia", "demand 50 from Bithynia")
    club.mail("pontus", "march to Gangra\nready")
    club.do(turns.seal_turn)
    assert club.now.demands
    assert address.link(club.opened.theatre, club.now) == before
    table = opened(address.code_in(before))
    assert table.view("bithynia").demand is None
    assert table.ordering == ["asia", "pontus", "bithynia"]


def test_a_cut_or_altered_link_says_so():
    dice, text = random.Random(1), SENT_BY_VERSION_1
    spoilt = [text[:length] for length in range(len(text))]
    spoilt += [
        text[:n] + dice.choice("aZ7-é".replace(text[n], "")) + text[n + 1 :]
        for n in range(len(text))
    ]
    for one in [*spoilt, text.lower(), text + "0", text * 100]:
        with pytest.raises(UnreadableError, match="cut short"):
            contents.read(one)


def test_a_later_version_and_a_bomb_are_refused(monkeypatch):
    bomb = code.encode(bytes(1_000_000))
    assert len(bomb) < code.LONGEST
    with pytest.raises(UnreadableError, match="does not hold a position"):
        code.decode(bomb)
    with monkeypatch.context() as later:
        later.setattr(code, "VERSION", "2")
        newer = code.encode(b"anything")
    with pytest.raises(UnreadableError, match="newer version"):
        code.decode(newer)


def spoil(dice, part):
    """One value somewhere in it, changed."""
    if isinstance(part, list) and part and dice.random() < 0.95:
        at = dice.randrange(len(part))
        return [*part[:at], spoil(dice, part[at]), *part[at + 1 :]]
    if isinstance(part, bytes) and dice.random() < 0.9:
        at = dice.randrange(len(part))
        return part[:at] + bytes([dice.randrange(34)]) + part[at + 1 :]
    odd = [None, True, -1, 10**6, 2**40, "<b>", [], [[0, 0, 1]], ["<b>", None, None], b""]
    return dice.choice([*odd, *range(12), dice.randrange(120)])


def test_a_made_up_link_is_refused_or_can_be_played():
    dice, played = random.Random(15), 0
    sound = [contents.write(*turn) for turn in openings("mithridates", 6, "balanced")]
    for _ in range(600):
        parts = msgpack.decode(code.decode(dice.choice(sound)))
        at = dice.choice([2, 3, 5, 6, 6, 7, 7, 7, 7, 7, 8, 9, 10, 11])
        parts[at] = spoil(dice, parts[at])
        try:
            table = opened(code.encode(msgpack.encode(parts)))
        except UnreadableError:
            continue
        view = table.view(dice.choice([k for k, p in table.position.players.items() if p.at]))
        played += bool(develop(Situation(view), usual_draft(view)).text)
    assert 100 < played < 500


def test_noise_with_a_true_checksum_is_refused():
    dice = random.Random(2)
    for _ in range(200):
        with pytest.raises(UnreadableError):
            contents.read(code.encode(dice.randbytes(dice.randrange(60))))


def test_a_clubs_own_scenario_is_found_in_its_file(club):
    theatre = club.opened.theatre
    assert not boards.needs_file(theatre)
    own = replace(
        theatre.scenario,
        board=replace(theatre.scenario.board, routes=theatre.scenario.board.routes[::-1]),
    )
    assert boards.needs_file(Theatre(own, own.small_board, theatre.survey))
    wanted = boards.fingerprint(own, own.small_board)
    assert boards.find(wanted, [boards.read(boards.write(own))]) == (own, own.small_board)
    broken = replace(own, board=replace(own.board, routes=()))
    for content in (b"", b"{}", zlib.compress(b"x"), boards.write(broken)):
        with pytest.raises(UnreadableError):
            boards.read(content)


def test_a_sites_address_is_tidied_or_refused(club):
    for typed in (" club.example/annales ", f"{SITE}#/campaigns/new/club", SITE):
        assert site_address(typed) == SITE
    assert site_address(f"{SITE}index.html") == f"{SITE}index.html"
    for typed in (
        "javascript:alert(1)",
        "ftp://a.example",
        "a b",
        f"{SITE}?x",
        f'{SITE}"',
        "a" * 200,
    ):
        with pytest.raises(IllegalError, match="not a site's address"):
            club.do(powers.set_site, typed)
    club.do(powers.set_site, SITE)
    assert SITE in club.log()
