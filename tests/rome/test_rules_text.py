"""The rules text is the key to the rule numbers that the source cites."""

import re
from importlib.resources import files
from pathlib import Path

from msgspec.structs import fields

from annales.rome.model.parameters import Parameters

RULES = (files("annales.rome") / "rules.md").read_text(encoding="utf-8")
CITATION = re.compile(r"\b(AQ?)(\d+)\b(?:(?:–| to )\1(\d+))?")


def cited(text):
    return {
        f"{kind}{number}"
        for kind, first, last in CITATION.findall(text)
        for number in range(int(first), int(last or first) + 1)
    }


def test_the_text_covers_every_rule_and_ruling():
    assert cited(RULES) == cited("A1 to A198, AQ1 to AQ67")


def test_every_number_cited_in_the_source_is_in_the_text():
    modules = Path(str(files("annales"))).rglob("*.py")
    source = "\n".join(module.read_text(encoding="utf-8") for module in modules)
    assert {"A24", "AQ22"} <= cited(source) <= cited(RULES)


def test_the_model_page_uses_every_parameter(pytestconfig):
    page = (pytestconfig.rootpath / "docs" / "model.md").read_text(encoding="utf-8")
    assert [field.name for field in fields(Parameters) if f"`{field.name}`" not in page] == []
