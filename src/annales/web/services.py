"""The services that pages and API alike go through."""

from functools import partial
from threading import Lock
from typing import TYPE_CHECKING, Annotated

from fastapi import Depends, Request

from annales.lab.runner.jobs import Jobs
from annales.scenarios.library import Library
from annales.solo.games import SoloGames
from annales.solo.rank import Yardsticks
from annales.solo.saves import Saves
from annales.store.database import Database
from annales.web.thinking import Thinking

if TYPE_CHECKING:
    from annales.club.campaigns import Campaigns


class Services:
    def __init__(self, database: Database) -> None:
        self.games = SoloGames(database)
        self.saves = Saves(database, self.games)
        self.library = Library(database)
        self.yardsticks = Yardsticks(database)
        self.lab = Jobs()
        self.thinking = Thinking()
        self._database, self._lock = database, Lock()
        self._campaigns: Campaigns | None = None

    @property
    def campaigns(self) -> "Campaigns":
        """Made when first needed, so that a solo player's home page need not wait for its code."""
        with self._lock:
            if self._campaigns is None:
                from annales.channels.scheduler import read_replies
                from annales.club.campaigns import Campaigns

                self._campaigns = Campaigns(self._database)
                self._campaigns.read_replies = partial(read_replies, self._campaigns)
            return self._campaigns

    def has_campaigns(self) -> bool:
        return self.games.store.holds_other_kinds()


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


Using = Annotated[Services, Depends(_services)]
