import io
import json
from pathlib import Path

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from rulebook import Catalog
from rulebook.browser import npm
from rulebook.pages.page import find_pages
from tests.browser.conftest import go

AXE = npm.Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    ("axe.min.js",),
)
SERIOUS = """async () => {
    document.querySelectorAll("article details").forEach((fold) => (fold.open = true));
    const { violations } = await axe.run({ resultTypes: ["violations"] });
    return violations.filter(({ impact }) => ["serious", "critical"].includes(impact))
        .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 150)} ${nodes[0].failureSummary}`);
}"""


@pytest.mark.parametrize(("theme", "width"), [("light", 360), ("dark", 1280)])
def test_every_page_fits_and_has_no_serious_accessibility_fault(theme, width, visitor):
    page, faults = visitor(color_scheme=theme, viewport={"width": width, "height": 800}), {}
    page.context.add_init_script(path=npm.fetch(AXE) / "axe.min.js")
    for address in page.evaluate("rulebook.pages"):
        page.goto(address or ".")
        faults[address] = page.evaluate(SERIOUS)
        if page.evaluate("document.documentElement.scrollWidth") > width:
            faults[address].append("too wide")
    assert not any(faults.values()), str({address: found for address, found in faults.items() if found})


def test_a_rules_answer_is_on_a_phones_first_screen(visitor):
    page = visitor()
    for found in find_pages(Catalog()):
        page.goto(found.address)
        expect(page.locator(".rb-lead")).to_be_in_viewport(ratio=1)


def test_a_search_shows_each_rules_game_and_answer(visitor):
    page = visitor()
    page.click(".md-header [for=__search]")
    page.keyboard.type("supressing fire mg")
    first = page.locator(".md-search-result__link").first
    expect(first).to_contain_text("Grazing Fire")
    expect(first).to_contain_text("Deadlands · Hell on Earth Give up all your actions")
    first.click()
    expect(page.locator("article h1").last).to_have_text("Grazing Fire (Deadlands)")


def test_search_finds_the_right_page_first_for_most_queries(visitor):
    searches = json.loads((Path(__file__).parents[1] / "data/searches.json").read_text("utf-8"))
    found = visitor().evaluate(
        """async (queries) => {
            const worker = new Worker(new URL(`${rulebook.assets}/search.js`, rulebook.root));
            const send = (type, data) => new Promise((done) => {
                worker.onmessage = done;
                worker.postMessage({ type, data });
            });
            await send(0, await (await fetch("search/search_index.json")).json());
            const found = [];
            for (const query of queries) found.push((await send(2, query)).data.data.items);
            return found.map((items) => items.map(([page]) => page.location));
        }""",
        [search["query"] for search in searches] + ["constructor __proto__ * ^ ~", "x" * 5000, ""],
    )
    for top, enough in ((1, 0.75), (3, 0.9)):
        right = [
            any(address.split("/")[-2] in s["pages"] for address in hits[:top])
            for s, hits in zip(searches, found, strict=False)
        ]
        print(f"right page in the top {top}: {sum(right)} of {len(right)}")
        assert sum(right) >= enough * len(right)


def test_terms_explain_themselves_and_links_preview(visitor):
    page = visitor("deadlands/shooting/double-tap/", has_touch=True)
    page.locator("abbr", has_text="raise").first.tap()
    expect(page.get_by_role("tooltip")).to_have_text("Each full 5 points above the TN.")
    page.locator("article a", has_text="ROF 2").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Deadlands · Rate of fire: Small arms")


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("game", ["gurps", "deadlands"])
def test_a_gm_screen_prints_on_two_sides(game, paper, visitor):
    page = visitor(color_scheme="dark")
    go(page, f"{game}/screen/")
    expect(page.locator(".rb-screen section")).to_have_count(
        sum(found.game.key == game for found in find_pages(Catalog()))
    )
    sides = PdfReader(io.BytesIO(page.pdf(format=paper))).pages
    assert len(sides) <= 2
    assert page.locator(".rb-screen h2 a").last.inner_text() in sides[-1].extract_text()
