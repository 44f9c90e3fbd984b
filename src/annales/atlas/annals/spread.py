"""The steward's Romes heaped up by the year of their fall, with the player's among them."""

from collections import Counter
from collections.abc import Sequence

from annales.atlas.charts import INK, MUTED, STYLE
from annales.rome.model.calendar import date

WIDTH, HEAP, MARGIN, TOP, COLUMNS = 420, 84, 34, 24, 40
OUTLASTED, OTHERS = "#a3232a", "#a8966f"


def spread(opening: int, falls: Sequence[int], year: int) -> str:
    """The words beside it say the same, so screen readers pass over it."""
    last = max(year, opening + 1, *falls)
    pitch, floor = (WIDTH - 2 * MARGIN) / COLUMNS, TOP + HEAP

    def x(when: int) -> float:
        return MARGIN + (WIDTH - 2 * MARGIN) * (when - opening) / (last - opening)

    # Columns are counted from the player's year, so that no column has counters of both sides.
    columns = Counter((x(fall) - x(year)) // pitch for fall in falls)
    rise = min(pitch, HEAP / max(columns.values(), default=1))
    counters = "".join(
        f'<circle cx="{x(year) + (column + 0.5) * pitch:.1f}" cy="{floor - 5 - n * rise:.1f}" '
        f'r="3.7" fill="{OUTLASTED if column < 0 else OTHERS}"/>'
        for column, count in columns.items()
        for n in range(count)
    )
    return (
        f'<svg viewBox="0 0 {WIDTH} {floor + 22}" style="{STYLE}" text-anchor="middle" '
        f'aria-hidden="true">{counters}'
        f'<path d="M{MARGIN} {floor}H{WIDTH - MARGIN + pitch}M{x(year):.1f} {floor}V{TOP - 5}" '
        f'stroke="{INK}"/><text x="{x(year):.1f}" y="14" fill="{INK}">Yours</text>'
        f'<g fill="{MUTED}"><text x="{MARGIN}" y="{floor + 18}">{date(opening)}</text>'
        f'<text x="{WIDTH - MARGIN}" y="{floor + 18}">{date(last)}</text></g></svg>'
    )
