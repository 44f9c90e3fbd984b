"""Findings as one page that needs no other file."""

from base64 import b64encode
from importlib.metadata import version
from importlib.resources import files

from jinja2 import Environment, PackageLoader, StrictUndefined

from annales.lab.findings import Findings

TYPEFACE = files("fontpkg_eb_garamond") / "files" / "EBGaramond[wght].ttf"

_TEMPLATES = Environment(
    loader=PackageLoader("annales.lab"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)


def page(findings: Findings, command: str) -> str:
    typeface = b64encode(TYPEFACE.read_bytes()).decode()
    return _TEMPLATES.get_template("report.html").render(
        findings=findings, command=command, version=version("annales"), typeface=typeface
    )
