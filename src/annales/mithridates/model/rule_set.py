"""Tabletop rules other than DBMM: how large an army is, and what each result is worth."""

from typing import Annotated

from msgspec import Meta, Struct

from annales.engine.english import with_article

Word = Annotated[str, Meta(max_length=40)]
Size = Annotated[int, Meta(ge=0, le=5000)]
Score = Annotated[int, Meta(ge=0, le=10_000)]
VP = Annotated[int, Meta(ge=0, le=100)]
MoraleChange = Annotated[int, Meta(ge=-5, le=5)]


class Grade(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A row of the table of results."""

    name: Word
    winner_vp: VP
    loser_vp: VP
    winner_morale: MoraleChange = 0
    loser_morale: MoraleChange = 0
    routs: bool = False  # on the map, it is a major victory
    drawn: bool = False
    lead: tuple[Score, Score] | None = None  # the least and most by which the winner's score leads
    aliases: Annotated[tuple[Word, ...], Meta(max_length=12)] = ()


class RuleSet(Struct, frozen=True, forbid_unknown_fields=True):
    name: Word
    unit: Word
    units: Word
    army_size: Annotated[int, Meta(ge=2, le=5000)]  # at normal morale
    per_morale: Annotated[float, Meta(ge=0, le=1000)]
    home_ground: Size
    largest_loan: Annotated[int, Meta(ge=1, le=5000)]
    highest_score: Score = 0  # 0 if results are reported by grade
    score_total: Score = 0  # 0 unless the two scores always add up to it
    score_counts: Word = ""  # such as "enemy elements destroyed"
    grades: Annotated[tuple[Grade, ...], Meta(max_length=12)] = ()

    def amount(self, size: int) -> str:
        return f"{size} {self.unit if size == 1 else self.units}"

    def size_at(self, morale_above_normal: int) -> int:
        """A fraction of a unit is neither gained nor lost."""
        return self.army_size + int(round(self.per_morale * morale_above_normal, 6))

    @property
    def victories(self) -> list[Grade]:
        """The slightest first."""
        won = (grade for grade in self.grades if not grade.drawn)
        return sorted(won, key=lambda g: (g.routs, g.winner_vp - g.loser_vp, -g.loser_morale))

    @property
    def draw(self) -> Grade | None:
        return next((grade for grade in self.grades if grade.drawn), None)

    def named(self, name: str) -> Grade | None:
        return next((g for g in self.grades if g.name.casefold() == name.casefold()), None)

    def for_lead(self, lead: int) -> Grade | None:
        return next((g for g in self.grades if g.lead and g.lead[0] <= lead <= g.lead[1]), None)

    def scores_for(self, grade: Grade) -> tuple[int, int] | None:
        """A likely pair of scores for that grade, the higher first, if any pair gives it."""
        least, most = grade.lead or (1, 0)
        for lead in range(least, min(most, self.highest_score) + 1):
            spare = self.highest_score - lead
            low = (self.score_total - lead) // 2 if self.score_total else spare // 5
            if 0 <= low <= spare and self.score_total in (0, 2 * low + lead):
                return low + lead, low
        return None


def victory(grade: str) -> str:
    """Such as "a narrow victory", whether the table calls it "narrow" or "narrow victory"."""
    whole = grade.lower().endswith(("victory", "win", "rout", "triumph", "massacre"))
    return with_article(grade if whole else f"{grade} victory")
