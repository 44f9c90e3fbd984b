import pytest

from annales.engine.english import with_article


@pytest.mark.parametrize(
    "phrase",
    ["a Roman", "an element", "an Ægean", "a European", "a Union", "a unit", "an uninspired win"],
)
def test_the_article_follows_the_sound(phrase):
    assert with_article(phrase.partition(" ")[2]) == phrase
