"""Sets of files held in memory, and the cache that keeps them between builds."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

Files = dict[str, bytes]  # by relative path, with forward slashes


def read_folder(folder: Path) -> Files:
    paths = (path for path in folder.rglob("*") if "__pycache__" not in path.parts)
    return {
        path.relative_to(folder).as_posix(): path.read_bytes()
        for path in sorted(paths)
        if path.is_file() and not path.name.startswith(".")
    }


def write_folder(folder: Path, files: Files) -> None:
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)


def under(folder: str, files: Files) -> Files:
    return {f"{folder}/{name}": content for name, content in files.items()}


def inside(folder: str, files: Files) -> Files:
    """The reverse of `under`."""
    prefix = f"{folder}/"
    return {name.removeprefix(prefix): files[name] for name in files if name.startswith(prefix)}


def digest(content: bytes) -> str:
    return sha256(content).hexdigest()[:20]


def cache_folder() -> Path:
    folder = user_cache_path("Annales", appauthor=False) / "site"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def cached(name: str, recipe: object, make: Callable[[], Files]) -> Path:
    """A folder with the files that `make` gives, made once for each recipe, whole or not at all."""
    folder = cache_folder() / f"{name}-{digest(repr(recipe).encode())}"
    if not folder.exists():
        with TemporaryDirectory(dir=folder.parent) as scratch:
            draft = Path(scratch, name)
            write_folder(draft, make())
            try:
                draft.rename(folder)
            except OSError:
                if not folder.exists():  # or else another build was quicker
                    raise
    return folder
