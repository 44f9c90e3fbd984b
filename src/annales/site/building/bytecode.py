"""Compiling Python beforehand, which spares a phone many seconds at its first visit."""

from pathlib import Path
from tempfile import TemporaryDirectory

from annales.site.building.files import Files, cache_folder, digest, write_folder
from annales.site.building.pins import pins
from annales.site.building.programs import from_node, npm_package, run

_COMPILER = Path(__file__).with_name("compile.cjs")
_READ_AS_SOURCE = "annales/store/migrations/", "anyio/__init__.py", "anyio/abc/__init__.py"


def compiled(files: Files) -> Files:
    """The same files, with bytecode in place of each module's source."""
    folder = cache_folder() / f"bytecode-{digest(pins().pyodide.encode() + _COMPILER.read_bytes())}"
    folder.mkdir(exist_ok=True)
    kept = {
        name: folder / digest(name.encode() + source)
        for name, source in files.items()
        if name.endswith(".py") and not name.startswith(_READ_AS_SOURCE)
    }
    if missing := {name: files[name] for name, path in kept.items() if not path.exists()}:
        with TemporaryDirectory(dir=folder.parent) as scratch:
            write_folder(Path(scratch), missing)
            run(
                [from_node("node"), _COMPILER, npm_package(pins().pyodide), scratch],
                "Node.js could not compile the site. It must be version 20 or newer.",
            )
            for name in missing:
                Path(scratch, f"{name}c").replace(kept[name])
    others = {name: content for name, content in files.items() if name not in kept}
    return others | {f"{name}c": path.read_bytes() for name, path in kept.items()}
