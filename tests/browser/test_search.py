import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.conftest import search
from tests.conftest import build, configure, write

RESULTS = """async (queries) => {
    const worker = new Worker(new URL(`${rulebook.assets}/search.js`, rulebook.root));
    const send = (type, data) => new Promise((done) => {
        worker.onmessage = done;
        worker.postMessage({ type, data });
    });
    await send(0, await (await fetch("search/search_index.json")).json());
    const found = [];
    for (const query of queries) found.push((await send(2, query)).data.data.items);
    return found.map((items) => items.map(([page]) => page.location));
}"""


def results(page, *queries):
    """The addresses that each query finds."""
    return page.evaluate(RESULTS, list(queries))


def test_a_search_shows_each_rules_game_and_answer(visitor):
    page = visitor()
    first = search(page, "supressing fire mg")
    expect(first).to_contain_text("Grazing Fire")
    expect(first).to_contain_text("Deadlands · Hell on Earth")
    shown = first.locator("p").inner_text()
    first.click()
    expect(page.locator(".md-content h1")).to_have_text("Grazing Fire (Deadlands)")
    assert page.locator(".rb-lead").inner_text() in shown


def test_search_finds_the_right_page_first_for_most_queries(visitor):
    searches = json.loads((Path(__file__).parents[1] / "data/searches.json").read_text("utf-8"))
    found = results(visitor(), *(one["query"] for one in searches), "constructor __proto__ * ^ ~", "x" * 5000, "")
    for top, enough in ((1, 0.75), (3, 0.9)):
        right = [
            any(address.split("/")[-2] in s["pages"] for address in hits[:top])
            for s, hits in zip(searches, found, strict=False)
        ]
        print(f"right page in the top {top}: {sum(right)} of {len(right)}")
        assert sum(right) >= enough * len(right)


def test_naming_a_game_finds_its_rules(visitor):
    page = visitor()
    for name, game in {"gurps": "gurps/", "Deadlands": "deadlands/", "hoe": "deadlands/"}.items():
        topics = ["recoil", "damage", "armor", "cover", "damage dice", "rate of fire"]
        for hits in results(page, name, *(f"{topic} {name}" for topic in topics), f"{name} recoil"):
            assert hits[0].startswith(game)
    # "Dice" is a game's title, but not a name. A game with no such rule does not hide the one there is.
    dice, tap = results(page, "explosion damage dice", "gurps bipod")
    assert dice[0].startswith("deadlands/") and tap[0].startswith("deadlands/")


def test_a_gm_screen_is_found_by_its_other_names(visitor):
    for hits in results(page := visitor(), "cheat sheet", "cheatsheet", "quick reference", "gm screen"):
        assert {"gurps/screen/", "deadlands/screen/"} <= set(hits[:3])
    assert results(page, "deadlands cheat sheet")[0][0] == "deadlands/screen/"


def test_a_tables_long_page_is_found_to_its_end_and_only_by_its_words(visitor, host, home):
    configure(home, "")
    filler = "The road is long. " * 400
    lore = f"---\naliases: [gazetteer]\n---\n# Lore\n\n{filler}\n\n## Junkyard\n\n{filler}\n\n## Denver\n\n"
    secret = "## Secret { data-search-exclude }\n\nWormlings."
    write(home, {"docs/lore.md": f"{lore}Ask for Throckmorton by phone.\n\n{filler}\n\n{secret}"})
    build(home)
    host.folder = home / "site"
    page = visitor()
    found = results(page, "gazetteer", "junkyrad", "prone", "lying prone by the road", "wormlings")
    assert found == [["lore/"], ["lore/#junkyard"], [], [], []]
    first = search(page, "throckmorton")
    expect(first).to_contain_text("Denver")
    expect(first).to_contain_text("Lore Ask for Throckmorton")
    first.click()
    expect(page.locator(".md-content").get_by_text("Ask for Throckmorton")).to_be_in_viewport()


def test_search_fits_a_phone_that_would_zoom_out_to_show_more(visitor):
    page = visitor(is_mobile=True, has_touch=True)
    page.tap(".md-header [for=__search]")
    page.keyboard.type("burst")
    expect(page.locator(".md-search-result__link").first).to_be_visible()
    page.wait_for_function("document.getAnimations().length === 0")
    assert page.evaluate("innerWidth") == 360
