"""A briefing has the terms that apply to its battle, and no others."""

from msgspec.structs import replace

from annales.mithridates import setup
from annales.mithridates.model.battles import Battle, BattleKind
from annales.mithridates.steps.s08_battle_fixing import force
from annales.mithridates.words.briefing import briefing
from annales.scenarios import standard_campaign
from tests.mithridates.test_rules_text import RULES, numbers_in
from tests.mithridates.words.situations import CASES, case, king, one_turn, roman, siege

COAST = {
    "provinces": {"Pontus": ["Sinope", "Amasia"]},
    "places": {"Sinope": {"kind": "capital", "seas": ["euxinus"]}},
    "routes": [["Sinope", "Amasia", "Zela"]],
}
PLAYERS = {
    "Sulla": roman("Sinope"),
    "Pontus": king("Sinope", home="Pontus", roman_battles=2),
    "Armenia": king("Zela"),
}


def before_sinope(**orders):
    played = one_turn(COAST, PLAYERS, {"orders": orders}, sieges=siege("Sinope", "Sulla", "Pontus"))
    brief = briefing(played.board, played.before, played.turn.battles[0])
    return brief, {term.label: term.text for term in brief.terms}


def test_a_storm():
    brief, terms = before_sinope(Sulla={}, Armenia={"lend": {"to": "Pontus", "ap": 60}})
    assert brief.title == "The storm of Sinope"
    assert brief.summary == "Sulla storms the walls of Sinope, which Pontus defends."
    sulla, pontus = brief.armies
    assert (sulla.role, sulla.ap, pontus.role, pontus.ap) == ("Invader", 400, "Defender", 480)
    assert pontus.items == [
        ("Army at morale 5", 400),
        ("Friendly place and province", 20),
        ("Lent by Armenia", 60),
    ]
    assert terms["Battle"] == "A storm at Sinope, a capital in Pontus."
    assert terms["Gates"] == "At least three."
    assert terms["Sea"] == "Sinope is a port, so the table must have a sea."
    assert terms["Flank march"] == "Allies can reach Pontus only by a flank march."
    assert terms["Legionaries"].startswith("Pontus may field up to 16 Reg Bd(I)")
    assert terms["Conceding"].startswith("Sulla has fewer AP")
    assert terms["Lenders"] == "Any defeat of Pontus costs Armenia 1 morale."
    assert "Night attack" not in terms


def test_a_sortie_is_by_night():
    brief, terms = before_sinope(Pontus={})
    assert brief.summary == "Pontus sallies out of Sinope by night against Sulla."
    assert {"Night attack", "Walls"} <= terms.keys()


def test_a_relief_has_no_walls():
    brief, terms = before_sinope(Armenia={"move": ["Amasia", "Sinope"]})
    assert brief.summary == "Armenia attacks Sulla to raise the siege of Sinope."
    assert [army.role for army in brief.armies] == ["Dice for who invades"] * 2
    assert terms["The siege"].startswith("It goes on if Sulla wins.")
    assert not {"Walls", "Gates", "Sea", "Flank march"} & terms.keys()


def test_allies_come_from_the_lands_that_a_player_holds():
    scenario = standard_campaign()
    board, position = setup.board_for(scenario, 6), setup.opening(scenario, 6)
    position.control |= dict.fromkeys(board.cities["Cappadocia"], "pontus")
    forces = {key: force(board, position, key, "Ancyra") for key in ("galatia", "pontus")}
    battle = Battle("Ancyra", BattleKind.OPEN, forces, "galatia", None, False, None, None)
    pontus, galatia = briefing(board, position, battle).armies
    assert pontus.allies == ["Paphlagonian", "Kappadokian", "Bosporan"]
    assert galatia.allies == ["Galatian", "Pisidian"]
    large = briefing(board, position, replace(battle, large_table=True))
    assert {"120 by 210 cm, as both armies are over 500 AP."} < {term.text for term in large.terms}


def test_every_briefing_adds_up_cites_real_rules_and_fits_a_page():
    rules = numbers_in(RULES)
    for played in (played for path in CASES for played in case(path.stem)):
        for battle in played.turn.battles:
            brief = briefing(played.board, played.before, battle)
            assert all(sum(ap for _, ap in army.items) == army.ap for army in brief.armies)
            assert {term.rule for term in brief.terms} <= rules
            assert sum(len(term.text) for term in brief.terms) < 1800
