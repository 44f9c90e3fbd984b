"""Personnel assignment (A63 to A73)."""

from collections.abc import Sequence

from msgspec.structs import replace

from annales.engine.errors import IllegalError
from annales.rome.model.decisions import Post
from annales.rome.model.events import OfficerPosted
from annales.rome.model.game import Game
from annales.rome.model.officer import BEST, COMMANDER, Officer, Rank
from annales.rome.phases import p3_officers as officers

Appointment = tuple[str, str, Rank]  # letter, region, rank


def is_held(game: Game) -> bool:
    """An unpopular government, or one with a single region, posts nobody (AQ35)."""
    return game.state.popularity >= 0 and len(game.secure_regions()) >= 2


def assign(game: Game, posts: Sequence[Post]) -> None:
    appointments = [_check(game, post) for post in posts]
    _refuse_repeats(game, appointments)
    appoint(game, appointments)


def appoint(game: Game, appointments: Sequence[Appointment]) -> None:
    """Loyalty follows the net change of rank, so shuffling earns nothing (A55, AQ31)."""
    roster = game.state.officers
    before = roster.copy()
    for appointment in appointments:
        officers.place(game, *appointment)
    for letter, was in before.items():
        now = roster[letter]
        if now is not was and now != was:
            change = (now.rank > was.rank) - (now.rank < was.rank)
            roster[letter] = now = replace(now, loyalty=max(0, min(BEST, now.loyalty + change)))
            game.tell(OfficerPosted(game.state.now, now, now.loyalty - was.loyalty))


def _check(game: Game, post: Post) -> Appointment:
    officer = game.named_officer(post.officer)
    require_available(game, officer)
    if post.region is None:
        return officer.letter, game.seat(), Rank.SENATOR
    region = game.named_region(post.region)
    if not region.secure:
        raise IllegalError(
            f"{officer.name} cannot be posted to {game.name(region.code)}. "
            "Choose a region that Rome holds with no enemy in it."
        )
    if post.commands:
        return officer.letter, region.code, COMMANDER
    if officer.rank is Rank.TRIBUNE and officer.region == region.code:
        return officer.letter, region.code, Rank.TRIBUNE  # staying put is no promotion
    return officer.letter, region.code, officers.subordinate_rank(officer)


def require_available(game: Game, officer: Officer) -> None:
    if not officers.is_available(game, officer):
        raise IllegalError(
            f"{officer.name} is fighting in {game.name(officer.region)}, and cannot leave "
            "until that war is decided. Choose another officer."
        )


def _refuse_repeats(game: Game, appointments: Sequence[Appointment]) -> None:
    posted: set[str] = set()
    commanded: set[str] = set()
    for letter, region, rank in appointments:
        if letter in posted:
            raise IllegalError(f"{game.state.officers[letter].name} has two posts. Give him one.")
        posted.add(letter)
        if rank is COMMANDER:
            if region in commanded:
                raise IllegalError(
                    f"{game.name(region)} would have two Commanders. Let one of them serve under "
                    "the other, or post him elsewhere."
                )
            commanded.add(region)
