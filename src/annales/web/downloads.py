"""Answers that a browser saves as a file."""

import re
from urllib.parse import quote

from fastapi import Response

_PLAIN = re.compile(r"[\w ,.-]+", re.ASCII)


def download(content: bytes | str, name: str, kind: str) -> Response:
    """Any name is safe: one that a header cannot hold as it is goes in percent-encoded."""
    named = f'filename="{name}"' if _PLAIN.fullmatch(name) else f"filename*=UTF-8''{quote(name)}"
    return Response(content, 200, {"content-disposition": f"attachment; {named}"}, kind)
