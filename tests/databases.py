"""A real PostgreSQL cluster of the tests' own, on loopback."""

import os
import secrets
import shutil
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from tests.server import free_port, program


class Cluster(NamedTuple):
    port: int

    def url(self, database):
        return f"postgresql://annales@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        """The URL of an empty database."""
        import psycopg

        name = f"club_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


@contextmanager
def running_postgresql():
    debians = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    initdb, control = program("initdb", *debians), program("pg_ctl", *debians)
    user = "postgres" if os.geteuid() == 0 else None  # PostgreSQL will not run as root
    with tempfile.TemporaryDirectory(prefix="annales-postgresql-") as folder:
        if user:
            shutil.chown(folder, user)

        def run(*command):
            quiet = subprocess.DEVNULL
            subprocess.run(
                [*command, "-D", "data"], cwd=folder, user=user, check=True, stdout=quiet
            )

        port = free_port()
        options = f"-h 127.0.0.1 -p {port} -c unix_socket_directories=''"
        run(initdb, "-U", "annales", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        run(control, "start", "-l", "log", "-o", options)
        try:
            yield Cluster(port)
        finally:
            run(control, "stop", "-m", "immediate")
