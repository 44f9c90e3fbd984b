"""What an officer says in council: an argument for his course, and a word that shows the man."""

from annales.rome.bots.ruling.council import DARING, Aim, Course
from annales.rome.bots.ruling.odds import Odds
from annales.rome.bots.ruling.orders import enemy_in
from annales.rome.model.officer import Officer
from annales.rome.view import View
from annales.rome.words import phrases as say

OLD, YOUNG = 60, 32
FORLORN, CONFIDENT = 0.5, 0.75  # chances of success
ASIDE_IN = 4  # speeches

_ARGUMENTS = {
    Aim.WAR: (
        "We shall fight {foe} sooner or later. I prefer sooner.",
        "Begin with {place}, and do not stop while {foe} have a field left.",
        "The army is ready and {foe} are not. Such a year does not come twice.",
        "Every truce with {foe} has been a pause for them to rearm.",
        "The road to {place} is open. Say the word, and we march at dawn.",
        "I have counted their camp fires in {place}. There are fewer than they pretend.",
        "Their envoys laughed in the Senate house. Let us return the visit.",
        "The priests have a spear ready to throw into {place}. I have the rest.",
        "An idle army makes emperors. Give it {foe} to think about.",
        "Peace with {foe}? Ask the border farms what that is worth.",
        "They are divided this year. Next year they may find a king.",
        "I do not hate {foe}. I merely want what they are standing on.",
        "We have allies in {place}, or shall have when they see the legions.",
    ),
    Aim.CONQUER: (
        "One province, and no more: {place}. Take it, and shut the gates of Janus.",
        "Why bleed elsewhere, when {place} would pay for its own conquest?",
        "Give me time to gather the men, and I will give you {place}.",
        "Our veterans want land, and {place} has it.",
        "The traders say that {place} is ill governed. Let us govern it.",
        "Look at the map. It is {place} that spoils the line of it.",
        "Half the chiefs of {place} have written to me. The other half cannot write.",
        "Our grandsons will ask why we left {place} to somebody else.",
        "A short war, with an end in sight. I propose {place}.",
        "The corn of {place} would keep the city quiet for years.",
        "If we do not take {place}, a worse neighbour will.",
    ),
    Aim.RELIEVE: (
        "They paid our taxes in {place}. Now they watch the road for our eagles.",
        "Let {foe} keep {place}, and every tribe will learn the way.",
        "There are Romans in {place}. I need no other reason.",
        "Strike while {foe} are heavy with plunder.",
    ),
    Aim.PRESS_ON: (
        "Rome has lost battles before. She has never taken them for an answer.",
        "Turn back from {place} now, and all that we spent is wasted.",
        "One more army. They are as tired of this as we are.",
    ),
    Aim.HOLD: (
        "While we dream of triumphs, {place} lies open.",
        "A ditch in {place} is worth two victories abroad.",
        "I have seen what waits beyond {place}. Send men, and send them now.",
        "Keep what we have. It is more than our fathers had.",
        "No one is crowned for holding {place}, but we shall all be ruined by losing it.",
        "The watchtowers of {place} have lit their fires three times this year.",
        "Win what you like elsewhere. It is through {place} that they will come.",
        "The garrison of {place} writes to me weekly, and the letters grow shorter.",
        "Bar the door first, and then go hunting.",
    ),
    Aim.RESERVE: (
        "An army in {place} can go anywhere. An army at war can go nowhere.",
        "Keep the legions in hand. The next blow will come where nobody looks.",
        "Let the men gather in {place}, and let our enemies wonder why.",
    ),
    Aim.GIVE_UP: (
        "Mourn for {place} if you like, but do not bury an army there.",
        "A surgeon takes the hand to save the arm.",
        "Let {foe} have {place}. We can take it back from their grandsons.",
        "I have read the accounts. All {place} is not worth one legion.",
    ),
    Aim.LIGHT_TAX: (
        "Shear the sheep. Do not skin them.",
        "The farmers are leaving their fields to escape the collector.",
        "A ruler who is loved needs fewer guards.",
        "Raise the tax, and you will pay it all back in the price of bread.",
    ),
    Aim.FIRM_TAX: (
        "They will grumble, and they will pay. It is cheaper than being conquered.",
        "Enough to fill the ranks, and not a coin more.",
        "A little more. The rich will hardly feel it, or so I shall tell the poor.",
    ),
    Aim.HARSH_TAX: (
        "Take it now, or the barbarians will take it later.",
        "I cannot arm recruits with the people's affection.",
        "Melt the temple plate if you must. I need men.",
    ),
    Aim.DEFY: (
        "Pay once, and every general will learn to plot for his supper.",
        "Let him try. The soldiers swore their oath to Rome.",
        "Keep the silver. If he marches, we shall need it.",
    ),
    Aim.PAY: (
        "Silver is cheaper than Roman blood.",
        "Call it a gift for the festival, and nobody need blush.",
        "A soldier with a full purse is slow to follow a traitor.",
    ),
    Aim.LAVISH: (
        "A plot? Slander. But the men are owed so much, and I can hardly restrain them.",
        "My soldiers love you. They would love you far more at this price.",
        "I ask nothing for myself. I only report what is said around the fires.",
    ),
    Aim.TRUST: (
        "Give me the keys of the city, and sleep soundly.",
        "There are cleverer men. Ask yourself what they are being clever about.",
        "I swore an oath, and I have not found a way round it.",
    ),
    Aim.TALENT: (
        "When the enemy is at the gate, you will not ask whether I am fond of you.",
        "The walls need a soldier, not a friend of the family.",
        "Suspect me if you must. I can hold the city.",
    ),
    Aim.CONNIVE: (
        "The people cry out for a change. It need not be a bloody one.",
        "Leave the guard to me, and do not ask what happens next.",
        "Somebody will end this government. Better in a night than in a war.",
    ),
    Aim.KEEP_FAITH: (
        "Our gods are in {place}. I will not pray to them from a distance.",
        "Move the government, and we admit that {place} is gone for ever.",
        "Camillus did not run to Veii. We go back.",
    ),
    Aim.NEW_CAPITAL: (
        "Rome is wherever the Senate sits. Let it sit in {place}.",
        "The taxes must be sent somewhere, and {place} still has a roof.",
        "We can weep in {place} as well as anywhere, and govern too.",
    ),
}

# When the odds are against him, he does not pretend otherwise.
_FORLORN_ATTACKS = (
    "We shall probably fail in {place}. I would rather fail than not have tried.",
    "I will not call it likely. But {foe} will be no weaker for our waiting.",
    "It is a throw of the dice for {place}, and I have seen worse throws win.",
    "Do not ask me for a promise. Ask me whether we can do without {place}.",
    "Men will call it madness, unless it works.",
)
_FORLORN_DEFENCES = (
    "I doubt that {place} can be held. Let them at least pay for it.",
    "Send what men there are to {place}, and pray that the enemy is slow.",
    "If {place} must fall, let it not be said that nobody came.",
)
_EVEN_ATTACKS = (
    "It will be a near thing in {place}, and worth it.",
    "We can take {place}, if nothing goes wrong. Something usually does.",
    "I give us the better chance against {foe}, and no more than that.",
    "There is a risk in {place}. There is one in sitting still, too.",
    "With a good season and a little luck, {place} is ours.",
)

# The asides speak of war, and suit no matter of government.
_MARTIAL = (*DARING, Aim.HOLD, Aim.RESERVE, Aim.GIVE_UP)

# For each temper, what he adds to a daring course, and to a careful one.
_ASIDES = {
    "ambitious": (
        (
            "The soldiers will remember who urged it.",
            "I ask only a small triumph.",
            "I know just the man to command.",
            "It would look well on a coin.",
        ),
        (
            "My estates there have nothing to do with it.",
            "You will want friends, later.",
            "I say it as your truest friend.",
            "Remember who warned you.",
        ),
    ),
    "old": (
        (
            "I should like to see it before I die.",
            "We were bolder when I was a boy.",
            "I can still sit a horse.",
            "I have no time left for patience.",
        ),
        (
            "I have buried too many who thought otherwise.",
            "I have seen this before.",
            "My scars ache when I hear talk of glory.",
            "I did not grow old by hurrying.",
        ),
    ),
    "young": (
        (
            "The old men will say wait. They always do.",
            "My ancestors are watching.",
            "Alexander was younger.",
            "Let me be first over the wall.",
        ),
        (
            "I am young, but I can count.",
            "My father would have said the same.",
            "I shall have to live with the result.",
            "Laugh at my beard, not at my advice.",
        ),
    ),
    "able": (
        (
            "I have worked it out to the last mule.",
            "I do not guess.",
            "I have walked the ground.",
            "The grain is already bought.",
            "My scouts agree, for once.",
        ),
        (
            "I know a bad risk when I see one.",
            "Wars are won by dull men.",
            "Count the rations, and you will agree.",
            "I have tried to prove myself wrong.",
        ),
    ),
    "foolish": (
        (
            "The sacred chickens ate heartily.",
            "What could go wrong?",
            "I dreamed of an eagle.",
            "It looks quite close on the map.",
        ),
        (
            "Besides, an owl was seen at noon.",
            "My wife thinks so too.",
            "A calf was born with two heads.",
            "I forget who told me so.",
        ),
    ),
    "faithful": (
        (
            "If I am wrong, the blame is mine.",
            "I ask nothing for it.",
            "My own sons will serve.",
            "Give the credit to whom you like.",
        ),
        (
            "I would rather displease you than fail you.",
            "But I will do as you bid.",
            "Somebody must say it to your face.",
            "I gain nothing by saying so.",
        ),
    ),
}


def speech(view: View, course: Course, cue: int, odds: Odds | None = None) -> str:
    """Successive cues give each argument its turn, before any is heard again."""
    man, region = view.officers[course.officer], course.region or view.capital
    enemy = enemy_in(view, region)
    foe = say.people(view.scenario, enemy) if enemy else "the barbarians"
    doubts = _doubts(course, odds)
    arguments = doubts or _ARGUMENTS[course.aim]
    argument = arguments[cue % len(arguments)].format(
        place=say.place(view.scenario, region), foe=foe
    )
    temper = _temper(man)
    if doubts or course.aim not in _MARTIAL or not temper or (cue + man.serial) % ASIDE_IN:
        return argument
    asides = _ASIDES[temper][course.aim not in DARING]
    return f"{argument} {asides[man.serial % len(asides)]}"  # each man has his own saying


def _doubts(course: Course, odds: Odds | None) -> tuple[str, ...]:
    if not odds or course.aim in (Aim.GIVE_UP, Aim.KEEP_FAITH) or odds.victory >= CONFIDENT:
        return ()
    if odds.victory < FORLORN:
        return _FORLORN_ATTACKS if odds.attack else _FORLORN_DEFENCES
    return _EVEN_ATTACKS if odds.attack else ()


def _temper(man: Officer) -> str | None:
    traits = {
        "ambitious": man.loyalty <= 1,
        "foolish": man.ability <= 1,
        "old": man.age >= OLD,
        "able": man.ability >= 5,
        "young": man.age <= YOUNG,
        "faithful": man.loyalty >= 4,
    }
    return next((temper for temper, shown in traits.items() if shown), None)
