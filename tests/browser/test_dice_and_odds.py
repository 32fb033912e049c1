"""My dice, comparing choices, and opening and copying examples, on a phone."""

import re

import pytest
from playwright.sync_api import expect

from rulebook import ask
from tests.browser.conftest import calculator, copied

FLINCH, TRAIT, SHOT = "gurps/firefights/flinch/", "deadlands/basics/trait-rolls/", "deadlands/shooting/shot/"
BURST = "gurps/firefights/shot/#rule=gurps/shot&skill=14&shots=3&recoil=1&damage=5d+pi&dice="
MANEUVER = "gurps/melee/best-maneuver/"
UNCOVERED = """(one) => {
    const { x, y, width, height } = one.getBoundingClientRect();
    return [y + 2, y + height - 2].every((y) => one.contains(document.elementFromPoint(x + width / 2, y)));
}"""
LINES = """(cells) => cells.map((cell) => {
    const range = new Range();
    range.selectNodeContents(cell);
    return range.getClientRects().length;
})"""


def test_a_burst_goes_roll_by_roll_with_the_prompt_in_sight_above_a_keyboard(visitor):
    page = visitor(BURST, viewport={"width": 360, "height": 400})
    dice, prompt = page.locator("[name=dice]"), page.locator(".rb-prompt")
    dice.click()
    for wanted, typed in (("Attack", "3 3 4"), ("Hit 1 of 3", "17"), ("Hit 2 of 3", "=18"), ("Hit 3 of 3", "19")):
        expect(prompt).to_contain_text(wanted)
        assert prompt.evaluate(UNCOVERED) and dice.evaluate(UNCOVERED)
        page.keyboard.type(f"{typed}\n")
    expect(page.locator("output")).to_contain_text("54")
    expect(prompt).to_have_text(page.locator("output .rb-verdict").text_content())


def test_the_result_bar_never_covers_the_dice_field(visitor):
    page = visitor(f"{BURST}3+3+4")
    expect(page.locator("output")).to_contain_text("10 vs 15")
    for block in ("end", "center"):
        page.locator("[name=dice]").evaluate("(one, block) => one.scrollIntoView({ block })", block)
        assert page.locator("[name=dice]").evaluate(UNCOVERED)


def test_pasted_lines_cards_and_dice_that_are_not_needed(visitor):
    page = visitor("deadlands/turns/turn-order/#rule=deadlands/deal&fighters=Ash+3d8&dice=")
    form = calculator(page, "deadlands/deal")
    expect(form.locator(".rb-prompt")).to_contain_text("card")
    form.locator("[name=dice]").fill("K♣\n@Ash\nResult: 3d8e8 (8!, 2, 5, 7) = 22\nTotal: 22")
    expect(form.locator("output")).to_contain_text(re.compile(r"8\+7, 2, 5.*King of Clubs", re.DOTALL))
    page.goto(FLINCH)
    page.get_by_label("My dice").check()
    page.fill("[name=dice]", "4 5 6")
    expect(page.locator("output")).to_contain_text(re.compile("nothing is rolled.*−3", re.DOTALL))


def test_digits_with_two_readings_are_asked_about_but_a_links_are_answered(visitor):
    page = visitor(f"{TRAIT}#rule=deadlands/trait-roll&pool=3d8&dice=8+1+1+5")
    form = calculator(page, "deadlands/trait-roll")
    verdict, bust = form.locator("output .rb-verdict"), form.get_by_role("button", name="bust")
    expect(verdict).to_have_text("success")
    expect(bust).to_be_visible()
    form.locator("[name=dice]").fill("8 1 1 6")
    expect(form.locator("output")).to_contain_text("two ways")
    expect(verdict).to_have_count(0)
    bust.click()
    expect(form.locator("[name=dice]")).to_have_value("8+6 1 1\n")
    expect(verdict).to_have_text("bust")
    expect(bust).to_have_count(0)


def test_choices_are_compared_and_the_comparison_is_in_the_link(visitor):
    page = visitor(SHOT)
    values, rows = page.locator("[name=vary-values]"), page.locator("output .rb-bars tbody th")
    page.get_by_label("Odds", exact=True).check()
    page.select_option("[name=vary]", "fire")
    expect(rows.nth(1)).to_have_text(re.compile("double.tap", re.IGNORECASE))
    expect(values).to_be_hidden()
    page.select_option("[name=vary]", "distance")
    expect(values).to_have_attribute("aria-invalid", "true")
    values.press_sequentially("10 to 50 by 20")
    expect(rows).to_have_text(["10", "30", "50"])
    other = visitor(page.url)
    expect(other.locator("[name=vary-values]")).to_have_value("10 to 50 by 20")
    expect(other.locator("output")).to_have_text(page.locator("output").text_content())
    page.select_option("[name=vary]", "hip")
    expect(rows).to_have_text(["no", "yes"])


def test_odds_of_injury_ask_for_the_damage(visitor):
    page = visitor("gurps/firefights/shot/#rule=gurps/shot&skill=12&odds=injury")
    expect(page.locator(".rb-field:has([name=damage]) .rb-error")).to_be_visible()


@pytest.mark.parametrize(
    "link",
    [
        "gurps/basics/success-rolls/#rule=gurps/success-roll&skill=12&odds=margin",
        f"{MANEUVER}#rule=gurps/best-maneuver&skill=13&damage=9d&defense=9&foe_skill=12&foe_damage=9d&foe_defense=9",
        "gurps/melee/grazing-wounds/#rule=gurps/melee-attack&skill=12&damage=2d&odds=injury&vary=option",
    ],
    ids=["odds", "ranking", "comparison"],
)
def test_tables_of_odds_fit_a_phone_with_no_figure_broken(link, visitor):
    output = calculator(visitor(link), re.search("rule=([^&]+)", link)[1]).locator("output")
    expect(output.get_by_text("Link", exact=True)).to_be_visible()
    assert set(output.locator("tbody td:not(.rb-bar)").evaluate_all(LINES)) == {1}
    assert max(output.locator("tbody th").evaluate_all(LINES)) <= 3
    assert output.locator(".rb-card").evaluate("(card) => card.scrollWidth <= card.clientWidth")


def test_an_example_opens_in_one_tap_again_and_again_and_back_undoes_it(visitor):
    page = visitor(FLINCH)
    example, form = page.locator(".rb-card:has(.rb-open)").first, calculator(page, "gurps/flinch")
    text = example.locator("[data-copy]").first.get_attribute("data-copy")
    page.fill("[name=will]", "7")
    for will in ("15", "16"):
        example.locator(".rb-open").click()
        expect(form.locator("[name=will]")).to_be_in_viewport()
        expect(form.locator("[data-copy]").first).to_have_attribute("data-copy", text)
        page.fill("[name=will]", will)
        expect(form.locator("output")).to_contain_text(re.compile(rf"{will}.*4 \+ 5 \+ 6", re.DOTALL))
    for will in ("15", "7"):
        page.go_back()
        expect(form.locator("[name=will]")).to_have_value(will)


def test_an_example_opens_on_its_rules_page(visitor):
    page = visitor("deadlands/shooting/double-tap/")
    example = page.locator(".rb-card:has(.rb-open[href*='deadlands/shot&'])").first
    text = example.locator("[data-copy]").first.get_attribute("data-copy")
    example.evaluate("(card) => card.closest('details')?.setAttribute('open', '')")
    example.locator(".rb-open").click()
    form = calculator(page, "deadlands/shot")
    expect(form.locator("[data-copy]").first).to_have_attribute("data-copy", text)
    expect(form.locator("[name=pool]")).to_be_in_viewport()


def test_short_copies_are_remembered_and_a_long_one_comes_in_parts(visitor):
    page = visitor(FLINCH)
    example = page.locator(".rb-card").first
    answer = ask("gurps/flinch", {"will": 11, "choice": "ignore", "cover": "slight"}, dice="4 5 6")
    example.get_by_label("Short").check()
    assert copied(example, "BBCode") == answer.render("bbcode", short=True) != answer.render("bbcode")
    assert example.locator(".rb-copy").bounding_box()["height"] < 80

    page.goto(MANEUVER)
    output = page.locator("output")
    first_part = output.get_by_role("button", name="Markdown 1/")
    assert "35." not in copied(output, "Markdown")
    expect(first_part).to_have_count(0)
    output.get_by_label("Short").uncheck()
    assert 1500 < len(copied(output, first_part.text_content())) <= 2000
    expect(output.get_by_text("Markdown", exact=True)).to_be_hidden()


def test_checkboxes_and_radios_show_the_focus(visitor):
    page = visitor(FLINCH)
    page.keyboard.press("Tab")
    for control in ("[name=combat_reflexes]", ".rb-ruling :checked", ".rb-copy input"):
        page.locator(control).first.focus()
        expect(page.locator(control).first).to_have_css("outline-style", "solid")
