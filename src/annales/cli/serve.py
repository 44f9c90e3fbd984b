"""`annales serve`."""

import gc
from typing import Annotated

from typer import Option


def serve(
    host: Annotated[str, Option(help="The address to listen on.")] = "127.0.0.1",
    port: Annotated[int | None, Option(min=0, max=65535, help="The port to listen on.")] = None,
    browser: Annotated[bool, Option(help="Open the game in your browser.")] = True,
) -> None:
    """Start the game on this computer, or host it at ANNALES_PUBLIC_URL."""
    gc.disable()  # importing makes no garbage, and looking for it takes a tenth of the start
    import annales.web.server

    gc.freeze()
    gc.enable()
    annales.web.server.serve(host, port, browser)
