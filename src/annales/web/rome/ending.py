"""The page of a game that is over."""

from fastapi import Response

from annales.solo.games import Solo
from annales.web.rome.fall import fall
from annales.web.services import Services


def last_page(solo: Solo, using: Services) -> Response:
    return fall(solo, using)
