"""Nothing typed or shared is lost, in whatever order things are done."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import calculator, copied, go

FLINCH, TURN = "gurps/firefights/flinch/", "deadlands/turns/turn-order/"
LINK = f"{FLINCH}#rule=gurps/flinch&will=14&combat_reflexes=yes&ruling=combat-reflexes-bonus%3D2"
ROSTER, THREAD = "Wren 3d8\nOdo 2d6", "Ash: 2C, 1 action\n\nWren: KH, 2 actions"
# Only our keys, since Material's own scripts raise where storage is blocked.
BLOCKED = """for (const name of ["getItem", "setItem"]) {
    const plain = Storage.prototype[name];
    Storage.prototype[name] = function (key, value) {
        if (key.startsWith("rulebook:")) throw new DOMException("", "SecurityError");
        return plain.call(this, key, value);
    };
}"""
FULL = """const plain = Storage.prototype.setItem;
Storage.prototype.setItem = function (key, value) {
    if (this === localStorage) throw new DOMException("", "QuotaExceededError");
    plain.call(this, key, value);
};"""


def shows(page, will):
    expect(page.locator("[name=will]")).to_have_value(str(will))
    expect(page.locator("form:not([aria-busy]) output")).to_contain_text(re.compile(rf"Will:? {will}\b"))


def tap(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def second_tab(page, address):
    (tab := page.context.new_page()).goto(address)
    return tab


@pytest.mark.parametrize("storage", ["", BLOCKED, FULL], ids=["working", "blocked", "full"])
def test_two_forms_outlast_reloads_anchors_the_menu_and_back(storage, visitor):
    page = visitor()
    page.context.add_init_script(storage)
    page.goto(TURN)
    deal, order = calculator(page, "deadlands/deal"), calculator(page, "deadlands/turn-order")
    deal.locator("[name=fighters]").fill(ROSTER)
    order.locator("[name=text]").fill(THREAD)
    expect(deal.locator("output")).to_contain_text("Odo")
    dealt = deal.locator("output").text_content()
    expect(deal.locator(".rb-origin")).to_contain_text("full or blocked" if storage else "Kept on this device")
    for step in (
        page.reload,
        page.locator(".rb-kicker a").click,
        page.reload,
        lambda: (go(page, "rulings/"), go(page, TURN)),
        lambda: (go(page, "rulings/"), page.go_back()),
    ):
        if storage == BLOCKED and step == page.reload:
            continue
        step()
        expect(deal.locator("[name=fighters]")).to_have_value(ROSTER)
        expect(order.locator("[name=text]")).to_have_value(THREAD)
        expect(deal.locator("output")).to_have_text(dealt)
    assert page.evaluate("window.name") == ""  # The next site in this tab could read it.


def test_with_storage_blocked_the_address_outlasts_a_reload(visitor):
    page = visitor()
    page.context.add_init_script(BLOCKED)
    page.goto(FLINCH)
    page.fill("[name=will]", "12")
    shows(page, 12)
    page.reload()
    shows(page, 12)


def test_back_does_not_take_an_old_address_for_a_link(visitor):
    page = visitor(FLINCH)
    page.fill("[name=will]", "12")
    page.click(".rb-kicker a")
    page.fill("[name=will]", "13")
    shows(page, 13)
    page.go_back()
    expect(page).to_have_url(re.compile("will=13"))
    shows(page, 13)


def test_a_link_outlasts_anchors_and_wins_without_destroying_what_was_typed(visitor):
    page = visitor(FLINCH)
    page.fill("[name=will]", "9")
    page.goto(LINK)
    shows(page, 14)
    page.click(".rb-kicker a")
    page.reload()
    shows(page, 14)
    go(page, "rulings/")
    go(page, FLINCH)
    shows(page, 9)

    page.goto(LINK)
    page.fill("[name=will]", "15")
    page.reload()
    shows(page, 15)
    tap(page, "Earlier")
    shows(page, 9)
    own = copied(page.locator("output"), "Link")
    page.fill("[name=will]", "8")
    page.goto(own)
    shows(page, 9)
    tap(page, "Back to mine")
    shows(page, 8)


def test_the_sample_is_marked_and_a_roll_can_be_undone(visitor):
    page = visitor("gurps/basics/success-rolls/")
    form = calculator(page, "gurps/success-roll")
    origin, copy = form.locator(".rb-origin span"), form.locator("output [data-copy]").first
    sample = copy.get_attribute("data-copy")
    expect(origin).to_contain_text("sample")
    tap(page, "Roll")
    expect(origin).not_to_contain_text("sample")
    first = page.url
    tap(page, "Roll")
    assert page.url != first
    page.reload()
    tap(page, "Undo")
    assert page.url == first

    form.locator("[name=skill]").fill("4")
    tap(page, "Sample")
    expect(form.get_by_text("Link", exact=True)).to_be_visible()
    expect(copy).to_have_attribute("data-copy", sample)
    page.reload()
    expect(origin).to_contain_text("sample")
    tap(page, "Back to mine")
    expect(form.locator("[name=skill]")).to_have_value("4")


def test_two_tabs_each_keep_their_own(visitor):
    page = visitor(FLINCH)
    page.fill("[name=will]", "9")
    tab = second_tab(page, FLINCH)
    tab.fill("[name=will]", "10")
    page.fill("[name=will]", "8")
    tab.reload()
    shows(tab, 10)
    third = second_tab(page, FLINCH)
    shows(third, 8)
    tap(third, "Earlier")
    shows(third, 10)


def test_typing_before_the_scripts_arrive_is_kept(visitor):
    page, held = visitor(), []
    page.route("**/state.js", lambda route: held.append(route))
    page.goto(FLINCH, wait_until="commit")
    page.fill("[name=will]", "17")
    while not held:
        page.wait_for_timeout(20)
    held[0].continue_()
    shows(page, 17)


def test_a_stored_form_opens_after_its_rule_has_changed(visitor):
    page = visitor()
    old = {"inputs": {"will": "13", "grit": "2", "cover": "hedge"}, "rulings": {"gone": "1"}, "mode": "roll"}
    page.evaluate("(text) => localStorage['rulebook:/some/table/:form:gurps/flinch'] = text", json.dumps([old, 7]))
    page.goto(FLINCH)
    expect(page.locator(".rb-origin")).to_contain_text("no longer takes grit, which was 2")
    expect(page.locator(".rb-field:has([name=cover]) .rb-error")).to_contain_text("hedge")
    page.select_option("[name=cover]", "none")
    shows(page, 13)


def test_a_rulings_box_its_notice_and_the_answer_agree(visitor):
    def agree(page, bonus, notice):
        expect(page.locator("output")).to_contain_text(f"+ {bonus} Combat Reflexes")
        expect(page.locator(f"#combat-reflexes-bonus [value='{bonus}']")).to_be_checked()
        expect(page.locator(".rb-differs")).to_have_text(re.compile(notice))

    page = visitor(FLINCH)
    page.check("[name=combat_reflexes]")
    agree(page, 2, "^$")
    tab = second_tab(page, FLINCH)
    go(page, "rulings/")
    page.check("#combat-reflexes-bonus [value='1']")
    page.go_back()
    agree(page, 1, "differs from the table")
    agree(tab, 1, "differs from the table")

    tab.goto(LINK)
    agree(tab, 2, "sets aside a ruling that you are trying")
    tap(tab, "Use my ruling")
    agree(tab, 1, "differs from the table")
    tap(tab, "Use the table’s ruling")
    agree(page, 2, "^$")
    tab.goto(LINK.replace("%3D2", "%3D1"))
    agree(tab, 1, "differs from the table")
    tab.check("#combat-reflexes-bonus [value='2']")
    agree(tab, 2, "^$")


def test_an_input_error_says_nothing_of_a_ruling_on_trial(visitor):
    page = visitor("rulings/")
    page.check("#running-penalty [value='-6']")
    go(page, FLINCH)
    page.fill("[name=will]", "x")
    expect(page.locator("[aria-invalid]")).to_have_count(1)
    expect(page.locator(".rb-differs")).to_be_hidden()
