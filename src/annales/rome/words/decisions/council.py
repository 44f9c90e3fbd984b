"""A council in words: the matter, and each course with its speaker and its forecast."""

from msgspec import Struct

from annales.rome.bots import steward
from annales.rome.bots.ruling import agenda, odds
from annales.rome.bots.ruling.campaigns import Campaigns
from annales.rome.bots.ruling.council import Aim, Council, Course, Matter
from annales.rome.bots.ruling.odds import Odds
from annales.rome.bots.ruling.orders import Order, Task, enemy_in, within_reach
from annales.rome.bots.ruling.reign import Reign
from annales.rome.model.decisions import Bribe, Command, March, Stay, Tax
from annales.rome.model.officer import Officer
from annales.rome.model.scenario import ROME
from annales.rome.model.state import POINT
from annales.rome.phases.p3_officers import PRIME
from annales.rome.view import View
from annales.rome.words import phrases as say
from annales.rome.words.decisions import orders, prospects, voices
from annales.rome.words.decisions.questions import QUESTIONS, describe

LESSONS = {
    Matter.AMBITION: (
        "You rule, and the steward does the rest. Take one of these courses, or choose any "
        "region on the map to give an order of your own."
    ),
    Matter.WAR: (
        "The steward starts no war unless you bid him. Each region won adds to your popularity, "
        "but lands that raise legionaries are worth far more than those that raise nobody."
    ),
    Matter.INVASION: (
        "An invaded region pays no tax, and its loss costs popularity. But an army that is "
        "beaten there dies to the last man."
    ),
    Matter.MAIN_ARMY: (
        "Your largest army moves only on your orders. Troops march one region at a time, so a "
        "distant goal may take several turns."
    ),
    Matter.SETBACK: "An order that fails, or cannot be carried out, comes back to you.",
    Matter.TAX: (
        "Tax buys recruits, but a high rate costs popularity and raises prices. The rate that you "
        "choose is the most that the steward will ask until he consults you again."
    ),
}


class Urged(Struct):
    """A course as it is put to the player."""

    course: Course
    title: str
    officer: Officer
    speech: str
    odds: Odds | None
    forecast: list[str]
    brief: list[str]  # what is shown even on a phone


class Sitting(Struct):
    matter: Matter
    region: str | None
    title: str
    situation: str
    lesson: str
    courses: list[Urged]
    otherwise: str  # what the steward does about the present question, if no course is taken


def sitting(view: View, reign: Reign) -> Sitting | None:
    if not (council := reign.council):
        return None
    lesson = LESSONS.get(council.matter) or QUESTIONS[view.phase].lesson
    courses = [_urged(view, reign, course, seat) for seat, course in enumerate(council.courses)]
    heading, situation = _matter(view, council)
    otherwise = _otherwise(view, reign, council)
    return Sitting(council.matter, council.region, heading, situation, lesson, courses, otherwise)


def _otherwise(view: View, reign: Reign, council: Council) -> str:
    decision = agenda.routine(view, reign)
    idle = isinstance(decision, Stay) or (isinstance(decision, Tax) and decision.rate == 1)
    if idle and council.matter is not Matter.TAX:
        return ""
    return say.sentence(f"The steward will then decide: {describe(view, decision)}")


def _urged(view: View, reign: Reign, course: Course, seat: int) -> Urged:
    battle = odds.of_course(view, reign.orders, course)
    told = _told(course)
    lines = [line for order in told for line in prospects.of_order(view, order, battle)]
    march = course.decision if isinstance(course.decision, March) else None
    brief = prospects.in_brief(view, reign.orders, told[-1], battle, march) if told else []
    if course.decision and not isinstance(course.decision, March):
        brief = [*prospects.of_decision(view, course.decision), *brief[:1]] if battle else []
        lines = lines[:1] if battle else list(prospects.of_decision(view, course.decision))
    brief[1:1] = _on_the_road(view, course)
    cue = 7 * reign.answers + seat  # 7 divides the length of no list, so every speech has its turn
    officer, speech = view.officers[course.officer], voices.speech(view, course, cue, battle)
    heading = title(view, course)
    if course.aim is Aim.CONQUER and course.orders[0] in reign.orders:
        heading = f"Press on: {heading[0].lower()}{heading[1:]}"
    return Urged(course, heading, officer, speech, battle, lines, brief)


def _on_the_road(view: View, course: Course) -> list[str]:
    """Why a challenge calls for an attack on a region that it does not name."""
    propose, away = Campaigns(view, []), view.scenario.distance
    region = course.region or view.capital
    if course.aim is Aim.GIVE_UP or region in propose.goal or region not in propose.steps():
        return []
    distant = (c for c in propose.goal if not view.is_secure(c) and not within_reach(view, c))
    wanted = min(distant, key=away[region].__getitem__, default=None)
    return [f"It is on the road to {say.place(view.scenario, wanted)}."] if wanted else []


def _told(course: Course) -> tuple[Order, ...]:
    """Of several wars, the forecast is of the first, which begins at once."""
    return course.orders[:1] if course.aim is Aim.WAR else course.orders


def title(view: View, course: Course) -> str:
    place = say.place(view.scenario, course.region or view.capital)
    match course.decision:
        case March() if course.orders[0].task is Task.WAR:
            foe = say.listed(say.people(view.scenario, war.people or ROME) for war in course.orders)
            verb = "Relieve" if course.aim is Aim.RELIEVE else "Invade"
            return f"{verb} {place}: war on {foe}"
        case Tax(rate=rate):
            manner = {Aim.LIGHT_TAX: "Spare the people", Aim.FIRM_TAX: "Raise the tax"}
            return f"{manner.get(course.aim, 'Squeeze them')}: rate {rate:g}"
        case Bribe(talents=0):
            return "Pay nothing, and let them dare"
        case Command(officer=None):
            return f"Leave {view.officers[course.officer].name} in command"
    if course.aim is Aim.KEEP_FAITH:
        return f"Keep faith with {place}"
    if course.aim is Aim.PRESS_ON and not course.orders[0].at_once:
        return f"Try again for {place}"
    if course.decision and not course.orders:
        return describe(view, course.decision)
    first, *others = (orders.title(view, order) for order in course.orders)
    return ", and ".join([first, *(other[0].lower() + other[1:] for other in others)])


def _matter(view: View, council: Council) -> tuple[str, str]:
    """Its heading, and how things stand."""
    scenario, region = view.scenario, council.region or view.capital
    place, enemy = say.place(scenario, region), enemy_in(view, region)
    foe = say.people(scenario, enemy) if enemy else "the barbarians"
    hosts = say.hosts(scenario, view.foreigners(region))
    realm = f"Rome has {say.counted(len(view.held()), 'region')} and {say.men(view.army())} men."
    match council.matter:
        case Matter.AMBITION:
            headings = ("Where shall Rome turn?", "What is your will?", "The Senate awaits a lead")
            return headings[(view.turn - 1) % len(headings)], realm
        case Matter.WAR:
            camp = say.place(scenario, view.active or view.capital)
            return f"War with {foe}?", f"The army in {camp} could strike at {place} now."
        case Matter.INVASION:
            ours = view.romans(region).men
            garrison = f"{say.men(ours)} of ours hold out" if ours else "none of ours are left"
            return f"{place} is invaded", say.sentence(f"{hosts} are there, and {garrison}")
        case Matter.MAIN_ARMY:
            army = say.men(view.romans(region).mobile)
            return "Where shall the main army go?", f"{army} men stand idle in {place}."
        case Matter.SETBACK:
            return f"Ill news from {place}", realm
        case Matter.TAX:
            return "What shall the people pay?", (
                f"The army has {say.men(view.army())} men, the treasury "
                f"{say.talents(view.treasury)}, and this turn lasts {say.years(view.years)}."
            )
        case Matter.PLOT:
            names = say.listed(view.officers[letter].name for letter in view.plotters)
            legions = say.men(steward.legionaries_at_stake(view))
            man = view.commander(region)
            why = f" {_grievance(view, man)}" if man else ""
            return f"Treason in {place}", f"{names} may rise, with {legions} legionaries.{why}"
        case Matter.COUP:
            return "Who shall guard the capital?", _guard(view)
        case Matter.CAPITAL:
            return f"{place} is lost", "Until Rome holds a capital again, its revenue is halved."


def _grievance(view: View, man: Officer) -> str:
    """The greatest of the things that make a commander plot (A75 to A77)."""
    legionaries = view.romans(man.region).legionaries
    causes = {
        f"popularity is {say.popularity(view.popularity)}": -view.popularity / POINT,
        f"he has {say.men(legionaries)} legionaries at his back": legionaries / 10,
        "he is growing old, and will wait no longer": (man.age - PRIME) / 20,
        "he was never loyal": 2 - man.loyalty,
    }
    cause = max(causes, key=causes.__getitem__)
    if man.loyalty > 2:
        return f"Loyalty {man.loyalty} does not hold {man.name}: {cause}."
    return f"Why {man.name}? {say.sentence(cause)}"


def _guard(view: View) -> str:
    man, standing = view.commander(view.capital), say.popularity(view.popularity)
    if man and man.letter in view.plotters:
        return f"{man.name} commands there, and is plotting. {_grievance(view, man)}"
    return f"At {standing} the regime is hated. A coup would end it without a war."
