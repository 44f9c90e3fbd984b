"""Starting the app on this computer."""

import socket
import sys
import threading
import webbrowser

import uvicorn

from annales.engine.errors import RefusalError
from annales.store.database import Database
from annales.web.address import USUAL_PORT
from annales.web.app import create_app
from annales.web.guard import is_loopback


def serve(host: str, port: int | None, open_browser: bool) -> None:
    if not is_loopback(host):
        raise RefusalError(
            f"Annales listens on this computer only, and {host} would open it to others. "
            "Leave out --host, or use 127.0.0.1."
        )
    with _listen(host, port) as listener:
        app = create_app(Database.from_settings())
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        print(f"Annales is running at {address}", flush=True)
        print("Press Ctrl+C to stop. Your games are saved as you play.", file=sys.stderr)
        if open_browser:  # in a thread: a text browser would not return
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        config = uvicorn.Config(app, log_level="warning", proxy_headers=False, ws="none")
        uvicorn.Server(config).run([listener])


def _listen(host: str, port: int | None) -> socket.socket:
    """With no port asked for, any free one will do when the usual one is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except (OSError, OverflowError) as fault:
        if port is None:
            return _listen(host, 0)
        raise RefusalError(
            f"Annales cannot listen on {host}, port {port} ({fault}). "
            "Choose another --port, or leave it out."
        ) from fault
    # Connections inherit this. Without it a reply's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
