"""The services that pages and API alike go through."""

from functools import partial
from typing import Annotated

from fastapi import Depends, Request

from annales.channels.scheduler import read_replies
from annales.club.campaigns import Campaigns
from annales.lab.runner.jobs import Jobs
from annales.scenarios.library import Library
from annales.solo.games import SoloGames
from annales.solo.rank import Yardsticks
from annales.solo.saves import Saves
from annales.store.database import Database
from annales.web.thinking import Thinking


class Services:
    def __init__(self, database: Database) -> None:
        self.games = SoloGames(database)
        self.campaigns = Campaigns(database)
        self.campaigns.read_replies = partial(read_replies, self.campaigns)
        self.saves = Saves(database, self.games)
        self.library = Library(database)
        self.yardsticks = Yardsticks(database)
        self.lab = Jobs()
        self.thinking = Thinking()


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


Using = Annotated[Services, Depends(_services)]
