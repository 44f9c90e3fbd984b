"""Gathering the site's files, and putting them in their folder."""

import json
import sys
from importlib.resources import files as files_of
from pathlib import Path
from tempfile import TemporaryDirectory

import resvg_py

from annales.engine.errors import RefusalError
from annales.site.building import first_files
from annales.site.building.bundles import library_bundles, own_bundle, zipped
from annales.site.building.files import Files, digest, read_folder, under, write_folder
from annales.site.building.pins import pins
from annales.site.building.programs import npm_package, run

LISTING = "annales-site.json"  # marks a folder as a site, and names the files that are ours

_ICON_SIZES = 180, 192, 512
_PYODIDE = {  # some hosts do not know that .mjs is a script
    "pyodide.js": "pyodide.mjs",
    "pyodide.asm.js": "pyodide.asm.mjs",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
}
_RESVG = {"resvg.js": "index.mjs", "resvg.wasm": "index_bg.wasm"}


def build(folder: Path) -> None:
    """Nothing in the folder changes until every file is ready."""
    try:
        earlier = _earlier_files(folder)
        files = _released(_gather())
        # Listed first, so that a build which is cut off leaves a folder that the next will accept.
        write_folder(folder, {LISTING: json.dumps(sorted({*earlier, *files})).encode()})
        write_folder(folder, files)
        for name in earlier - files.keys():
            (folder / name).unlink(missing_ok=True)
        write_folder(folder, {LISTING: json.dumps(sorted(files)).encode()})
    except OSError as fault:
        raise RefusalError(
            f"The site could not be built: {fault.filename or folder} cannot be used "
            f"({fault.strerror}). See that you may write there, and that the disk has room."
        ) from fault


def _earlier_files(folder: Path) -> set[str]:
    """Those of an earlier site. Whatever its owner has put beside them stays."""
    if not folder.exists():
        return set()
    present = {path.relative_to(folder).as_posix() for path in folder.rglob("*")}
    if folder.is_dir() and all(name.startswith(".") for name in present):
        return set()
    try:
        return present.intersection(json.loads((folder / LISTING).read_bytes()))
    except (OSError, ValueError, TypeError):
        raise RefusalError(
            f"{folder} is neither an empty folder nor an earlier site, so it was left alone. "
            "Name a new folder."
        ) from None


def _gather() -> Files:
    static = read_folder(Path(str(files_of("annales.web") / "static")))
    files = read_folder(Path(str(files_of("annales.site") / "browser")))
    files |= under("app/static", static) | _icons(static["icon.svg"])
    files |= under("python", _from_npm(pins().pyodide, _PYODIDE))
    files |= under("later", _from_npm(pins().resvg, _RESVG))
    files["python/python_stdlib.zip"] = zipped({})  # Pyodide wants one; base.bin has its files
    files |= library_bundles()
    with TemporaryDirectory() as scratch:
        run([sys.executable, "-m", first_files.__name__, scratch], "Annales could not start.")
        first = read_folder(Path(scratch))
    return files | own_bundle(first["annales.sqlite"]) | {"app/index.html": first["home.html"]}


def _from_npm(pin: str, names: dict[str, str]) -> Files:
    return {ours: (npm_package(pin) / theirs).read_bytes() for ours, theirs in names.items()}


def _icons(svg: bytes) -> Files:
    return {
        f"icons/{size}.png": bytes(
            resvg_py.svg_to_bytes(svg.decode(), width=size, height=size, skip_system_fonts=True)
        )
        for size in _ICON_SIZES
    }


def _released(files: Files) -> Files:
    """Adds the version, and tells the service worker every file's digest and size."""
    version = digest(repr(sorted((name, digest(files[name])) for name in files)).encode())
    abi = json.loads((npm_package(pins().pyodide) / "pyodide-lock.json").read_bytes())["info"]
    release = {"version": version, "abi": abi, "later": pins().later}
    files = files | {"release.js": f"export default {json.dumps(release)};\n".encode()}
    worker = files.pop("service_worker.js")
    listed = {name: {"digest": digest(one), "size": len(one)} for name, one in files.items()}
    return files | {"service_worker.js": f"const FILES = {json.dumps(listed)};\n".encode() + worker}
