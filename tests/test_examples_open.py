"""Each worked example links to a calculator that gives the same answer."""

import json
import re
from html import unescape
from urllib.parse import parse_qsl, urljoin, urlsplit

from rulebook import Catalog, ask
from rulebook.browser.bridge import reply
from rulebook.library.answer import Answer
from rulebook.library.home import Home
from rulebook.pages.article import Article
from rulebook.pages.page import find_pages
from rulebook.site.opening import fragment
from tests.conftest import ROOT, build, configure, write

CATALOG = Catalog()


def links_on(site, address):
    html = (site / address / "index.html").read_text("utf-8")
    return [urlsplit(urljoin(address, unescape(link))) for link in re.findall('href="([^"]+)" class="rb-open"', html)]


def assert_gives(link, answer):
    pairs = parse_qsl(link, keep_blank_values=True)
    asked = {name: value for name, value in pairs if name in ("rule", "dice", "odds", "vary")}
    inputs = {name: value for name, value in pairs if name not in (*asked, "ruling")}
    rulings = dict(value.split("=", 1) for name, value in pairs if name == "ruling")
    found = json.loads(reply(CATALOG, json.dumps(asked | {"inputs": inputs, "rulings": rulings})))
    assert answer._replace(differs=()).render() in unescape(found.get("html", "")), (link, found.get("error"))
    assert "readings" not in found, link


def test_every_example_links_to_its_rules_page_with_its_own_question(site):
    pages = find_pages(CATALOG)
    addresses = {rule: page.address for page in pages for rule in page.rules}
    for page in pages:
        printed = [thing for outcome in Article(page, Home(ROOT)).outcomes for thing in outcome.printed]
        answers = [thing for thing in printed if isinstance(thing, Answer)]
        for link, answer in zip(links_on(site, page.address), answers, strict=True):
            assert link.path == addresses[answer.rule]
            assert_gives(link.fragment, answer)


def test_odds_and_comparisons_have_links():
    for vary in (None, "choice", {"will": [8, 12]}):
        answer = ask("gurps/flinch", {"will": 11}, odds="penalty", vary=vary)
        assert_gives(fragment(answer, CATALOG)[1:], answer)


def test_an_examples_cards_are_given_as_cards():
    answer = ask("deadlands/deal", {"fighters": "Ash 2d6"}, dice="KC 6 2 3")
    assert dict(parse_qsl(fragment(answer, CATALOG)))["dice"] == "KC\n6+2 3"


def test_there_is_no_link_where_there_is_no_calculator(home):
    example = '```pycon\n>>> print(ask("dice/roll", {"roll": "1d6"}, dice="4"))\n{}\n```\n'
    printed = ask("dice/roll", {"roll": "1d6"}, dice="4")
    write(home, {"rules/luck.md": "# Luck\n\nRoll a die.\n\n" + example.replace("{}", str(printed))})
    for sets, calculators, links in (("dice", True, 1), ("dice", False, 0), ("", True, 0)):
        configure(home, sets, calculators)
        build(home)
        assert len(links_on(home / "site", "house/luck/")) == links
