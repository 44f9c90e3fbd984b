"""The least that a stored decision could cost: a FastAPI route and one SQLite commit."""

import os
import sqlite3
import sys
from pathlib import Path

import uvicorn
from fastapi import FastAPI

app = FastAPI()
database = sqlite3.connect(Path(os.environ["ANNALES_HOME"], "bare.db"), check_same_thread=False)
database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; CREATE TABLE log (step)")


@app.post("/commit")
def commit(body: dict[str, int]) -> dict[str, int]:
    with database:
        database.execute("INSERT INTO log VALUES (:step)", body)
    return body


uvicorn.run(app, host="127.0.0.1", port=int(sys.argv[-1]), log_level="warning")
