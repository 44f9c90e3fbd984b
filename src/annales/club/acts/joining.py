"""A late joiner takes a seat that nobody has played."""

from annales.club.acts import corrections, seating
from annales.club.founding import SeatPlan, new_seat
from annales.club.records import Campaign, Stage, Theatre
from annales.club.step import Step
from annales.engine.english import listed
from annales.engine.errors import IllegalError, RefusalError, StaleError
from annales.mithridates import late_entry, setup
from annales.mithridates.model.position import Position

_NOT_NOW = {
    Stage.BATTLES: "A player joins between turns. Wait until this turn's battles are settled.",
    Stage.OVER: "The campaign is over.",
}


def seat_player(step: Step, key: str, plan: SeatPlan) -> None:
    """In the place of whoever has that seat, if anyone has."""
    known = step.theatre.scenario.seats
    if key not in known:
        raise IllegalError(f"There is no seat “{key}”. Choose from {', '.join(known)}.")
    (seating.replace_player if key in step.campaign.seats else _join)(step, key, plan)


def _join(step: Step, key: str, plan: SeatPlan) -> None:
    campaign = step.campaign
    position = _position_with(step.theatre, campaign, key, plan.start)
    campaign.seats[key] = new_seat(plan)
    if campaign.stage is Stage.STARTS:
        campaign.position = position
    else:
        corrections.reposition(step, position)
    arrival = _terms(step.theatre, position, key)
    who, seat = seating.newcomer(campaign.seats[key]), step.theatre.scenario.seats[key].name
    seating.welcome(step, key, f"The umpire gave the unused seat of {seat} to {who}. {arrival}")


def vacancies(theatre: Theatre, campaign: Campaign) -> dict[str, tuple[bool, str]]:
    """For each unused seat: whether it can be taken now, and on what terms or why not."""
    found = {}
    for key in (key for key in theatre.scenario.seats if key not in campaign.seats):
        try:
            found[key] = True, _terms(theatre, _position_with(theatre, campaign, key), key)
        except RefusalError as refusal:
            found[key] = False, str(refusal)
    return found


def _position_with(
    theatre: Theatre, campaign: Campaign, key: str, start: str | None = None
) -> Position:
    """While starts are being chosen he is not late, and the table is simply set again."""
    if campaign.stage in _NOT_NOW:
        raise StaleError(_NOT_NOW[campaign.stage])
    if campaign.stage is Stage.ORDERS:
        return late_entry.admit(theatre.scenario, theatre.board, campaign.position, key, start)
    table = [*campaign.seats, key]
    if setup.board_for(theatre.scenario, table) != theatre.board:
        raise StaleError("A table of four keeps its small map. Begin play, then add the player.")
    starts = {seat: player.at for seat, player in campaign.position.players.items() if player.at}
    return setup.opening(theatre.scenario, table, starts | ({key: start} if start else {}))


def _terms(theatre: Theatre, position: Position, key: str) -> str:
    player, home = position.players[key], theatre.scenario.seats[key].home
    army = f"at {player.at}, with morale {player.morale} and {player.vp} VP in hand"
    if player.home is None:
        general = f"{player.name}, {theatre.board.names.a_roman} general"
        return f"No city of {home} is free on this map, so the seat goes to {general}, {army}."
    held = listed(place for place, holder in position.control.items() if holder == key)
    lost = position.controller(theatre.board, home) != key
    short = f" That is too little to control {home}." * lost
    return f"{player.name} starts {army}, and holds {held}.{short}"
