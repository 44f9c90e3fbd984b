"""The courses open in matters of government, the steward's first."""

from collections.abc import Iterator

from annales.rome.bots import steward
from annales.rome.bots.ruling.campaigns import commander_of
from annales.rome.bots.ruling.council import Aim, Course
from annales.rome.model.decisions import Bribe, Command, Tax, Transfer
from annales.rome.phases.p4_loyalty import LARGEST_BRIBE
from annales.rome.view import View


def taxes(wanted: Tax) -> Iterator[Course]:
    """His rate stands for the nearest of three."""
    rates = {Aim.LIGHT_TAX: 1.0, Aim.FIRM_TAX: 1.3, Aim.HARSH_TAX: 1.8}
    his = Aim.HARSH_TAX if wanted.rate > 1.5 else Aim.FIRM_TAX if wanted.rate > 1 else Aim.LIGHT_TAX
    del rates[his]
    for aim, rate in {his: wanted.rate, **rates}.items():
        yield Course(aim, "", decision=Tax(rate))


def bribes(view: View, wanted: Bribe) -> Iterator[Course]:
    """Nothing, the price of even odds, or of nine in ten. His sum stands for the nearest."""
    even = max(1, round(view.even_bribe()))
    sums = {Aim.DEFY: 0, Aim.PAY: even, Aim.LAVISH: 9 * even}
    his = Aim.LAVISH if wanted.talents > 3 * even else Aim.PAY if wanted.talents else Aim.DEFY
    del sums[his]
    plotter = max(view.plotters, key=lambda letter: view.officers[letter].ability)
    for aim, talents in {his: wanted.talents, **sums}.items():
        bribe = Bribe(min(LARGEST_BRIBE, talents))
        yield Course(aim, plotter if aim is Aim.LAVISH else "", decision=bribe)


def commands(view: View, wanted: Command) -> Iterator[Course]:
    present = view.commander(view.capital)
    men = view.candidates_for_capital()
    picks = [view.officers[wanted.officer] if wanted.officer else present]
    picks.append(max(men, key=lambda man: (man.loyalty, man.ability), default=None))
    picks.append(present if present and present.letter in view.plotters else None)
    picks.append(max(men, key=lambda man: (man.ability, man.loyalty), default=None))
    aims = set[Aim]()
    for man in filter(None, picks):
        doubtful = man.letter in view.plotters if man is present else man.loyalty <= 1
        aim = Aim.CONNIVE if doubtful else Aim.TALENT if man.ability > man.loyalty else Aim.TRUST
        if aim not in aims:
            aims.add(aim)
            command = Command(None if man is present else man.letter)
            yield Course(aim, man.letter, view.capital, decision=command)


def capitals(view: View, wanted: Transfer, retake: Course | None) -> Iterator[Course]:
    faith = Course(Aim.KEEP_FAITH, "", view.capital, retake.orders if retake else (), Transfer())
    for site in dict.fromkeys([wanted.region, None, *steward.capital_sites(view)]):
        if site:
            yield Course(Aim.NEW_CAPITAL, commander_of(view, site), site, (), Transfer(site))
        else:
            yield faith
