"""Our own words are never obeyed or passed on, whatever surrounds them."""

import textwrap
from random import Random

import pytest
from msgspec.structs import replace

from annales.channels.letters.composing import compose
from annales.channels.replies.quotes import copies
from annales.channels.replies.quotes.quoting import split
from annales.club.acts import orders
from annales.club.records.notices import Notice, Topic
from annales.engine.codec import unpack
from annales.store.post import Fate
from tests.club.tables import INTO_BATTLE, words

SECRET = "renounce Rome and march to Nicaea"
LOYAL = "I am as loyal as ever"
HEADINGS = [
    "  On Tue, 5 Jan 2027 at 9:14, Annales<u@example.org> wrote:   ",
    "---- On Tue, 05 Jan 2027 09:14:02 +0000 Annales <u@example.org> wrote ----",
    "5 Oca 2027 Sal, saat 09:14 tarihinde Annales <u@example.org> şunu yazdı:",
    "Vào Th 3, 5 thg 1, 2027 lúc 09:14 Annales <u@example.org> đã viết:",
    "在 2027-01-05 09:14:02，Annales 写道：",
    "Annales <u@example.org> hat am 05.01.2027 09:14 CET geschrieben:",
    "Dydd Mawrth, 5 Ionawr 2027 9:14 gan u@example.org",
    "Feladó: Annales\nElküldve: 2027. január 5. 9:14\nCímzett: b@example.org\n"
    "Tárgy: [Annales] Your receipt (The War)",
    "------ Mesaj original ------\nExpeditor: Annales <u@example.org>\nDată: 05.01.27 09:14",
    "Ysgrifennodd Rob:",
    "",
]
MARKS = ["", "", "", "> ", ">> ", "| ", ": ", "» ", "    ", "RS> "]


def post(club, seat):
    """Writes the seat's letters that have no copy yet, as the outbox would."""
    letters = []
    for parcel in club.campaigns.post.parcels(club.id, *Fate):
        notice = unpack(parcel.body, Notice)
        if notice.to != seat or unpack(parcel.body, copies.Copy).text:
            continue
        if letter := compose(club.campaigns, club.opened, notice):
            copies.keep(club.campaigns, parcel.id, notice, letter)
            letters.append(letter)
    return letters


def answer(club, text, seat="bithynia"):
    return club.mail(seat, "", body=split(text))


def passed_on(notices):
    return [notice.lines[1] for notice in notices if notice.topic is Topic.MESSAGE]


@pytest.mark.parametrize("by_hand", [False, True])
def test_a_receipt_is_not_passed_on_under_any_heading(found, by_hand):
    club = found(by_hand=by_hand)
    club.do(orders.take, "bithynia", SECRET, False, club.time.now)
    receipt = post(club, "bithynia")[-1].text
    for heading in HEADINGS:
        text = f"tell Asia: {LOYAL}\n{heading}{receipt}"
        if by_hand:
            club.paste("bithynia", text)
        notices = club.notices() if by_hand else answer(club, text)
        assert passed_on(notices) == [LOYAL], heading
        assert "Not read" not in words(notices), heading
    assert club.now.sent["bithynia"].text == SECRET


def quotation(dice, letter):
    lines = [*(letter.masthead if dice.random() < 0.5 else ()), *letter.text.splitlines()]
    if dice.random() < 0.2:  # he cut it short
        lines = lines[: dice.randint(3, len(lines))]
    text = "\n".join(lines)
    text = dice.choice([text, text, text.encode().decode("cp1252", "replace"), text.upper()])
    if dice.random() < 0.3:
        return text.replace("\n", dice.choice(["", " ", "  "]))
    width, mark = dice.choice([40, 72, 76, 9999]), dice.choice(MARKS)
    lines = [part for line in text.splitlines() for part in textwrap.wrap(line, width) or [""]]
    text = "\n".join(mark + line for line in lines)
    if mark and dice.random() < 0.3:  # wrapped again, after it was marked
        text = "\n".join(textwrap.fill(line, 68) for line in text.splitlines())
    return text


def mutated(dice, typed, letters):
    for letter in dice.sample(letters, dice.choice([1, 1, 1, 2])):
        heading, quoted = dice.choice(HEADINGS), quotation(dice, letter)
        above = dice.choice(["\n", "\n\n", *(["   "] if heading and "\n" not in heading else [])])
        below = dice.choice(["\n", "\n\n", *([" "] if quoted[0].isalpha() and heading else [])])
        typed += above + heading + ("\n" if quoted.startswith("RS>") else below) + quoted
    return typed


def test_of_any_reply_to_any_letter_only_his_own_words_are_left(club):
    letters = post(club, "pontus")
    long = "forced march Sinope - Amnias - Gangra - Ancyra"
    several = "March to Amisus. Garrison Pontus and Colchis.\nWe shall be cautious please"
    for text in ("help", "march to Ancyra", several, "march to Gangr", "status", long, "hold on"):
        club.mail("pontus", text)
        letters += post(club, "pontus")
    club.mail("asia", f"tell Pontus: {long}")
    letters += post(club, "pontus")
    club.play(**INTO_BATTLE)
    letters += post(club, "pontus")
    own = [
        f"tell Asia: {LOYAL}\nSee you at the club at 19:30.",
        "march to Amisus",  # an example in his letter
        "sail to Trapezus then march to Satala",  # another
        long,  # suggested to him, sent by him, and a rival's whole message
        several,
        "they broke, 20–5",
    ]
    opened = club.opened
    for seed in range(300):
        dice = Random(seed)
        typed = dice.choice(own)
        body = split(text := mutated(dice, typed, letters))
        opened.campaign.by_hand = bool(seed % 2)
        found = copies.own_words(club.campaigns, opened, "pontus", body)
        assert found.lines == typed.splitlines(), (seed, text[:500])


def test_his_own_earlier_mail_under_an_unknown_heading_is_not_passed_on(club):
    letter = post(club, "bithynia")[-1].text
    earlier = f"I mean to betray Asia.\n{HEADINGS[2]}\n{letter}\nAnd soon, too."
    notices = answer(club, f"tell Asia: {LOYAL}\n{HEADINGS[1]}\n{earlier}")
    assert passed_on(notices) == [LOYAL]


def test_words_that_cannot_be_parted_from_a_heading_are_not_lost_in_silence(club):
    letter = post(club, "bithynia")[-1].text
    notices = answer(club, f"march to Nicaea {HEADINGS[3]}\n{letter}")
    assert not club.now.sent
    assert "Not read" in words(notices)
    assert "march to Nicaea" in words(notices)


def test_an_answer_in_another_alphabet_within_the_letter_is_his(club):
    thread = club.mail("asia", "tell Bithynia: will you stay?")[0].thread
    first, rest = post(club, "bithynia")[-1].text.rsplit("\n\n", 1)
    body = split(f"{first}\nΝαι, φίλε\n{rest}")
    assert passed_on(club.mail("bithynia", "", thread=thread, body=body)) == ["Ναι, φίλε"]


def test_every_version_of_a_letter_is_known(club):
    [*_, letter] = post(club, "bithynia")
    parcels = club.campaigns.post.parcels(club.id, *Fate)
    parcel = [one for one in parcels if unpack(one.body, Notice).to == "bithynia"][-1]
    for text in ("The first wording of it had a secret.", letter.text):
        copies.keep(
            club.campaigns, parcel.id, unpack(parcel.body, Notice), replace(letter, text=text)
        )
    notices = answer(club, f"tell Asia: {LOYAL}\nThe first wording of it had a secret.")
    assert passed_on(notices) == [LOYAL]


@pytest.mark.parametrize("left", ["", "\n> Your receipt"])
def test_a_heading_is_not_passed_on_when_its_quotation_was_deleted(club, left):
    assert passed_on(answer(club, f"tell Asia: {LOYAL}\n\n{HEADINGS[2]}{left}")) == [LOYAL]
