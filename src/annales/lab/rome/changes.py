"""What an experiment may change in Annals: the bot, its answers, a parameter or the peoples."""

import re
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import msgspec
from msgspec import Meta
from msgspec.structs import fields, replace

from annales.engine.errors import IllegalError
from annales.lab.rome.games import Batch
from annales.lab.runner import settings
from annales.lab.runner.checks import unknown
from annales.lab.runner.study import Run
from annales.rome.bots.fixed_answers import Always
from annales.rome.model.parameters import Parameters
from annales.rome.model.scenario import NATIVES, ROME, Nation, Region, Scenario
from annales.rome.phases.p4_loyalty import LARGEST_BRIBE

PARAMETERS = {field.name: field.type for field in fields(Parameters)}
QUESTIONS = Always.__struct_fields__
TaxRate = Annotated[float, Meta(ge=1, le=2)]
Talents = Annotated[int, Meta(ge=0, le=LARGEST_BRIBE)]


def first_run(
    batch: Batch, parameters: Sequence[str], without: Sequence[str], always: Sequence[str]
) -> Run[Batch]:
    changes = [
        *_only("parameter", PARAMETERS, parameters, "distance=0.1"),
        *_only("question", QUESTIONS, always, "tax=1.5"),
        *(("without", names) for names in without),
    ]
    return _changed(batch, [("bot", batch.bot), *changes])


def against(batch: Batch, changes: str) -> Run[Batch]:
    """The same again but for the changes, which name it."""
    return _changed(batch, settings.pairs(changes, "bot=passive or without=Huns"))


def _only(
    noun: str, known: Iterable[str], texts: Sequence[str], example: str
) -> list[tuple[str, str]]:
    changes = [change for text in texts for change in settings.pairs(text, example)]
    for name, _ in changes:
        if name not in known:
            raise unknown(noun, name, [*known])
    return changes


def _changed(batch: Batch, changes: Sequence[tuple[str, str]]) -> Run[Batch]:
    words = []
    for name, value in settings.once_each(c for c in changes if c[0] != "without").items():
        batch, said = _change(batch, name, value)
        words.append(said)
    names = [n for name, value in changes if name == "without" for n in re.split("[,;]", value)]
    for nation in dict.fromkeys([_nation(batch.scenario, name) for name in names]):
        batch = replace(batch, scenario=_without(batch.scenario, nation.code))
        words.append(f"without {nation.name}")
    return Run(", ".join(words), batch)


def _change(batch: Batch, name: str, value: str) -> tuple[Batch, str]:
    if name == "bot":
        return batch.played_by(value.lower()), value.lower()
    if name in QUESTIONS:
        answer = _tax(value) if name == "tax" else _bribe(value)
        always = replace(batch.always, **{name: answer})
        return replace(batch, always=always), f"{name} always {_plain(answer)}"
    if name not in PARAMETERS:
        raise unknown("setting", name, ["bot", "without", *QUESTIONS, *PARAMETERS])
    figure = _within(name, value, PARAMETERS[name])
    parameters = replace(batch.scenario.parameters, **{name: figure})
    scenario = replace(batch.scenario, parameters=parameters)
    return replace(batch, scenario=scenario), f"{name} {_plain(figure)}"


def _plain(value: object) -> str:
    return str(value).removesuffix(".0")


def _tax(text: str) -> Any:
    rate = _within("tax", text, TaxRate)
    if rate != round(rate, 2):
        raise IllegalError(f"Tax moves in steps of 0.01. Try {rate:.2f}.")
    return rate


def _bribe(text: str) -> Any:
    if text.lower() == "fair":
        return "fair"
    if text[0].isalpha():
        raise IllegalError(f"bribe must be a number of talents, or fair, not “{text}”.")
    return _within("bribe", re.sub(r",(?=\d{3}$)", "", text), Talents)


def _within(name: str, text: str, kind: Any) -> Any:
    figure = settings.number(name, text)
    try:
        return msgspec.convert(figure, kind, strict=False)
    except msgspec.ValidationError as fault:
        schema = msgspec.json.schema(kind)
        wanted = "a whole number" if schema.get("type") == "integer" else "a number"
        limits = (("from", "minimum"), ("above", "exclusiveMinimum"), ("to", "maximum"))
        span = "".join(f" {word} {schema[key]:g}" for word, key in limits if key in schema)
        raise IllegalError(f"{name} cannot be {text}. Give {wanted}{span}.") from fault


def _nation(scenario: Scenario, name: str) -> Nation:
    name = name.strip()
    wanted = name.casefold().removeprefix("the ")
    if wanted in ("rome", ROME.casefold(), scenario.nations[ROME].name.casefold()):
        raise IllegalError("There is no game without Rome. Choose another people.")
    for nation in scenario.nations.values():
        if wanted in (nation.code.casefold(), nation.name.casefold()):
            return nation
    others = [nation.name for code, nation in scenario.nations.items() if code != ROME]
    raise unknown("people in this run", name, others)


def _without(scenario: Scenario, nation: str) -> Scenario:
    """As when a nation vanishes: its armies go, and its people stay, as natives (AQ15)."""
    nations = {code: row for code, row in scenario.nations.items() if code != nation}
    regions = {code: _cleared(row, nation) for code, row in scenario.regions.items()}
    return replace(scenario, nations=nations, regions=regions)


def _cleared(region: Region, nation: str) -> Region:
    people = dict(region.opening_people)
    if nation in people:
        people[NATIVES] = people.get(NATIVES, 0) + people.pop(nation)
    if region.opening_holder == nation:
        region = replace(region, opening_holder=None, opening_army=0)
    return replace(region, opening_people=people)
