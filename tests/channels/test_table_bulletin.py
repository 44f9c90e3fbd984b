"""By hand, one bulletin serves the table, and a private letter goes only where it must."""

import re
from email import message_from_bytes, policy

import pytest

from annales.channels.by_hand import ByHand
from annales.channels.eml.parsing import parse
from annales.channels.envelopes import Words
from annales.channels.pasting.writers import Writers
from annales.channels.replies.quotes import copies
from annales.channels.replies.quotes.quoting import split
from annales.club.acts import powers, proposals
from annales.club.archive import files, restoring
from annales.club.campaigns import Campaigns
from annales.club.contacts import details
from annales.club.records.notices import UMPIRE, Topic
from annales.engine.errors import RefusalError, StaleError
from annales.store.database import Database
from tests.channels.programs import PROGRAMS, reply
from tests.club.tables import INTO_BATTLE, Club


class Table(Club):
    def notices(self):
        """They stay where they are, for the umpire to send."""

    @property
    def post(self):
        return ByHand(self.campaigns, self.opened)

    @property
    def private(self):
        return self.post.waiting().private

    def send_bulletin(self):
        number = self.post.waiting().bulletin
        text = self.post.bulletin(number).text
        self.post.mark_bulletin_sent(number)
        return text

    def own_letter(self, seat):
        return self.post.letter(self.post.waiting().letters[seat][0]).text

    def paste_refused(self, seat, text):
        with pytest.raises(RefusalError) as refusal:
            self.paste(seat, text)
        return str(refusal.value)


@pytest.fixture
def table(campaigns, time):
    return Table(campaigns, time, by_hand=True)


def test_the_first_bulletin_is_all_that_a_player_needs(table):
    assert table.private == []
    text = table.send_bulletin()
    assert "Pontus (Pontus): 90 VP, at Sinope, morale 9, Rome's sworn enemy. In reach:" in text
    assert "THE RULES IN BRIEF" in text
    assert text.count("due by") == 1
    assert "[Picture" not in text
    assert (table.post.waiting().bulletin, table.post.waiting().letters) == (None, {})
    assert table.post.bulletin(0).text == text


def test_no_secret_changes_a_word_of_it(table):
    number = table.post.waiting().bulletin
    before = table.post.bulletin(number).text
    table.paste("asia", "demand troops from Bithynia")
    table.paste("pontus", "march to Gangra\ntell Cappadocia: Beware the Ides")
    table.do(lambda step: step.notify("pontus", Topic.ANNOUNCEMENT, ["For you alone."]))
    assert table.send_bulletin() == before
    assert "@" not in before
    assert sorted(table.private) == ["bithynia", "cappadocia", "pontus"]
    assert "Beware the Ides" in table.own_letter("cappadocia")


def test_a_hosted_invitation_is_private_for_its_link(table, monkeypatch):
    monkeypatch.setenv("ANNALES_PUBLIC_URL", "https://club.example")
    assert table.now.seats["pontus"].token not in table.send_bulletin()
    assert table.private == table.now.people


def test_a_plain_receipt_or_a_confirmed_reading_needs_no_letter(table):
    table.send_bulletin()
    table.paste("asia", "hold")
    assert table.paste("pontus", "march to Gangr").outcome == "proposed"
    assert table.private == ["pontus"]
    table.do(proposals.accept_for, "pontus", table.now.proposals["pontus"].text)
    assert table.private == []
    table.paste("asia", "hold\n\n> march to Ephesus")
    assert table.private == ["asia"]  # he is told what was not read


def test_a_question_is_a_letter_until_he_is_understood(table):
    table.send_bulletin()
    table.paste_refused("asia", "Thanks!")
    assert table.private == []
    table.paste_refused("pontus", "march to Lemuria")
    question = table.paste_refused("pontus", "march to Atlantis")
    letter = table.own_letter("pontus")
    assert (table.private, question in letter, "Lemuria" in letter) == (["pontus"], True, False)
    table.paste("pontus", "hold")
    assert table.private == []


def test_a_reminder_is_short_and_says_whose_orders_are_in(table):
    table.send_bulletin()
    table.paste("pontus", "march to Gangra")
    table.wake(table.now.deadline.reminder)
    text = table.send_bulletin()
    assert "orders have come from Pontus" in text
    assert "Gangra" not in text
    assert len(text) < 600


@pytest.mark.parametrize("sent", [True, False])
def test_the_moves_are_told_once(table, sent):
    for seat, text in INTO_BATTLE.items():
        table.paste(seat, text)
    table.do(powers.close_orders)
    number = table.post.waiting().bulletin
    assert "THE BATTLE OF GANGRA" in table.post.bulletin(number).text
    if sent:
        table.send_bulletin()
    table.do(powers.decide_battle, "Gangra", None)
    text = table.send_bulletin()
    assert "in the battle of Gangra" in text
    assert ("Pontus marches from Sinope" in text) is not sent
    with pytest.raises(StaleError):
        table.post.mark_bulletin_sent(number)


def test_a_players_own_letter_gives_the_deadline_once(table):
    text = table.own_letter("pontus")
    assert text.count(table.do(lambda step: step.spoken(step.campaign.deadline.due))) == 1
    assert "[Picture" not in text


def test_nothing_quoted_from_it_is_obeyed_whoever_replies(table):
    def check():
        raw = table.post.bulletin_draft(table.post.waiting().bulletin)
        draft = message_from_bytes(raw, policy=policy.default)
        assert (draft["To"], len(draft["Bcc"].addresses)) == (None, 4)
        assert "image/png" in [part.get_content_type() for part in draft.walk()]
        table.send_bulletin()
        for program in PROGRAMS:
            for seat, top in (("asia", ""), ("pontus", "march to Amisus")):
                body = parse(reply(draft, program, top), table.time.now).body
                words = copies.own_words(table.campaigns, table.opened, seat, body)
                assert words == Words([top] if top else []), program

    check()
    for seat, text in INTO_BATTLE.items():
        table.paste(seat, text)
    table.do(powers.close_orders)
    check()


def test_its_words_are_still_known_on_another_computer(table, tmp_path):
    text = table.send_bulletin()
    database = Database.in_folder(tmp_path / "elsewhere")
    there = Campaigns(database)
    opened = restoring.restore(there, files.export(table.campaigns, table.id))
    assert copies.own_words(there, opened, "pontus", split(f"hold\n\n{text}")) == Words(["hold"])
    database.engine.dispose()


def test_the_first_bulletin_cites_no_rule_and_ends_with_the_seal(campaigns, time):
    table = Table(campaigns, time, by_hand=True, house_rules="balanced")
    text = table.send_bulletin()
    assert not re.search(r"\bMQ?\d|SHA", text)
    assert text.strip().endswith(table.now.seal)


def test_a_corrected_address_needs_a_letter_to_him_alone(campaigns, time):
    table = Table(campaigns, time, by_hand=True)
    table.send_bulletin()
    new = details.Details(address="new@example.org")
    campaigns.change(table.id, lambda it, step: details.correct(campaigns, it, step, "asia", new))
    assert (table.post.waiting().bulletin, table.private) == (None, ["asia"])
    assert "changed the mail address of Cassius" in table.log()


@pytest.mark.parametrize(
    ("player", "written", "whose"),
    [
        ("Ann", "Graham", [UMPIRE]),
        ("Graham Lee", "Graham Holt", [UMPIRE]),
        ("Graham Lee", "Graham Lee", ["asia"]),
        ("Graham Lee", "Graham", ["asia", UMPIRE]),
        ("Graham Holt", "Graham", ["asia"]),
    ],
)
def test_the_umpire_is_known_by_his_name(campaigns, time, player, written, whose):
    campaign = Table(campaigns, time, by_hand=True, umpire_name="Graham Holt").now
    campaign.seats["asia"].person = player
    assert Writers(campaign).candidates(written) == whose
