"""An umpire who carries the mail: his drafts go out by his own mail program, and he pastes."""

from email import message_from_bytes, policy
from email.utils import format_datetime, getaddresses, make_msgid

from tests.mail_servers import reply, text_of
from tests.winter.season import UMPIRE


class Desk:
    def __init__(self, season):
        self.season = season

    def send_post(self):
        """The bulletin, then what is private. Gives the seats that had a letter of their own."""
        umpire = self.season.umpire
        if bulletin := umpire("GET", "/post")["bulletin"]:
            self._send(f"/bulletins/{bulletin}")
        waiting = umpire("GET", "/post")
        for seat in waiting["private"]:
            self._send(f"/letters/{waiting['letters'][seat][0]}")
        return set(waiting["private"])

    def _send(self, path):
        draft, id = self.season.fetch(f"{path}/draft").content, make_msgid(domain="example.org")
        heads = message_from_bytes(draft, policy=policy.default)
        for _, reader in getaddresses([heads["Bcc"] or heads["To"]]):
            letter = message_from_bytes(draft, policy=policy.default)
            for name in ("To", "Bcc", "Message-ID"):
                del letter[name]
            letter["To"], letter["Message-ID"] = reader, id
            self.season.mail.smtp.messages.append(letter)
        self.season.umpire("DELETE", path)

    def mail(self, player, text):
        """His answer to his latest letter, as it is copied out of a mail program."""
        sent = format_datetime(self.season.host.now)
        heading = (
            f"From: {player.name} <{player.address}>\nDate: {sent}\nTo: {UMPIRE}\nSubject: Re:"
        )
        return f"{heading}\n\n{text_of(reply(player.letters[-1], text))}\n"

    def chat(self, player, text):
        return f"[{self.season.host.now:%d/%m/%Y, %H:%M:%S}] {player.name}: {text}"

    def paste(self, *pieces, private=False):
        """Checks the list, and accepts it as it stands. Gives each row's seat and status."""
        run = {"turn": self.season.turn, "text": "\n".join(pieces), "private": private}
        digest = self.season.umpire("POST", "/runs", **run)["digest"]
        rows = self.season.umpire("POST", "/runs", accept=digest, **run)["rows"]
        return [(row["seat"], row["status"]) for row in rows]
