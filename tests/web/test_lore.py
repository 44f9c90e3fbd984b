from annales.rome.model.events import OfficerDied
from annales.rome.words.officers.careers import careers, epitaphs_of_the_great
from annales.scenarios import standard_annals
from annales.solo.games import SoloGames
from annales.solo.mandate import Mandate
from annales.solo.step import Absence
from annales.web.rome.lore import USUAL_LIFE, lore_of


def test_epitaphs_from_a_mans_own_times_are_those_that_the_whole_history_gives(database):
    games, late_tombs = SoloGames(database), 0
    solo = games.new(standard_annals(), 1, "", Mandate(alarms=frozenset()))
    while solo.view.turn < 4 * USUAL_LIFE and not solo.over:
        solo, _ = games.delegate(solo.id, solo.step, None, Absence(turns=2))
        recent = games.records(solo, since_turn=solo.view.turn - 1)
        dead = {e.officer.serial for r in recent for e in r.events if isinstance(e, OfficerDied)}
        whole = epitaphs_of_the_great(careers(solo.scenario, games.events(solo)).values())
        found = lore_of(games, solo, recent).epitaphs
        assert found == {serial: whole[serial] for serial in dead & whole.keys()}
        late_tombs += len(found) * (solo.view.turn > 2 * USUAL_LIFE)
    assert late_tombs
