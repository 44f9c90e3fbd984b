"""The players. Each knows only what his letters, or his page, tell him."""

import re

from playwright.sync_api import expect

from tests.mail_servers import reply, text_of

PATIENCE = 60_000  # milliseconds


class Reader:
    def __init__(self, mail, name, seat):
        self.mail, self.name, self.seat = mail, name, seat
        self.address = f"{name.lower()}@example.org"

    @property
    def letters(self):
        """A mail program shows a repeated letter once."""
        return list({one["Message-ID"]: one for one in self.mail.smtp.to(self.address)}.values())

    def about(self, subject):
        return [letter for letter in self.letters if re.search(subject, letter["Subject"])]

    def read(self, subject=""):
        """The latest letter with such a subject."""
        return text_of(self.about(subject)[-1])

    def since(self, had):
        """The words of all but his first so many letters, on one line."""
        return " ".join(word for one in self.letters[had:] for word in text_of(one).split())

    @property
    def latest(self):
        return self.since(-1)

    @property
    def link(self):
        return re.search(r"http\S+#\S+", self.read("You play"))[0]

    @property
    def token(self):
        return self.link.partition("#")[2]


class ByMail(Reader):
    def answer(self, subject, text):
        self.mail.imap.append(reply(self.about(subject)[-1], text))

    def order(self, turn, text):
        self.answer(f"Turn {turn}: send your orders", f"Hello,\n\n{text}\n\n{self.name}")


class InBrowser(Reader):
    def __init__(self, mail, name, seat, page):
        super().__init__(mail, name, seat)
        self.page = page
        page.set_default_timeout(PATIENCE)

    def sit(self):
        self.page.goto("about:blank")
        self.page.goto(self.link)
        self.page.wait_for_selector("[aria-label=Morale]")

    def sees(self, where, text):
        expect(self.page.locator(where)).to_contain_text(text, timeout=PATIENCE)

    def start_at(self, place):
        self.sit()
        self.page.check(f"[value={place}]")
        with self.page.expect_response("**/start") as answer:
            self.page.click("text=Start here")
        assert answer.value.ok

    def order(self, turn, text):
        self.sit()
        self.sees(".era", f"Turn {turn}")
        self.sees(".due", "20:00")
        self.page.fill("#orders [name=text]", text)
        self.page.click("text=Send, but wait")
        self.sees("#saved", "Your orders are saved.")

    def confirm(self):
        self.sit()
        with self.page.expect_response("**/verdicts") as answer:
            self.page.click("button:has-text('Confirm')")
        assert answer.value.ok

    def open_messages(self):
        self.sit()
        self.page.click("nav >> text=Messages")

    def write(self, seat, text):
        self.open_messages()
        self.page.check(f"[value={seat}]")
        self.page.fill("[name=text]", text)
        self.page.click("#message .primary")
        self.sees(".letters", text)
