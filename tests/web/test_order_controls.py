"""Each kind of order's control, on the what-if board."""

from playwright.sync_api import expect


def text_of_order_for(page, seat):
    page.goto("/what-if")
    expect(page.locator("[name=text]")).to_have_value("hold")
    with page.expect_response("**/trials"):
        page.select_option("#seat", seat)
    page.click("text=Allegiance, allies and garrisons")
    return expect(page.locator("[name=text]"))


def test_a_loan_keeps_its_size_when_the_borrower_changes(page):
    text = text_of_order_for(page, "bithynia")
    page.select_option("select[data-part=lend]", "asia")
    text.to_have_value("hold; lend 100 to Cassius")
    page.get_by_label("Army points").fill("40")
    page.keyboard.press("Tab")
    text.to_have_value("hold; lend 40 to Cassius")
    page.select_option("select[data-part=lend]", "pontus")
    text.to_have_value("hold; lend 40 to Pontus")
    page.select_option("select[data-part=lend]", "")
    page.select_option("[data-part=retire]", "rome")
    text.to_have_value("hold; retire to Rome")


def test_a_demand_and_a_garrison_are_given_and_taken_back(page):
    text = text_of_order_for(page, "asia")
    page.select_option("select[data-part=demand]", "bithynia")
    text.to_have_value("demand troops from Bithynia; hold")
    page.check("[data-part=garrison][value=Asia]")
    text.to_have_value("demand troops from Bithynia; garrison Asia; hold")
    page.uncheck("[data-part=garrison][value=Asia]")
    page.select_option("select[data-part=demand]", "")
    text.to_have_value("hold")
