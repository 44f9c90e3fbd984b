"""The one adapter between FastAPI and msgspec: bodies, replies and their OpenAPI schemas."""

from collections.abc import Mapping
from importlib.metadata import version
from typing import Any

import msgspec
from fastapi import Depends, FastAPI, Request, Response
from fastapi.openapi.utils import get_openapi
from starlette.requests import ClientDisconnect

from annales.engine.codec import from_json, to_json
from annales.engine.errors import TooLargeError, UnreadableError
from annales.scenarios.tables.mistakes import Mistake

LARGEST_REQUEST = 100_000  # bytes; the longest decision takes about 2,000

_UNREADABLE = "That cannot be used: {}."
_FOR_SCRIPTS = " /openapi.json describes what to send."
_REFERENCE = "#/components/schemas/{name}"
_SHAPES: list[tuple[object, object]] = []


class Refusal(msgspec.Struct, omit_defaults=True):
    detail: str
    mistakes: list[Mistake] = []  # in a scenario's tables


async def read_body(request: Request, limit: int) -> bytes:
    """Refuses a long body on its declared length, or else as soon as it passes the limit."""
    body = bytearray()
    declared = int(request.headers.get("content-length", 0))
    if declared <= limit:
        try:
            async for chunk in request.stream():
                body += chunk
                if len(body) > limit:
                    break
        except ClientDisconnect as fault:  # a page that was left: no fault of ours to log
            raise UnreadableError("The request was cut short. Send it again.") from fault
    if max(declared, len(body)) > limit:
        raise TooLargeError(
            f"That is over the limit of {limit / 1e6:g} MB. Check that you sent the right thing."
        )
    return bytes(body)


def sent(kind: type, limit: int = LARGEST_REQUEST) -> Any:
    """A route's parameter that is the request's JSON body, as `kind`."""

    async def read(request: Request) -> object:
        from_a_page = "origin" in request.headers
        complaint = _UNREADABLE if from_a_page else _UNREADABLE + _FOR_SCRIPTS
        return from_json(await read_body(request, limit) or b"{}", kind, complaint)

    return Depends(read)


def uploaded(limit: int) -> Any:
    """A route's parameter that is the request's body, as it came."""

    async def read(request: Request) -> bytes:
        return await read_body(request, limit)

    return Depends(read)


def reply(message: object, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(to_json(message), status, headers, media_type="application/json")


def shapes(takes: object = None, gives: object = None) -> dict[str, Any]:
    """A route's `openapi_extra`. The types become schemas only if the document is asked for."""
    _SHAPES.append((takes, gives))
    return {"x-shapes": len(_SHAPES) - 1}


def describe(app: FastAPI) -> dict[str, Any]:
    """The OpenAPI document, with msgspec's schemas in it."""
    kinds = [Refusal, *(kind for pair in _SHAPES for kind in pair if kind)]
    schemas, named = msgspec.json.schema_components(kinds, ref_template=_REFERENCE)

    def content(kind: object) -> dict[str, Any]:
        body = {"application/json": {"schema": schemas[kinds.index(kind)]}}
        return {"description": "", "content": body}

    document = get_openapi(title=app.title, version=version("annales"), routes=app.routes)
    document["components"] = {"schemas": named}
    for path in document["paths"].values():
        for operation in path.values():
            takes, gives = _SHAPES[operation.pop("x-shapes")]
            success = content(gives) if gives else {"description": ""}
            operation["responses"] = {"200": success, "4XX": content(Refusal)}
            if takes:
                operation["requestBody"] = content(takes)
    return document
