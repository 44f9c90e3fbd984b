"""Why the parser stopped at a word, and what to write in its place."""

from functools import lru_cache

from annales.engine.english import listed
from annales.mithridates.orders.names import name_of, place_names, player_names, province_names
from annales.mithridates.orders.scanner import Phrases, Scanner, did_you_mean
from annales.mithridates.orders.vocabulary import CONDITIONS, NEGATIONS, STOPS, Word, words
from annales.mithridates.view import View

UNFINISHED = "The order stops short. Write the rest of it."
TRY = 'Write an order such as "hold" or "march to" and a place.'


def stray_word(view: View, scanner: Scanner) -> str:
    word, quoted = scanner.word, scanner.quoted
    if not word or word in STOPS:
        return UNFINISHED
    if word in NEGATIONS:
        return 'An order cannot say what not to do. Write only what the army is to do, or "hold".'
    if word in CONDITIONS:
        return f"An order cannot have conditions or alternatives ({quoted}). Write one plan."
    if province := scanner.take(province_names(view)):
        places = listed((place.name for place in view.board.places_of[province]), "or")
        return f"{province} is a province, and an army goes to a place, such as {places}."
    known = _together(words(view.board.names), province_names(view), place_names(view))
    hint = did_you_mean(scanner.near(known)) or TRY
    return f"{quoted} is not a place on this board, nor a word of an order. {hint}"


@lru_cache(maxsize=16)  # every line of chat in a mail comes this way
def _together(verbs: Phrases[Word], provinces: Phrases[str], places: Phrases[str]) -> Phrases[str]:
    """In one table, so that the likeliest is suggested, be it a name or a verb."""
    known = {
        phrase: f'"{word.name.lower().replace("_", " ")}"'
        for phrase, word in verbs.meanings.items()
    }
    known |= provinces.meanings | places.meanings
    return Phrases((" ".join(phrase), meaning) for phrase, meaning in known.items())


def no_player(view: View, scanner: Scanner, form: str) -> str:
    if near := scanner.near(player_names(view)):
        hint = did_you_mean([name_of(view, key) for key in near])
        return f"No player is called {scanner.quoted}. {hint}"
    others = [name_of(view, key) for key in view.position.players if key != view.seat]
    return f'Write "{form}" and a player: {listed(others, "or")}.'


def which_way(view: View, key: str) -> str:
    name, roman = name_of(view, key), view.board.names.a_roman
    return (
        f'Who is to get the troops? To send him yours, write "lend troops to {name}". To get his, '
        f'ask him to lend them or, as {roman}, write "demand troops from {name}".'
    )


def no_province(view: View, scanner: Scanner) -> str:
    place = scanner.take(place_names(view))
    if place and (province := view.board.places[place].province):
        return f'Garrisons go by province: write "garrison {province}".'
    if near := scanner.near(province_names(view)):
        return f"No province is called {scanner.quoted}. {did_you_mean(near)}"
    return 'Write "garrison" and a province on this board that you control.'
