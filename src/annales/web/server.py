"""Starting the app, for this computer alone or for a club."""

import socket
import sys
import threading
import webbrowser

import uvicorn

from annales.engine.command import command
from annales.engine.errors import RefusalError
from annales.store.database import Database, home
from annales.web.address import USUAL_PORT, is_loopback, public_address, public_origin
from annales.web.opening import Opening
from annales.web.owner_token import owner_token
from annales.web.rendering import keep_compiled_templates


def serve(host: str, port: int | None, open_browser: bool) -> None:
    public = public_origin()
    if public:
        owner_token()  # a fault with it should stop the start, not a request
        port = USUAL_PORT if port is None else port  # the proxy would not find another
    elif not is_loopback(host):
        raise RefusalError(
            f"Annales listens on this computer only, and {host} would open it to others. "
            "Leave out --host, or use 127.0.0.1. To host a club, see docs/hosting.md."
        )
    with _listen(host, port) as listener:
        app = Opening(Database.from_settings())
        keep_compiled_templates(home() / "cache")
        address = f"http://{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}/"
        _announce(address, public_address())
        if open_browser and not public:  # in a thread: a text browser would not return
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()
        config = uvicorn.Config(app, log_level="warning", proxy_headers=False, ws="none")
        uvicorn.Server(config).run([listener])


def _announce(address: str, public: str | None) -> None:
    if public:
        print(f"Annales is hosting {public}, and listening at {address}", flush=True)
        print(f"The command “{command('owner')}” prints the owner's link.", file=sys.stderr)
    else:
        print(f"Annales is running at {address}", flush=True)
        print("Press Ctrl+C to stop. Your games are saved as you play.", file=sys.stderr)


def _listen(host: str, port: int | None) -> socket.socket:
    """With no port asked for, any free one will do when the usual one is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        listener = socket.create_server((host, USUAL_PORT if port is None else port), family=family)
    except (OSError, OverflowError) as fault:
        if port is None:
            return _listen(host, 0)
        cause = str(getattr(fault, "strerror", None) or fault).partition(" (while")[0]
        raise RefusalError(
            f"Annales cannot listen on {host}, port {port} ({cause}). "
            "Choose another --port, or leave it out."
        ) from fault
    # Connections inherit this. Without it a reply's body can wait 40 ms behind its headers.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener
