"""A short pass through what a player does most. `make engines` runs it; `make test` does not."""

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from rulebook import ask

FLINCH = "gurps/firefights/flinch/"
LINK = "#rule=gurps/flinch&will=13&choice=ignore&seed=7"
IN_SIGHT = "const { top, bottom } = arguments[0].getBoundingClientRect(); return top >= 0 && bottom <= innerHeight"


class Tab:
    """Selenium does not wait, so each of these tries until it works."""

    def __init__(self, driver, root):
        self.driver, self.root, self.run = driver, root, driver.execute_script

    def until(self, check, what):
        return WebDriverWait(self.driver, 60, 0.1, [WebDriverException]).until(lambda _: check(), what)

    def open(self, address):
        self.driver.get("about:blank")
        self.driver.get(self.root + address)

    def find(self, selector, text=""):
        def shown():
            found = self.driver.find_elements(By.CSS_SELECTOR, selector)
            return next((one for one in found if text in one.get_property("textContent") and one.rect["height"]), None)

        return self.until(shown, f"no {selector} with {text!r}")

    def tap(self, selector, text=""):
        def tapped():
            self.run("arguments[0].scrollIntoView({ block: 'center' })", found := self.find(selector, text))
            return found.click() or True

        self.until(tapped, f"{selector} cannot be tapped")

    def type(self, *keys):
        ActionChains(self.driver).send_keys(*keys).perform()

    def control(self, key):
        ActionChains(self.driver).key_down(Keys.CONTROL).send_keys(key).key_up(Keys.CONTROL).perform()

    def fill(self, name, text):
        self.tap(f"form [name={name}]")
        self.control("a")
        self.type(text)

    def shows(self, answer):
        """Wait until the calculator has the working that Python gives."""
        for step in answer.as_dict()["steps"]:
            self.find("form:not([aria-busy]) output", step)

    def copy(self, label):
        """Tap a copy button, and give what can then be pasted."""
        self.tap("output .rb-copy button", label)
        self.find("output", "Copied!")
        box = self.run("return document.querySelector('article').appendChild(document.createElement('textarea'))")
        box.click()
        self.control("v")
        return self.until(lambda: box.get_property("value"), "nothing was pasted")


@pytest.fixture
def tab(driver, host):
    tab = Tab(driver, host.url)
    tab.open("")
    tab.run("localStorage.clear(); sessionStorage.clear()")
    return tab


def test_searches_land_on_their_answers(tab):
    tab.open(FLINCH)
    for text, title in (("supressing fire mg", "Grazing Fire"), ("movment", "Movement")):
        tab.run("scrollTo(0, 600)")
        # The last search covers its button for as long as it takes to slide shut.
        tab.until(lambda: tab.find(".md-header__button[for=__search]").click() or True, "search cannot be opened")
        tab.type(text)
        tab.find("[data-md-scrolllock] .md-search-result__item:first-child", title)
        tab.type(Keys.ENTER)
        tab.find("body:not([data-md-scrolllock]) .md-content h1", title)
        assert tab.run(IN_SIGHT, tab.find(".rb-lead"))
        assert tab.run("return document.documentElement.scrollWidth <= innerWidth")


def test_a_link_opens_its_answer(tab):
    tab.open(FLINCH + LINK)
    tab.shows(ask("gurps/flinch", {"will": 13, "choice": "ignore"}, seed=7))
    assert tab.find("[name=will]").get_property("value") == "13"


def test_a_calculator_works_out_my_dice_and_its_copied_link_does_too(tab):
    tab.open("gurps/basics/success-rolls/")
    tab.fill("skill", "14")
    tab.tap("[name=mode][value=dice]")
    tab.fill("dice", "4 5 6")
    tab.shows(answer := ask("gurps/success-roll", {"skill": 14}, dice="4 5 6"))
    link = tab.copy("Link")
    tab.open("")
    tab.run("localStorage.clear(); sessionStorage.clear()")
    tab.open(link.removeprefix(tab.root))
    tab.shows(answer)


def test_an_answer_is_copied(tab):
    tab.open(FLINCH + LINK)
    tab.shows(answer := ask("gurps/flinch", {"will": 13, "choice": "ignore"}, seed=7))
    assert tab.copy("Text").strip() == str(answer).strip()
