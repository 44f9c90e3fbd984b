"""Python's files, packed: bundles that a worker starts with, and archives that it fetches later."""

import gzip
import json
from importlib.metadata import version
from io import BytesIO
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import annales
from annales.site.building.bytecode import compiled
from annales.site.building.files import Files, cached, inside, read_folder, under
from annales.site.building.pins import pins
from annales.site.building.programs import npm_package, wheels

_ANY_PLATFORM = "manylinux2014_x86_64", "manylinux_2_28_x86_64"
_FOR_DEVELOPERS = (".pyi", ".pyx", ".pxd", ".c", ".h", ".hpp", ".typed")
_FONTS = "fontpkg_eb_garamond/files"
_INSTALLED_ONLY = ["annales.cli", "annales.site.browser", "annales.site.building"]


def own_bundle(empty_database: bytes) -> Files:
    files = under("annales", read_folder(Path(annales.__file__).parent))
    _take(files, _INSTALLED_ONLY)
    files["annales/site/empty.sqlite"] = empty_database
    files["annales.dist-info/METADATA"] = f"Name: annales\nVersion: {version('annales')}".encode()
    return {"python/annales.bin": _bundle(compiled(files))}


def library_bundles() -> Files:
    """With the standard library, the fonts and the licences."""
    recipe = read_folder(Path(__file__).parent)  # the pins, and the code that packs them
    return read_folder(cached("libraries", recipe, _pack_libraries))


def _pack_libraries() -> Files:
    files = _libraries()
    site = {"licences.txt": _licences(files)}
    site |= under("app/fonts", inside(_FONTS, _take(files, [_FONTS])))
    files[f"{_FONTS}/README"] = b"The fonts are served from app/fonts."  # the app wants the folder
    _take(files, pins().unused)
    files = compiled({name: content for name, content in files.items() if _is_run(name)})
    for package in pins().later:
        site[f"later/{package}.zip"] = zipped(_take(files, [package]))
    site["python/web.bin"] = _bundle(_take(files, pins().web))
    return site | {"python/base.bin": _bundle(files)}


def _libraries() -> Files:
    with ZipFile(npm_package(pins().pyodide) / "python_stdlib.zip") as archive:
        files = {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
    foreign = wheels(pins().without_native_code, *_ANY_PLATFORM)
    files |= {name: content for name, content in foreign.items() if ".so" not in name}
    return files | wheels(pins().wheels, pins().platform)


def _is_run(name: str) -> bool:
    return not (name.endswith(_FOR_DEVELOPERS) or ".dist-info/" in name)


def _licences(files: Files) -> bytes:
    notice = (
        f"This site holds {pins().pyodide} and {pins().resvg} (Mozilla Public License 2.0; their "
        "npm packages name their sources), Python (PSF License), and the following."
    )
    names = (name for name in files if "-info/" in name and "LICEN" in name.upper())
    return b"\n\n".join([notice.encode(), *(f"== {n}\n\n".encode() + files[n] for n in names)])


def _take(files: Files, packages: list[str]) -> Files:
    """Removes the files of these packages or modules, and returns them."""
    starts = tuple(package.replace(".", "/") + end for package in packages for end in ("/", ".py"))
    return {name: files.pop(name) for name in list(files) if name.startswith(starts)}


def _bundle(files: Files) -> bytes:
    """A line of JSON with names and sizes, then the contents, all gzipped. python.js reads it."""
    names = sorted(files)
    index = json.dumps([[name, len(files[name])] for name in names]).encode()
    return gzip.compress(b"".join([index, b"\n", *(files[name] for name in names)]), mtime=0)


def zipped(files: Files) -> bytes:
    """With no dates in it, so that the same files always give the same bytes."""
    packed = BytesIO()
    with ZipFile(packed, "w") as archive:
        for name in sorted(files):
            archive.writestr(ZipInfo(name), files[name], ZIP_DEFLATED)
    return packed.getvalue()
