import pytest
from playwright.sync_api import expect

from rulebook import Catalog
from rulebook.browser import npm
from rulebook.pages.page import find_pages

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


def test_terms_explain_themselves_and_links_preview(visitor):
    page = visitor("deadlands/shooting/double-tap/", has_touch=True)
    page.locator("abbr", has_text="raise").first.tap()
    expect(page.get_by_role("tooltip")).to_have_text("Each full 5 points above the TN.")
    page.locator("article a", has_text="ROF 2").hover()
    expect(page.get_by_role("tooltip")).to_contain_text("Deadlands · Rate of fire: Small arms")
