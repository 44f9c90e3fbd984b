"""Players and umpire do anything, in any order."""

from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest

from annales.club import verifying
from annales.club.acts import corrections, joining, powers, seating
from annales.club.acts.corrections import Correction
from annales.club.archive import files, restoring
from annales.club.founding import SeatPlan
from annales.club.records import Battles, Stage
from annales.club.routine import grace
from annales.engine.dice import Dice
from annales.engine.errors import RefusalError
from annales.mithridates import orders as language
from annales.mithridates.bots import BOTS
from annales.mithridates.model.position import Side
from annales.scenarios import standard_campaign

SAYINGS = [
    "hold, ready", "ready", "not ready", "status", "nonsense", "declare independence",
    "declare for Rome", "demand troops from Bithynia", "retire to Rome", "lend 50 to Asia",
    "won 15-10, nobody broke", "lost 10-15, nobody broke", "won 25-0, they broke", "confirm",
    "dispute", "quick battle", "I concede", "start at Amisus", "tell all: peace",
    "away for two turns, let a bot play", "away for a week, keep marching to Ancyra", "I am back",
]  # fmt: skip


def write(club, random):
    if club.now.people:
        seat = random.choice(club.now.people)
        sent = club.time.now - timedelta(hours=random.choice([0, 0, 0, 30]))
        club.mail(seat, random.choice(SAYINGS), received=sent)


def march(club, random):
    for seat in club.now.laggards() if club.now.stage is Stage.ORDERS else ():
        view = club.opened.view(seat)
        order = BOTS["soldier"].order(view, Dice(random.getrandbits(32)))
        club.mail(seat, language.write(view, language.Reading(order, None)) + ", ready")


def wait(club, random):
    club.wake(club.time.now + timedelta(hours=random.choice([1, 50, 200])))


def umpire(club, random):
    now = club.now
    seat, place = random.choice(list(now.seats)), random.choice(list(now.position.control))
    plan = random.choice([SeatPlan(bot="soldier"), *[SeatPlan("Ann", f"{seat}@example.net")] * 2])
    acts = [(powers.extend, 2), (powers.pause,), *[(powers.resume,)] * 3]
    acts.append((seating.replace_player, seat, plan))
    acts.append((joining.seat_player, random.choice(list(standard_campaign().seats)), plan))
    acts.append((grace.set_days, random.choice([0, 2])))
    if now.stage is Stage.ORDERS:
        change = random.choice([{"at": place}, {"morale": 1}, {"side": random.choice(list(Side))}])
        acts += [
            (powers.close_orders,),
            (corrections.correct, Correction("A slip.", seat, **change)),
        ] * 2
    if now.turn:
        acts += [(powers.decide_battle, now.turn.waiting[0].site, None)] * 4
    if now.last_moved:
        record = club.record(random.randint(max(1, now.last_moved - 1), now.last_moved))
        acts.append((corrections.roll_back, record, "A slip."))
    with suppress(RefusalError):
        club.do(*random.choice(acts))


@pytest.mark.parametrize("seed", range(4))
def test_a_campaign_never_breaks_or_stalls_and_resolves_each_turn_once(found, campaigns, seed):
    random = Random(seed)
    club = found(players=4 + seed % 2 * 2, battles=list(Battles)[seed % 3], choose_starts=True)
    club.do(lambda step: setattr(step.campaign, "seed", seed))
    for _ in range(150):
        random.choices([write, march, wait, umpire], [5, 2, 2, 3])[0](club, random)
        now = club.now
        due = campaigns.post.ringing(float("inf")) == [club.id]
        assert due or now.outcome or now.paused or (now.turn and now.deadline.overdue)
    for turn in range(1, now.position.turn):
        verifying.check(club.record(turn))
    file = files.export(campaigns, club.id)
    campaigns.store.delete(club.id)
    assert restoring.restore(campaigns, file).campaign.position == now.position
