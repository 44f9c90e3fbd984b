"""What an experiment may change in the campaign: the bots, one seat's bot or the length."""

from annales.engine.errors import IllegalError
from annales.lab.mithridates.games import Batch
from annales.lab.runner import settings
from annales.lab.runner.checks import unknown
from annales.lab.runner.study import Run


def first_run(batch: Batch) -> Run[Batch]:
    others = [f"{bot} in {seat}" for seat, bot in batch.seats.items()]
    return Run(", ".join([batch.bot, *others]), batch)


def against(batch: Batch, changes: str) -> Run[Batch]:
    """The same again but for the changes, which name it."""
    bot, turns, seats, words = batch.bot, batch.turns, dict(batch.seats), []
    given = settings.pairs(changes.lower(), "bot=random, pontus=random or turns=12")
    given = [settings.pair(v, "pontus=random") if n == "seat" else (n, v) for n, v in given]
    for name, value in settings.once_each(given).items():
        if name == "bot":
            bot = value
            words.append(bot)
        elif name == "turns":
            turns = _turns(value)
            words.append(f"ending on turn {turns}")
        elif name in batch.bots:
            seats[name] = value
            words.append(f"{value} in {name}")
        else:
            raise unknown("setting or seat", name, ["bot", "turns", *batch.bots])
    other = Batch(batch.scenario, batch.players, bot, batch.first_seed, batch.games, turns, seats)
    return Run(", ".join(words), other)


def _turns(text: str) -> int:
    turns = settings.number("turns", text)
    if turns < 1 or not turns.is_integer():
        raise IllegalError(f"turns cannot be {text}. Give a whole number from 1.")
    return int(turns)
