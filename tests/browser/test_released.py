"""Links and browser storage as the first release wrote them. Never change these to make them pass."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import calculator

LINKS = {
    "gurps/firefights/flinch/#rule=gurps/flinch&will=10&choice=ignore&combat_reflexes=yes&seed=2"
    "&ruling=combat-reflexes-bonus%3D1": r"−3 on every roll.*6 \+ 6 \+ 1 = 13",
    "deadlands/basics/trait-rolls/#rule=deadlands/trait-roll&pool=3d8&tn=7&dice=5+8%2B6+1": r"1 raise.*5, 8\+6, 1",
    "deadlands/basics/trait-rolls/#rule=deadlands/trait-roll&pool=3d8&tn=7&odds=success": r"56\.6%",
    "deadlands/turns/turn-order/#rule=deadlands/turn-order"
    "&text=Ash%3A+2C%2C+1+action%0A%0AWren%3A+KH%2C+2+actions": r"Wren is first",
}


@pytest.mark.parametrize("link", LINKS)
def test_a_link_gives_its_answer(link, visitor):
    form = calculator(visitor(link), re.search("rule=([^&]+)", link)[1])
    expect(form.locator("output")).to_contain_text(re.compile(LINKS[link], re.DOTALL))


def test_what_a_device_stored_is_used(visitor):
    page = visitor()
    page.evaluate("""localStorage['rulebook:/some/table/:rulings'] = '{"running-penalty":"-6"}'""")
    page.evaluate("""localStorage['rulebook:/some/table/:input:name'] = '"Wren"'""")
    page.goto("deadlands/turns/tac-bloc/")
    form = calculator(page, "deadlands/write-tac-bloc")
    form.locator("[name=move]").select_option("running")
    expect(form.locator("output")).to_contain_text(re.compile(r"Wren.*−6", re.DOTALL))
