"""A real club's November, when the umpire carries the mail."""

from tests.winter.real_club import BOAST, INSULT, OFFER, STORY, WARNING, games_in, local
from tests.winter.season import ZONE

MISSPELT = "coar@example.org"


def begin(club, chat):
    address, club.cora.address = club.cora.address, MISSPELT
    rules = {"rule_set": "elements", "overdue": "carry", "grace_days": 2, "turns": 3}
    club.found(by_hand=True, umpire_plays=False, calendar={"zone": ZONE}, **rules)
    club.post_news_to(f"json://127.0.0.1:{chat.server_port}/hook")
    club.desk.send_post()
    for player in club.players:
        welcome = player.since(0)
        assert "THE RULES IN BRIEF" in welcome
        assert "elements" in welcome
        assert "DBMM" not in welcome
    return address


def paste_the_orders(club):
    desk, (mark, beth, dave, cora, eric) = club.desk, club.players
    club.on("2027-11-03 19:00")
    mails = [
        desk.mail(
            mark, f"Off to Gangra by way of Amnias.\nShare my address.\ntell Bithynia: {OFFER}"
        ),
        desk.mail(beth, "Forced march to Gangra via Bithynium and Cratia please"),
        desk.mail(dave, "Lend 2 elements to Bithynia.\ntroops: two of Thracians"),
    ]
    assert desk.paste(*mails) == [(one.seat, "sure") for one in (mark, beth, dave)]
    club.on("2027-11-04 19:00")
    chats = [desk.chat(cora, "Staying put this turn"), desk.chat(eric, "I'll hold where I am.")]
    assert desk.paste(*chats, private=True) == [(cora.seat, "sure"), (eric.seat, "sure")]
    club.note_orders(*club.players)
    assert {status for _, status in desk.paste(*mails)} == {"skipped"}

    club.on("2027-11-05 19:00")
    group = [desk.chat(mark, "march to Amisus"), desk.chat(eric, "ready")]
    assert desk.paste(*group) == [(mark.seat, "held"), (eric.seat, "sure")]
    assert club.seen_by(eric)["orders"]["ready"]
    desk.paste(desk.mail(mark, f"proclaim: {BOAST}\ntell Cappadocia: {WARNING}"))
    club.private |= {OFFER: [beth], WARNING: [cora]}


def correct_an_address(club, address):
    """Her orders stand, and the message that was waiting goes to the right place."""
    cora = club.cora
    cora.address, club.letters_astray = address, len(cora.letters)
    club.umpire("PATCH", f"/seats/{cora.seat}", address=address)
    assert club.desk.send_post() >= {club.beth.seat, cora.seat}
    assert WARNING in cora.latest
    assert club.seen_by(cora)["orders"]["text"] == club.acknowledged[1][cora.seat]
    assert "Thracians" not in club.beth.since(0)


def announce_the_battle(club):
    club.on("2027-11-08 21:00")
    had = len(club.beth.letters)
    club.umpire("POST", "/moves", turn=1)
    assert club.desk.send_post() <= {club.beth.seat}
    assert "THE BATTLE OF GANGRA" in club.eric.latest
    assert "two of Thracians" in club.eric.latest
    assert f"Your opponent's address is {club.mark.address}" in club.beth.since(had)
    club.private[club.mark.address] = [club.mark, club.beth]


def arrange_the_club_night(club):
    desk = club.desk
    club.on("2027-11-09 19:00")
    desk.paste(
        desk.mail(club.mark, "We play Thursday 11th at 7.30, and Tom Hill is standing in for me."),
        desk.mail(club.dave, "I'd be happy to command them"),
    )
    assert desk.send_post() == set()
    for fact in ("Thursday 11 November, 19:30", "Tom Hill stands in", "led by its own player"):
        assert fact in club.beth.latest
    assert games_in(club.fetch("/nights/calendar").content) == [local("2027-11-11 19:30")]


def hear_the_result_in_the_group(club):
    desk, mark, beth = club.desk, club.mark, club.beth
    club.on("2027-11-12 09:00")
    desk.paste(desk.mail(mark, f"gazette: {STORY}"))
    rude = club.umpire("POST", "/pieces", seat=club.dave.seat, text=INSULT)
    club.umpire("DELETE", f"/pieces/{rude['number']}")
    club.on("2027-11-12 19:00")
    desk.paste(desk.chat(mark, "4-3 to me"), desk.chat(beth, "confirm"))
    assert club.turn == 2
    assert desk.send_post() == set()
    for fact in ("a narrow victory", "Tom Hill stands in", STORY):
        assert fact in club.eric.latest
    assert INSULT not in club.eric.since(0)


def come_and_go(club):
    """The two rivals are sent home, or where the dice left her would decide the next turn."""
    desk, zoe = club.desk, club.zoe
    for player, home in ((club.mark, "Sinope"), (club.beth, "Nicomedia")):
        club.umpire("POST", "/corrections", player=player.seat, at=home, reason="Home to refit.")
    club.on("2027-11-13 19:00")
    desk.paste(
        desk.mail(club.cora, "I'm away for 2 turns, keep marching to Melitene"),
        desk.mail(club.mark, "March to Gangra by way of Amnias."),
    )
    club.umpire("PUT", f"/seats/{zoe.seat}", person=zoe.name, address=zoe.address)
    club.players.append(zoe)
    club.regulars.append(zoe)
    assert zoe.seat in desk.send_post()
    assert "THE RULES IN BRIEF" in zoe.since(0)
    assert "gave the unused seat" in club.eric.latest
    club.note_orders(club.mark, club.cora)
