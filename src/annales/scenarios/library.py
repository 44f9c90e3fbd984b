"""Every scenario that can be played here: those shipped, by key, and those uploaded, by id."""

from msgspec import Struct

from annales.engine.codec import pack, unpack
from annales.engine.errors import DamagedError, IllegalError
from annales.mithridates.model.scenario import Scenario as CampaignScenario
from annales.rome.model.scenario import Scenario as AnnalsScenario
from annales.scenarios import catalogue
from annales.scenarios.tables.grids import Grids
from annales.store.database import Database
from annales.store.library import LibraryStore
from annales.store.listings import legible

FORMAT = 2  # 1 stored only the tables
STANDARD_ANNALS = "annals"
STANDARD_CAMPAIGN = "mithridates"

AnyScenario = AnnalsScenario | CampaignScenario


class Label(Struct):
    game: str
    name: str
    about: str

    @classmethod
    def of(cls, scenario: AnyScenario) -> "Label":
        game = "rome" if isinstance(scenario, AnnalsScenario) else "mithridates"
        return cls(game, scenario.name, scenario.about)


class Shelved(Label):
    key: str
    uploaded: float | None = None  # None if it is shipped


class Upload(Struct):
    """The tables, and the scenario that they gave, with the standard figures of that day.

    Read again, they would follow any later change to a figure that they leave out.
    """

    grids: Grids
    annals: AnnalsScenario | None = None
    campaign: CampaignScenario | None = None

    @classmethod
    def of(cls, grids: Grids) -> "Upload":
        read = catalogue.read(grids)
        return cls(grids, read) if isinstance(read, AnnalsScenario) else cls(grids, campaign=read)

    @property
    def scenario(self) -> AnyScenario:
        if scenario := self.annals or self.campaign:
            return scenario
        raise DamagedError


def shipped() -> list[Shelved]:
    return [Shelved(one.game, one.name, one.about, one.key) for one in catalogue.listed()]


class Library:
    def __init__(self, database: Database) -> None:
        self.store = LibraryStore(database, FORMAT)

    def add(self, grids: Grids) -> str:
        return self.store.add(*_checked(grids))

    def replace(self, key: str, grids: Grids) -> None:
        self.store.replace(_own(key), *_checked(grids))

    def delete(self, key: str) -> None:
        self.store.delete(_own(key))

    def uploaded(self) -> list[Shelved]:
        labels = legible(self.store.listings(), Label)
        return [Shelved(one.game, one.name, one.about, id, when) for id, when, one in labels]

    def grids(self, key: str) -> Grids:
        if key in catalogue.SHIPPED:
            return catalogue.grids_of(key)
        return self._upload(key).grids

    def scenario(self, key: str) -> AnyScenario:
        if key in catalogue.SHIPPED:
            return catalogue.shipped(key)
        return self._upload(key).scenario

    def annals(self, key: str) -> AnnalsScenario:
        return catalogue.of_game(self.scenario(key), AnnalsScenario)

    def campaign(self, key: str) -> CampaignScenario:
        return catalogue.of_game(self.scenario(key), CampaignScenario)

    def _upload(self, key: str) -> Upload:
        stored = self.store.read(key)
        if stored.format == FORMAT:
            return unpack(stored.body, Upload)
        upload = Upload.of(unpack(stored.body, Grids))
        self.store.upgrade(key, stored.format, pack(upload))
        return upload


def _checked(grids: Grids) -> tuple[bytes, bytes]:
    """What is stored: the label, which only tables without a mistake have, and the upload."""
    upload = Upload.of(grids)
    return pack(Label.of(upload.scenario)), pack(upload)


def _own(key: str) -> str:
    if key in catalogue.SHIPPED:
        raise IllegalError("That scenario comes with Annales, and stays. Upload a copy of it.")
    return key
