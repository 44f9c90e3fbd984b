"""Coin portraits."""

from io import BytesIO
from xml.etree.ElementTree import fromstring

from msgspec.structs import replace
from PIL import Image

from annales.atlas.annals.coins import GOLD, SILVER, coin, kings_coin
from annales.atlas.annals.heads import Face
from annales.atlas.png import Bitmap
from annales.rome.model.officer import Officer, Rank, Regime
from annales.rome.words.kings import King

SCIPIO = Officer(1, "A", "Publius", "Scipio", 5, 5, 30, "IT", Rank.COMMANDER)


def test_a_coin_shows_the_man_his_age_and_his_standing():
    men = (SCIPIO, replace(SCIPIO, serial=2), replace(SCIPIO, age=70))
    assert len({coin(man) for man in men}) == 3
    assert SILVER.raised in coin(SCIPIO)
    assert GOLD.raised in coin(SCIPIO, ruled_as=Regime.EMPEROR)


def test_kinsmen_are_more_alike_than_strangers():
    def unlikeness(family):
        faces = [(Face.of("Scipio", f"a{n}"), Face.of(family(n), f"b{n}")) for n in range(30)]
        return sum(abs(a - b) for one, other in faces for a, b in zip(one, other, strict=True))

    assert unlikeness(lambda _: "Scipio") < 0.6 * unlikeness(str)


def test_any_name_makes_a_coin_of_paths_alone():
    for name in ("<b>&\"'", "Ælfrǣd", "王", "x" * 60):
        for svg in (
            coin(replace(SCIPIO, forename=name, family=name), 160),
            kings_coin(King("GL", name, "King", 40), 160),
        ):
            assert {part.tag.split("}")[1] for part in fromstring(svg).iter()} == {
                "svg",
                "g",
                "path",
            }


def test_a_coin_can_be_painted():
    picture = Image.open(BytesIO(Bitmap(coin(SCIPIO, 160, Regime.EMPEROR), 160).png()))
    red, _, blue = picture.convert("RGB").getpixel((130, 120))
    assert red > blue + 60
