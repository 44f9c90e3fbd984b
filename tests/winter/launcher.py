"""`python launcher.py CLOCK ...` is `annales ...`, at the time that the file CLOCK holds."""

import sys
from datetime import datetime
from functools import partialmethod
from pathlib import Path

from annales.channels.scheduler import Scheduler
from annales.cli import main
from annales.club import clock

if __name__ == "__main__":
    dial = Path(sys.argv.pop(1))
    clock.now = lambda: datetime.fromisoformat(dial.read_text())
    Scheduler.__init__ = partialmethod(Scheduler.__init__, interval=0.1)  # his minutes fly too
    main()
