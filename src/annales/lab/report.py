"""Findings as one page that needs no other file."""

from base64 import b64encode
from importlib.metadata import version
from importlib.resources import files
from io import BytesIO

from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont
from jinja2 import Environment, PackageLoader, StrictUndefined

from annales.lab.findings import Findings

TYPEFACE = files("fontpkg_eb_garamond") / "files" / "EBGaramond[wght].ttf"
LETTERS = [*range(0x20, 0x7F), *map(ord, "–−“”…·")]  # any other falls back to Georgia

_TEMPLATES = Environment(
    loader=PackageLoader("annales.lab"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page(findings: Findings, command: str) -> str:
    return _TEMPLATES.get_template("report.html").render(
        findings=findings, command=command, version=version("annales"), typeface=_typeface()
    )


def _typeface() -> str:
    """Only the letters that a report uses, in Base64."""
    font = TTFont(BytesIO(TYPEFACE.read_bytes()), recalcTimestamp=False)
    subsetter = Subsetter(Options(layout_features=["kern", "lnum"]))
    subsetter.populate(unicodes=LETTERS)
    subsetter.subset(font)
    font.flavor = "woff"
    font.save(packed := BytesIO())
    return b64encode(packed.getvalue()).decode()
