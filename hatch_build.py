"""Compiles the rules and bots of Annals into the wheel, when asked to. See docs/lab.md."""

import sys
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from mypyc.build import mypycify
from setuptools import Distribution

# mypyc erases the annotations that msgspec decodes by, so no module here may declare a Struct.
HOT = """
    battle calendar civil_war control economy foreign_economy foreign_powers foreign_wars game
    loyalty nations officers people postings revolt throne turn view
    bots/frontier bots/steward bots/steward_marches bots/steward_officers
"""

# A fused multiply and add rounds differently, and a seed would give another game.
EXACT_ARITHMETIC = "/fp:strict" if sys.platform == "win32" else "-ffp-contract=off"


def compile_into(folder: Path, modules: list[str]) -> None:
    extensions = mypycify(["--strict", *modules], debug_level="0", group_name="annales.rome.rules")
    for extension in extensions:
        extension.extra_compile_args.append(EXACT_ARITHMETIC)
    options = {"build_ext": {"build_lib": str(folder)}}
    Distribution({"ext_modules": extensions, "options": options}).run_command("build_ext")


class CompiledRules(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # compiled modules would hide every later edit
        self._scratch = TemporaryDirectory()  # lasts until the wheel is written
        built = Path(self._scratch.name, "built")
        with chdir(self._scratch.name):
            compile_into(built, [f"{self.root}/src/annales/rome/{name}.py" for name in HOT.split()])
        build_data.update(infer_tag=True, pure_python=False)
        build_data["force_include"][str(built / "annales")] = "annales"
