from annales.rome.bots import steward
from annales.solo.mandate import Mandate
from annales.solo.step import LONGEST_ABSENCE, Absence

DEAF = Mandate(alarms=frozenset())


def follow_advice(games, solo):
    return games.decide(solo.id, solo.step, steward.advise(solo.view).decision)[0]


def advised_until(games, solo, reached):
    while not reached(solo):
        solo = follow_advice(games, solo)
    return solo


def leave(games, solo, turns=LONGEST_ABSENCE, mandate=DEAF):
    return games.delegate(solo.id, solo.step, mandate, Absence(turns))[0]
