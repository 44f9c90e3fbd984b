"""The main browser tests of both games, the very same ones, against the static edition."""

# ruff: noqa: F401 (pytest collects what is imported)

import pytest

from tests.site.framed import FramedPage, client_of
from tests.site.hosting import built_site, serving
from tests.web.conftest import DESKTOP, PHONE
from tests.web.test_annals_in_browser import (
    test_a_march_by_the_keys_of_the_original,
    test_a_typed_tax_rate_is_foretold_before_it_is_answered,
    test_a_whole_game_through_a_civil_war_and_a_new_capital,
    test_export_and_import,
    test_save_load_and_new_by_their_keys,
    test_the_back_button_shows_the_present_question,
    test_the_steward_takes_over_and_calls_the_player_back,
    test_undo_returns_to_the_last_question,
)
from tests.web.test_campaign_in_browser import (
    eventful,
    test_eight_turns_as_pontus_by_mouse,
    test_round_one_table_with_a_curtain_and_a_tabletop_battle,
    test_the_controls_the_text_and_the_board_show_one_order,
    test_the_what_if_board_tries_orders_and_saves_them,
)
from tests.web.test_civil_war import test_a_civil_war_is_played_on_the_map
from tests.web.test_last_page import test_the_fall_is_staged_ranked_and_shared
from tests.web.test_ruling import test_a_reign_by_the_keys


@pytest.fixture(scope="module")
def open_page(chromium):
    """Each device keeps its browser, so that only its first test pays for a first visit."""
    contexts = {
        name: chromium.new_context(reduced_motion="reduce", **device)
        for name, device in {"page": DESKTOP, "phone": PHONE}.items()
    }
    with serving(built_site()) as site:
        yield lambda device: FramedPage(contexts[device].new_page(), site)
    for context in contexts.values():
        context.close()


def _watched(page):
    faults = []
    page.on("pageerror", lambda fault: faults.append(fault))
    yield page
    page.close()
    assert faults == []


@pytest.fixture
def page(open_page):
    yield from _watched(open_page("page"))


@pytest.fixture
def phone(open_page):
    yield from _watched(open_page("phone"))


@pytest.fixture
def http(request):
    """Each device has its own games."""
    device = "phone" if "phone" in request.fixturenames else "page"
    return client_of(request.getfixturevalue(device))
