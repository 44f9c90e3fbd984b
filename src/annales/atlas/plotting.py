"""How matplotlib draws a chart. Callers use `charts`, which imports this only when needed."""

import warnings
from collections.abc import Callable, Sequence
from io import StringIO
from itertools import cycle
from threading import Lock
from typing import Any

from lxml import etree
from matplotlib import style
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from annales.atlas.charts import Line
from annales.atlas.svg import shorten
from annales.rome.model.calendar import date

INK, MUTED, RULE, CARD = "#2b1d17", "#675644", "#dccdaa", "#fffaf0"
STROKES: tuple[dict[str, Any], ...] = (
    {"color": "#a3232a", "linewidth": 2.4},
    {"color": "#3d342a", "dashes": (4, 2.5)},
    {"color": "#1c5fa8", "dashes": (1, 1.6)},
    {"color": "#3d6b2c", "dashes": (6, 2, 1, 2)},
    {"color": "#9a6a00", "dashes": (9, 2.5)},
    {"color": "#74408f", "dashes": (4, 1.6, 1, 1.6, 1, 1.6)},
    {"color": "#14757a", "dashes": (2, 3.5)},
    {"color": "#b8541c", "dashes": (11, 2, 3, 2)},
)
FORMATS: dict[str, Callable[[float], str]] = {
    "number": lambda value: f"{value:,.10g}",
    "percent": lambda share: f"{share * 100:.3g}%",
    "year": lambda year: date(round(year) or 1),
}

# In points. On a phone a point is nearly a pixel, so the lettering stays legible.
WIDTH, PLOT_HEIGHT, ROW, RIGHT, BOTTOM = 420, 220, 19, 34, 24
LEFT = {"number": 42, "percent": 46, "year": 66}
LONGEST_LABEL = 52
SETTINGS = {
    "svg.fonttype": "none",
    "text.parse_math": False,
    "font.size": 15,
    "text.color": INK,
    "lines.linewidth": 1.7,
    "axes.facecolor": "none",
    "axes.edgecolor": MUTED,
    "grid.color": RULE,
    "grid.linewidth": 0.6,
}
ROOT_STYLE = (
    "display:block;max-width:42rem;stroke-linejoin:round;"
    "font-family:'EB Garamond',Georgia,serif;font-variant-numeric:lining-nums"
)

_ONE_AT_A_TIME = Lock()  # matplotlib's settings belong to the whole process
# The browser sets the text, so the letters that matplotlib's own font lacks do not matter.
warnings.filterwarnings("ignore", "Glyph .* missing from", UserWarning)


def draw(
    description: str,
    lines: Sequence[Line],
    y_label: str,
    y_as: str,
    y_range: tuple[float, float] | None,
    marks: Sequence[tuple[int, str]],
    paper: bool,
) -> str:
    styled = [(line, stroke) for line, stroke in zip(lines, cycle(STROKES)) if line.points]
    height = BOTTOM + PLOT_HEIGHT + ROW * (len(styled) + 2)
    with _ONE_AT_A_TIME, style.context(["default", SETTINGS]):
        figure = Figure((WIDTH / 72, height / 72))
        left = LEFT[y_as] / WIDTH
        axes = figure.add_axes(
            (left, BOTTOM / height, 1 - left - RIGHT / WIDTH, PLOT_HEIGHT / height)
        )
        _scale(axes, [line for line, _ in styled], y_as, y_range)
        tint = 0.36 / (1 + max(1, sum(bool(line.band) for line in lines)))  # bands pile up
        for rank, (line, stroke) in enumerate(styled):
            _plot(axes, line, stroke | {"zorder": 3 + len(styled) - rank}, tint)
        _mark(axes, marks)
        _key(figure, axes, [line.label for line, _ in styled], y_label)
        drawing, sheet = StringIO(), figure.bbox_inches.padded(0.15 if paper else 0)
        figure.savefig(
            drawing, format="svg", facecolor=CARD if paper else "none", bbox_inches=sheet
        )
    return _for_a_page(drawing.getvalue(), description)


def _scale(
    axes: Axes, lines: Sequence[Line], y_as: str, y_range: tuple[float, float] | None
) -> None:
    rows = [row for line in lines for row in (*line.points, *line.band)]
    years, values = [row[0] for row in rows], [value for row in rows for value in row[1:]]
    first, last = min(years), max(*years, min(years) + 1)
    axes.set_xticks(_round_numbers(first, last, 5, whole=True))
    axes.set_xlim(first, last)
    least = min(values) if y_as == "year" else min(0, *values)
    low, high = y_range or (least, max(values))
    high = high if high > low else low + 1
    whole = y_as == "year" or (y_as == "number" and high - low >= 1)
    levels = _round_numbers(low, high, 6, whole)
    axes.set_yticks(levels)
    axes.set_ylim((low, high) if y_range else (levels[0], levels[-1]))
    axes.xaxis.set_major_formatter(lambda year, _: FORMATS["year"](year))
    axes.yaxis.set_major_formatter(lambda value, _: FORMATS[y_as](value))
    axes.tick_params(length=0, pad=6, labelcolor=MUTED)
    axes.spines[["top", "right", "left"]].set_visible(False)
    axes.set_axisbelow(True)
    axes.grid()


def _round_numbers(low: float, high: float, most: int, whole: bool) -> Sequence[float]:
    return MaxNLocator(most, steps=[1, 2, 5, 10], integer=whole).tick_values(low, high)


def _plot(axes: Axes, line: Line, stroke: dict[str, Any], tint: float) -> None:
    """Nothing is clipped, so a value off the scale runs along its edge."""
    floor, ceiling = axes.get_ylim()

    def columns(rows: Sequence[tuple[float, ...]]) -> list[list[float]]:
        years, *others = zip(*sorted(rows, key=lambda row: row[0]), strict=True)
        return [[*years], *([min(ceiling, max(floor, y)) for y in column] for column in others)]

    if line.band:
        years, lows, highs = columns(line.band)
        shade = {"color": stroke["color"], "alpha": tint, "linewidth": 0}
        axes.fill_between(years, lows, highs, step="post" if line.stepped else None, **shade)
    joined = "steps-post" if line.stepped else "default"
    axes.plot(*columns(line.points), drawstyle=joined, gid="series", label="line", **stroke)
    if len(line.points) == 1:
        dot = columns([*line.points] * 2)
        axes.plot(*dot, color=stroke["color"], linewidth=6, solid_capstyle="round")


def _mark(axes: Axes, marks: Sequence[tuple[int, str]]) -> None:
    """Each label stands on the roomier side of its rule, a row below the one before."""
    first, last = axes.get_xlim()
    for row, (year, label) in enumerate(sorted(m for m in marks if first <= m[0] <= last)):
        axes.axvline(year, color=MUTED, linewidth=0.8)
        late = year > (first + last) / 2
        axes.annotate(
            _lettering(label),
            (year, 1),
            (-4 if late else 4, -ROW * (row % 5 + 1)),
            xycoords=("data", "axes fraction"),
            textcoords="offset points",
            horizontalalignment="right" if late else "left",
            gid="mark",
            zorder=100,
        )


def _key(figure: Figure, axes: Axes, labels: Sequence[str], y_label: str) -> None:
    figure.legend(
        axes.get_legend_handles_labels()[0],
        [_lettering(label) for label in labels],
        loc="upper left",
        bbox_to_anchor=(0, 1),
        bbox_transform=figure.transFigure,
        frameon=False,
        borderpad=0,
        borderaxespad=0.15,
        labelspacing=0.25,
        handlelength=2.6,
    )
    above_plot = (BOTTOM + PLOT_HEIGHT + 14) / figure.get_figheight() / 72
    figure.text(0.005, above_plot, _lettering(y_label), color=MUTED)


def _lettering(text: str) -> str:
    return shorten(_printable(text), LONGEST_LABEL)


def _printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else " " for letter in text)


def _for_a_page(drawing: str, description: str) -> str:
    """Without ids, shared styles, a date or a size: any number can stand in one page."""
    svg = etree.fromstring(drawing.encode(), etree.XMLParser(remove_blank_text=True))
    shapes = {f"#{shape.get('id')}": shape.get("d") for shape in svg.iterfind(".//{*}defs/{*}path")}
    for use in svg.findall(".//{*}use"):  # a band is drawn by reference
        outline = shapes[use.attrib.pop("{http://www.w3.org/1999/xlink}href")]
        shift = f"translate({use.attrib.pop('x')} {use.attrib.pop('y')})"
        use.tag = use.tag.replace("}use", "}path")
        use.attrib.update({"d": outline, "transform": shift})
    etree.strip_elements(svg, "{*}metadata", "{*}defs", etree.Comment)
    for part in svg.iterfind(".//*[@id='series']"):
        part.set("class", "series")
    for text in svg.iterfind(".//{*}text"):
        rules = [rule for rule in text.get("style").split("; ") if "font-family" not in rule]
        if text.getparent().get("id") == "mark":  # a halo, since lines may cross it
            rules.append(f"paint-order: stroke; stroke: {CARD}; stroke-width: 3")
        text.set("style", "; ".join(rules))
    for path in svg.iterfind(".//{*}path[@d]"):
        path.set("d", " ".join(path.get("d").split()))
    etree.strip_attributes(svg, "id", "clip-path", "width", "height", "version")
    etree.cleanup_namespaces(svg)
    svg.attrib.update({"class": "chart", "role": "img", "style": ROOT_STYLE})
    svg.set("aria-label", _printable(description))
    return str(etree.tostring(svg, encoding="unicode"))
