"""What must hold once a campaign is over, whatever the dice did."""

import re
from collections import defaultdict
from datetime import time, timedelta
from hashlib import sha256
from zoneinfo import ZoneInfo

from annales.club import verifying
from annales.club.records import Entry
from annales.engine.codec import unpack
from tests.mail_servers import PASSWORD, text_of
from tests.winter.hosting import OWNER
from tests.winter.season import ZONE


def all_of(letter):
    parts = [part.get_content() for part in letter.walk() if part.get_content_maintype() == "text"]
    return "\n".join([*map(str, letter.values()), *parts])


def closed_turns(season):
    return range(1, season.host.campaigns.open(season.id).campaign.last_moved + 1)


def deadlines_keep_their_hour_and_spare_december(season):
    local = [due.astimezone(ZoneInfo(ZONE)) for due in season.deadlines]
    assert {due.time() for due in local} == {time(20)}
    assert {due.utcoffset() for due in local} == {timedelta(hours=1), timedelta(0)}
    assert {due.month for due in local} - {2} == {10, 11, 1}
    texts = "".join(map(text_of, season.mail.smtp.messages))
    spoken = re.findall(r"day \d+ (\w+), (\d\d:\d\d \w+)", texts)
    assert {hour for _, hour in spoken} == {"20:00 BST", "20:00 GMT"}
    assert "December" not in {month for month, _ in spoken}


def each_turn_was_resolved_once_as_ordered(season):
    campaigns = season.host.campaigns
    opened = campaigns.open(season.id)
    for turn in closed_turns(season):
        entries = [unpack(one.body, Entry) for one in campaigns.store.steps(season.id, turn, turn)]
        assert sum(bool(entry.sent or entry.bots_orders) for entry in entries) == 1
        assert sum(bool(entry.secret) for entry in entries) == 1
        record = campaigns.turn_record(opened, turn)
        assert {seat: sent.text for seat, sent in record.sent.items()} == season.acknowledged[turn]
        verifying.check(record)


def each_turn_was_announced_once(season):
    for turn in closed_turns(season):
        for player in season.regulars:
            assert len(player.about(rf"\] Turn {turn}: (send your orders|orders are open)")) == 1


def only_a_repeated_letter_repeats_its_id(season):
    copies = defaultdict(list)
    for letter in season.mail.smtp.messages:
        copies[letter["Message-ID"]].append((letter["To"], letter["Subject"], text_of(letter)))
    assert all(len(set(letters)) == 1 for letters in copies.values())
    assert any(len(letters) > 1 for letters in copies.values())


def nothing_private_went_astray(season):
    letters = [(letter["To"], all_of(letter)) for letter in season.mail.smtp.messages]
    tokens = {player.token: [player] for player in season.players}
    nobodys = {secret: [] for secret in (PASSWORD, OWNER, season.keys["umpire"]["token"])}
    for words, readers in (season.private | tokens | nobodys).items():
        assert {to for to, text in letters if words in text} == {one.address for one in readers}
    output = season.host.output.read_text()
    for words in (*tokens, *nobodys, season.keys["spectator"]["token"], "Traceback"):
        assert words not in output


def the_latest_turns_have_backups(season):
    kept = {
        int(file.stem[-2:]) for file in (season.host.home / "backups" / season.id).glob("*.json")
    }
    assert kept >= {turn + 1 for turn in list(closed_turns(season))[-5:]}


def each_secret_matches_its_seal(season):
    texts = "".join(map(text_of, season.mark.letters))
    for turn in closed_turns(season):
        (seal,) = set(re.findall(rf"dice of turn {turn} are already fixed.* is (\w{{64}})", texts))
        (secret,) = set(re.findall(rf"secret of the dice of turn {turn} was (\w+)", texts))
        assert sha256(secret.encode()).hexdigest() == seal


def may_have_ended_early(season):
    return not all(player["at"] for player in season.view["position"]["players"].values())


def everyone_is_told_who_won(season):
    view = season.view
    players, winners = view["position"]["players"], view["outcome"]["winners"]
    assert winners
    for player in season.regulars:
        (letter,) = player.about("The campaign is over")
        assert all(players[seat]["name"] in text_of(letter).splitlines()[0] for seat in winners)


def nothing_private_was_published(season, *publications):
    public = "\n".join(publications).replace("\u200b", "")  # which the chat puts after each @
    personal = [words for one in season.players for words in (one.token, one.address)]
    for words in (*season.private, *personal, season.keys["umpire"]["token"]):
        assert words not in public


def the_export_comes_back_whole(season):
    def records():
        opened = host.campaigns.open(season.id)
        return [host.campaigns.turn_record(opened, turn) for turn in closed_turns(season)]

    host = season.host
    before = season.view, records(), season.fetch_page("/history.html")
    file = season.fetch("/file").content
    season.umpire("DELETE")
    owner = {"authorization": f"Bearer {OWNER}"}
    imported = host.http.post("/api/campaign-imports", headers=owner, content=file)
    season.keys = imported.raise_for_status().json()
    assert (season.view, records(), season.fetch_page("/history.html")) == before
    for record in records():
        verifying.check(record)
