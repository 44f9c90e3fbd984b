"""`annales adjudicate`."""

import json
from pathlib import Path
from typing import Annotated

from typer import Argument

from annales.engine.errors import UnreadableError


def adjudicate(
    files: Annotated[list[str], Argument(metavar="FILE...", help="Sandbox files, in JSON.")],
) -> None:
    """Play the campaign turns in sandbox files, and print one line of JSON for each file."""
    mistakes = []
    for name in files:
        try:
            answer = {"file": name, "turns": _records(Path(name))}
        except UnreadableError as mistake:
            answer = {"file": name, "error": str(mistake)}
            mistakes.append(f"{name}: {mistake}")
        print(json.dumps(answer))
    if mistakes:
        raise UnreadableError("\n".join(mistakes))


def _records(path: Path) -> list[dict[str, object]]:
    from annales.mithridates import sandbox

    try:
        with path.open("rb") as stream:
            data = stream.read(sandbox.MOST_BYTES + 1)
    except OSError as fault:
        raise UnreadableError(f"The file cannot be opened: {fault.strerror}.") from fault
    return [played.record() for played in sandbox.play(sandbox.read(data))]
