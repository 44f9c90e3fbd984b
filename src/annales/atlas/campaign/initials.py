"""A letter or two for each player, so that his places can be told without their colour."""

from annales.mithridates.model.position import Position


def initials(position: Position) -> dict[str, str]:
    """No two are alike. Names that begin alike add a letter, or failing that the seat's number."""
    names = {key: player.name.casefold() for key, player in position.players.items()}
    found: dict[str, str] = {}
    for seat, (key, name) in enumerate(names.items(), start=1):
        rivals = [other for k, other in names.items() if k != key and other[:1] == name[:1]]
        letters = [letter for letter in name[1:] if letter.isalpha()]
        letters.sort(key=lambda letter: sum(letter in rival for rival in rivals))
        wishes = [name[:1].upper() + letter for letter in (letters if rivals else [""])]
        free = (wish for wish in wishes if wish[:1].isalpha() and wish not in found.values())
        found[key] = next(free, str(seat))
    return found
