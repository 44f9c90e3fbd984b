"""The rules text is the key to the rule numbers that the source and the reports cite."""

import re
from importlib.resources import files
from pathlib import Path

PACKAGE = Path(str(files("annales.mithridates")))
RULES = (PACKAGE / "rules.md").read_text(encoding="utf-8")


def numbers_in(text):
    spans = re.findall(r"\b(MQ?)(\d+)\b(?:(?:–| to )\1(\d+))?", text)
    return {f"{kind}{n}" for kind, a, b in spans for n in range(int(a), int(b or a) + 1)}


def test_the_text_cites_every_rule_and_ruling_in_brackets():
    brackets = " ".join(re.findall(r"\((?:MQ?\d+[,– ]*)+\)", RULES))
    assert numbers_in(brackets) == numbers_in("M1 to M194, MQ1 to MQ80")


def test_the_source_cites_only_rules_that_exist():
    source = "\n".join(module.read_text(encoding="utf-8") for module in PACKAGE.rglob("*.py"))
    assert {"M14", "MQ7"} <= numbers_in(source) <= numbers_in(RULES)


def test_the_fourteen_steps_come_in_order():
    assert re.findall(r"^### (\d+)\.", RULES, re.MULTILINE) == [str(n) for n in range(1, 15)]


def test_every_table_column_has_a_heading():
    headings = re.findall(r"^\|(.*)\|\n\|---", RULES, re.MULTILINE)
    assert headings
    assert all(cell.strip() for row in headings for cell in row.split("|"))
