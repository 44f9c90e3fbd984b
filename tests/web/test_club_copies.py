"""Letters that the umpire carries by hand are known again in the replies that he brings."""

from email import message_from_bytes, policy

import pytest

from tests.web.test_club_desk import Club, campaigns, mail
from tests.web.test_club_letters import paste, waiting

__all__ = ["campaigns"]  # a fixture

HEADING = "---- On Tue, 05 Jan 2027 09:14:02 +0000 Rob <u@example.org> wrote ----"


@pytest.fixture
def club(http):
    return Club(http, by_hand=True)


def letter(club, seat):
    return club.call("GET", waiting(club)[seat][0]).json()["text"]


@pytest.mark.parametrize("as_file", [False, True])
def test_a_quoted_letter_does_not_reach_a_rival(club, as_file):
    paste(club, "bithynia", "renounce Rome and march to Nicaea")
    text = f"tell Asia: I am as loyal as ever\n{HEADING}\nHi Bob,\n{letter(club, 'bithynia')}"
    if as_file:
        club.call("POST", "/mail-files", content=mail("bithynia@example.org", text))
    else:
        paste(club, "bithynia", text)
    assert "writes to Cassius: I am as loyal as ever\n\n" in letter(club, "asia")


def test_a_file_that_answers_last_turns_message_is_passed_on(club):
    club.call("DELETE", waiting(club)["pontus"][0]).raise_for_status()
    paste(club, "asia", "tell Pontus: where next?")
    draft = club.call("GET", f"{waiting(club)['pontus'][0]}/draft").content
    id = "".join(message_from_bytes(draft, policy=policy.default)["Message-ID"].split())
    club.call("POST", "/moves", turn=1).raise_for_status()
    answer = mail("pontus@example.org", "Wait and see.", f"In-Reply-To: {id}")
    assert club.call("POST", "/mail-files", content=answer).json()["outcome"] == "taken"
    assert "Wait and see." in letter(club, "asia")


def test_fetching_a_picture_stores_no_copy(club, campaigns):
    path = waiting(club)["pontus"][0]
    letter(club, "pontus")
    kept = campaigns.copies.bodies(club.id)
    club.call("POST", "/extensions", days=2).raise_for_status()  # the letter would now differ
    club.call("GET", f"{path}/pictures/0").raise_for_status()
    assert campaigns.copies.bodies(club.id)[: len(kept)] == kept
