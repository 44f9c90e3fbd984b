"""Spoilt and outsize replies and files are read, or refused in plain words."""

import re
import subprocess
import sys
import zipfile
from contextlib import suppress
from io import BytesIO
from random import Random

import pytest

from annales.channels.pasting import files
from annales.channels.pasting.files import File
from annales.channels.pasting.review import Run, review
from annales.channels.replies import acts
from annales.channels.replies.quotes import quoting
from annales.club.routine import moving
from annales.club.step import Step
from annales.engine.errors import RefusalError, TooLargeError, UnreadableError
from tests.channels.pastes import RUNS
from tests.club.tables import INTO_BATTLE

REPLIES = [
    "I am away for a fortnight, keep marching to Ancyra.",
    "I am away from Friday 10 September to 20 October. Let a bot play.",
    "Away for five turns, hold. Share my address.",
    "We play Thursday 9 September at half seven. Bob will stand in for me.",
    "Our game is on 2027-09-14 at 19:30, not 12/9",
    "4-2 to me, a decisive victory",
    "lend 2 to Bithynia\ntroops: six riders",
    "proclaim: Kings of Asia, rise!\nend\nmarch to Gangra",
]
ODD = ["0", "99", "0000-00-00", "30 February", "9" * 5000, "²", "٣", "-1", "\0", "{0}", "(", "\n"]
# A pattern that ignores case takes these for i, s and k, but `str.lower` does not always agree.
LOOKALIKES = ["iİ", "iı", "sſ", "k\u212a"]
CHAT = b"Pontus: hold\n"
MAIL = b"From a Fri Sep  3 12:00:00 2027\nFrom: pontus@example.org\n\nhold\n"


@pytest.fixture
def club(found):
    return found(by_hand=True, rule_set="elements")


def say(club, text):
    """Stores nothing."""
    opened, now = club.opened, club.time.now
    step = Step(opened.theatre, opened.campaign, now)
    acts.receive(club.campaigns, opened, step, "pontus", quoting.split(text), None, now)


def drop(club, *dropped):
    return review(club.campaigns, club.opened, Run(turn=1, files=list(dropped), private=True))


def zipped(content, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := BytesIO(), "w", method) as archive:
        archive.writestr("chat.txt", content)
    return File("chat.zip", file.getvalue())


def spoilt(text, random):
    words = re.findall(r"\w+|\W", text)
    for _ in range(random.randint(1, 3)):
        at = random.randrange(len(words))
        words[at] = random.choice([random.choice(ODD), random.choice(words), words[at] * 30, ""])
    return "".join(words)


@pytest.mark.parametrize("fighting", [False, True])
def test_a_spoilt_reply_is_taken_or_refused(club, fighting):
    if fighting:
        for seat in club.now.people:
            club.paste(seat, INTO_BATTLE.get(seat, "hold"))
        club.do(moving.make_moves)
    random, taken = Random(1), 0
    texts = [text.replace(*pair) for text in REPLIES for pair in LOOKALIKES]
    texts += [spoilt(text, random) for text in REPLIES * 15]
    for text in texts:
        with suppress(RefusalError):
            say(club, text)
            taken += 1
    assert 0 < taken < len(texts)


def test_a_spoilt_run_is_listed_and_changes_nothing(club):
    random, before = Random(1), club.now
    for text, _ in RUNS.values():
        run = Run(turn=1, text=spoilt(text, random), private=True)
        assert review(club.campaigns, club.opened, run).digest
    assert club.now == before


def test_a_spoilt_archive_is_read_or_refused(club):
    whole, read = zipped(CHAT).content, 0
    for at in range(len(whole)):
        with suppress(RefusalError):
            read += len(drop(club, File("a.zip", whole[:at] + b"\x0e" + whole[at + 1 :])).rows)
    assert 0 < read < len(whole)


@pytest.mark.parametrize("method", [zipfile.ZIP_BZIP2, zipfile.ZIP_LZMA])
def test_an_archive_whose_unpacking_has_no_bound_is_refused(club, method):
    with pytest.raises(UnreadableError, match="Unpack it first"):
        drop(club, zipped(CHAT, method))


@pytest.mark.parametrize(
    ("limit", "most", "file"),
    [
        ("LARGEST", 3 * len(CHAT), zipped(CHAT * 2)),
        ("ALL_LINES", 3, File("chat.txt", CHAT * 2)),
        ("ALL_MAILS", 3, File("mail.mbox", MAIL * 2)),
    ],
)
def test_the_limits_are_for_all_the_files_together(club, monkeypatch, limit, most, file):
    monkeypatch.setattr(files, limit, most)
    assert len(drop(club, file).rows) == 2
    with pytest.raises(TooLargeError, match="Drop fewer"):
        drop(club, file, file)


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits on a process")
def test_a_mailbox_that_ends_in_an_endless_line_is_read_within_a_cap():
    script = f"""
import resource
from annales.channels.pasting.files import File, pieces_of

class Strangers:
    def of(self, *_): ...

resource.setrlimit(resource.RLIMIT_CPU, (30, 30))
file = File("mail.mbox", {MAIL!r} + b"From a " + b"10:00" * 10**6)
assert len(pieces_of([file], list, Strangers())) == 1
"""
    subprocess.run([sys.executable, "-c", script], check=True)
