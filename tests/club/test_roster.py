import pytest

from annales.club.contacts.roster import read

ANN, BOB = ("Ann Lee", "ann@example.org"), ("Bob", "bob@example.org")


def members(text):
    return [(member.name, member.address) for member in read(text).members]


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee <ann@example.org>\nBob <BOB@example.org>",
        '"Lee, Ann" <ann@example.org>, Bob <bob@example.org>',
        "To: Ann Lee <ann@example.org>; 'Bob' <bob@example.org>;",
        "Ann Lee, ann@example.org\r\n\r\nBob;bob@example.org",
        "First name\tLast name\tE-mail\nAnn\tLee\tann@example.org\t0123\nBob\t\tbob@example.org",
        "Name,Email address\nann@example.org,Ann Lee\nbob@example.org Bob",
        "1. Ann Lee (ann@example.org)\n2) Bob - bob@example.org.",
        "• Ann\u00a0Lee: mailto:ann@example.org\n- Bob bob @ example.org",
        "Ann Lee <ann@example.org> Bob <bob@example.org>",
        "“Lee, Ann” <ann@example.org>,\n Bob [mailto:bob@example.org]",
    ],
)
def test_a_list_is_read_as_people_have_it(text):
    assert members(text) == [ANN, BOB]
    assert read(text).problems == []


def test_outlook_puts_the_surname_first():
    assert members("To: Lee, Ann <ann@example.org>; Bob <bob@example.org>") == [ANN, BOB]


def test_a_name_or_an_address_may_stand_alone():
    assert members("Lee, Ann\nbob@example.org") == [("Ann Lee", ""), ("bob", "bob@example.org")]
    assert members("Ann, Bob, Cy") == [("Ann", ""), ("Bob", ""), ("Cy", "")]


@pytest.mark.parametrize(
    ("line", "count", "problem"),
    [
        ("bob, BOB@example.org", 1, "listed twice"),
        ("bob@example.org", 1, "listed twice"),
        ("Cy bob@example.org", 2, "share bob@example.org"),
        ("Bob other@example.org", 2, "Two players are called Bob"),
        ("Cy cy@example", 1, "not a whole mail address"),
        ("Cy cy.example.org", 1, "neither a name nor an address"),
        ("x" * 200, 1, "too long"),
    ],
)
def test_slips_are_explained(line, count, problem):
    roster = read(f"Bob <bob@example.org>\n{line}")
    assert len(roster.members) == count
    assert problem in " ".join(roster.problems)


def test_a_title_above_the_header_and_further_columns_name_nobody():
    pasted = "Winter league\nsep=,\nName,Address,Paid\nAnn Lee,ann@example.org,yes\n"
    assert read(pasted) == read("Ann Lee <ann@example.org>")


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee\tann@example.org\tyes\nMick Stubbs\t(WhatsApp only)\tno",
        "Ann Lee,ann@example.org,yes\nMick Stubbs,none,no",
        "Ann\tLee\tann@example.org\tyes\nMick\tStubbs\t\tno",
        "ann@example.org\tAnn Lee\tyes\nnone\tMick Stubbs\tno",
        "Ann Lee\nMick Stubbs\t(WhatsApp only)\tno",
    ],
)
def test_the_notes_in_a_row_with_no_address_are_no_part_of_the_name(text):
    assert [one.name for one in read(text).members] == ["Ann Lee", "Mick Stubbs"]
