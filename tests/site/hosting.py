"""The built site, and a host that does no more than serve its files."""

import fcntl
import os
import subprocess
import sys
from contextlib import contextmanager
from functools import cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from uuid import uuid4

from annales.site.building.files import cache_folder, digest
from tests.server import program


@cache
def built_site():
    """Its folder, which no test may change. All the workers of a run share one build."""
    program("npm")
    folder = cache_folder() / f"tests-{digest(__file__.encode())}"  # one for each checkout
    run = os.environ.get("PYTEST_XDIST_TESTRUNUID") or uuid4().hex
    with folder.with_suffix(".run").open("a+") as last_run:
        fcntl.flock(last_run, fcntl.LOCK_EX)
        last_run.seek(0)
        if last_run.read() != run:
            subprocess.run([sys.executable, "-m", "annales", "site", folder], check=True)
            last_run.truncate(0)
            last_run.write(run)
    return folder


@contextmanager
def serving(folder, path="/club/annales/", port=0, asked=None):
    """Gives the site's address, which ends in a slash. Each file asked for is added to `asked`."""
    prefix = f"/{path.strip('/')}/".replace("//", "/")

    class Handler(SimpleHTTPRequestHandler):
        def translate_path(self, address):
            if not address.startswith(prefix):
                return str(Path(folder, "nothing"))
            self.directory = str(folder)
            return super().translate_path(address.removeprefix(prefix[:-1]))

        def log_request(self, code="-", size="-"):
            if asked is not None and code == 200:
                asked.append(self.path.removeprefix(prefix))

        def log_message(self, *_):
            pass

    class Host(ThreadingHTTPServer):
        request_queue_size = 128

    with Host(("127.0.0.1", port), Handler) as host:
        Thread(target=host.serve_forever, args=[0.02], daemon=True).start()
        try:
            yield f"http://127.0.0.1:{host.server_port}{prefix}"
        finally:
            host.shutdown()
