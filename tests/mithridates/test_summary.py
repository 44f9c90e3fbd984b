"""The rules in brief are true to the campaign, and point to the rules text."""

from msgspec.structs import replace

from annales.mithridates.model.house import HouseRules
from annales.mithridates.model.rule_set import Grade, RuleSet
from annales.mithridates.view import Options
from annales.mithridates.words.summary import summary
from annales.scenarios import standard_campaign
from annales.web.rulebook import rulebook


def points(**changes):
    return summary(replace(standard_campaign().board, **changes), Options(6), "fought")


def text_of(**changes):
    return " ".join(point.text for point in points(**changes))


def test_every_rule_cited_is_in_the_rules_text():
    html = rulebook("annales.mithridates").html
    cited = [rule for point in points() for rule in point.rules.split()]
    assert [rule for rule in cited if f'id="{rule}"' not in html] == []


def test_house_rules_change_its_figures():
    house = HouseRules(allowance=4, forced_march_cost=0, province_morale=0, client_vp=60)
    text = text_of(house=house)
    assert "4 movement points (MP), or 6 on a forced march, at no cost" in text
    assert "your opening VP" in text
    assert "Each one gained" not in text
    assert "Each one gained is worth 2 morale" in text_of()


def test_other_tabletop_rules_take_the_place_of_army_points():
    rules = RuleSet("Ours", "stand", "stands", 12, 1, 0, 3, grades=(Grade("clear", 20, 5),))
    text = text_of(rule_set=rules)
    assert "12 stands" in text
    assert "Clear victory: The winner scores 20 VP" in text
    assert "AP" not in text
