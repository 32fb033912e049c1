"""What the site needs of its theme, in each theme. These fail if a theme changes under us."""

import os
import sys

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import Host
from rulebook.cli.main import main
from tests.browser.conftest import DESKTOP, calculator, search
from tests.conftest import ROOT, build, configure, edit, mkdocs, write

BUILDERS = ROOT / ".venv/builders/bin/python"


def other_builders():
    if not BUILDERS.exists():
        (pytest.fail if os.environ.get("REQUIRE_BUILDERS") else pytest.skip)("`make builders` has not been run")
    return BUILDERS


@pytest.fixture(scope="module", params=["material", "material at site_url", "materialx"])
def themed(request, browser, tmp_path_factory):
    """The address of a table's site in each theme."""
    theme, home = request.param.split()[0], tmp_path_factory.mktemp("themed")
    assert main(["init", str(home)]) == 0
    configure(home, "deadlands", calculators=True)
    overriding = f"name: {theme}\n  custom_dir: overrides\n  features: [search.highlight, search.suggest]"
    edit(home / "mkdocs.yml", "name: material", overriding)
    snacks, lore = "# Chips & &lt;dip\n\nBuy some.", f"# Lore\n\n{'Dust. ' * 900}\n\n## Denver\n\nThrockmorton."
    write(home, {"overrides/main.html": '{% extends "base.html" %}', "rules/snacks.md": snacks, "docs/lore.md": lore})
    how = {"python": other_builders(), "builder": "properdocs"} if theme == "materialx" else {"python": sys.executable}
    with Host(home / "site") as host:
        build(home, **how, **{"SITE_URL": host.url} if "site_url" in request.param else {})
        yield host.url


def test_search_and_a_calculator_work_and_pages_change_in_place(themed, visitor):
    page = visitor(themed)
    page.evaluate("self.sameDocument = true")
    expect(search(page, "dip").locator("h1")).to_have_text("Chips & <dip")
    page.keyboard.press("Escape")
    found = search(page, "movment")  # Only our worker mends spelling.
    expect(found).to_contain_text("Deadlands · Hell on Earth")
    expect(found.locator("h1")).to_have_text("Movement")
    found.locator("a").last.click()
    expect(page.locator(".md-content h1 mark")).to_have_text("Movement")
    form = calculator(page, "deadlands/movement")
    form.locator("[name=yards]").fill("13")
    expect(form.locator("output")).to_contain_text("13 yards")

    page.locator(".md-copyright a", has_text="Notices").click()
    expect(page.locator(".md-content h1")).to_have_text("Notices")
    page.go_back()
    expect(form.locator("[name=yards]")).to_have_value("13")
    assert page.evaluate("self.sameDocument") and page.evaluate("scrollY") > 0


@pytest.mark.parametrize(
    ("text", "answer", "delay"),
    [
        ("surprise", ".rb-lead", 0),
        ("surprise", ".rb-lead", 500),
        ("grazing fire", ".rb-lead", 0),
        ("throckmorton", "#denver", 0),
    ],
)
def test_a_result_opens_at_its_answer_wherever_search_was_opened(text, answer, delay, themed, visitor):
    page = visitor(f"{themed}deadlands/shooting/grazing-fire/")
    page.route("**/surprise/", lambda route: (page.wait_for_timeout(delay), route.continue_()))
    page.mouse.wheel(0, 900)
    page.wait_for_function("scrollY == 900")
    link = search(page, text).locator("a").last
    expect(page.locator("body")).to_have_attribute("data-md-scrolllock", "")
    link.click()
    expect(page.locator(".md-content")).to_contain_text(text, ignore_case=True)
    expect(page.locator("body")).not_to_have_attribute("data-md-scrolllock", "")
    page.wait_for_timeout(delay + 300)  # For the theme's timers, which are what scrolled away.
    expect(page.locator(answer)).to_be_in_viewport(ratio=1)
    if text != "grazing fire":
        page.go_back()
        page.wait_for_function("scrollY == 900")


def test_one_search_follows_another_from_the_keyboard(themed, visitor):
    page = visitor(themed, viewport=DESKTOP)
    page.evaluate("self.sameDocument = true")
    for title in ("Movement", "Grazing Fire", "Ambush"):
        page.keyboard.press("/")
        page.keyboard.insert_text(title)  # As pasting does, with no keys.
        expect(page.locator(".md-search-result__item h1").first).to_contain_text(title)
        page.keyboard.press("Enter")
        expect(page.locator(".md-content h1")).to_contain_text(title)
        # The theme closes search 125 ms after the address changes. A timer in the page cannot overtake that one.
        page.evaluate("new Promise((resume) => setTimeout(resume, 130))")
    assert page.evaluate("self.sameDocument")


def test_search_opens_even_if_its_box_never_seemed_to_lose_focus(themed, visitor):
    page = visitor(themed, viewport=DESKTOP)
    page.keyboard.press("/")
    expect(page.locator("#__search")).to_be_checked()
    page.evaluate("__search.click(); document.querySelector('.md-search__input').focus()")
    page.keyboard.insert_text("Ambush")
    expect(page.locator(".md-search-result__item h1").first).to_be_visible()


def test_a_phones_menu_opens_a_section_in_place_and_takes_tab_only_while_open(themed, visitor):
    page = visitor(themed)
    menu = page.locator(".md-sidebar--primary")
    while not page.locator(".md-content :focus").count():
        page.keyboard.press("Tab")
        assert not page.locator(":is(.md-sidebar--primary, .md-search__output) :focus").count()
    page.get_by_role("button", name="Menu").press("Enter")
    for section in ("Deadlands", "Shooting"):
        menu.locator(".md-nav__link:visible", has_text=section).first.click()
        assert page.url == themed
    expect(menu.locator("a", has_text="Surprise")).to_be_hidden()
    menu.get_by_role("link", name="Grazing Fire").click()
    expect(page.locator(".md-content h1")).to_contain_text("Grazing Fire")
    expect(menu.locator("a:visible")).to_have_count(0)


def test_zensical_says_that_the_rules_are_missing(home):
    passed, said = mkdocs(home, python=other_builders(), builder="zensical")
    assert not passed and "The rules are missing from this site" in said


def test_a_missing_page_is_styled_and_leads_home_under_any_path(visitor, site):
    page = visitor()
    page.route("**/no/such/page/", lambda route: route.fulfill(status=404, path=site / "404.html"))
    page.goto("no/such/page/")
    expect(page.locator("body")).to_have_css("background-color", "rgb(251, 247, 239)")
    expect(page.locator(".md-content h1")).to_have_text("404 - Not found")
    search(page, "flinch").filter(has_text="Flinch").click()
    expect(calculator(page, "gurps/flinch")).to_be_visible()


def test_a_game_has_its_own_accent_but_not_in_print(visitor):
    link = (page := visitor("gurps/firefights/flinch/")).locator(".rb-kicker a")
    expect(link).to_have_css("color", "rgb(20, 96, 107)")
    page.emulate_media(media="print")
    expect(page.locator(".rb-kicker")).to_have_css("color", "rgb(0, 0, 0)")


def test_a_tables_colors_win(visitor, host, home):
    configure(home, "")
    edit(home / "mkdocs.yml", "name: material", "name: material\n  palette: { primary: teal }\nextra_css: [ours.css]")
    write(home, {"docs/ours.css": ":root > * { --md-default-bg-color: #fedcba; }"})
    build(home)
    host.folder = home / "site"
    page = visitor()
    expect(page.locator(".md-header")).to_have_css("background-color", "rgb(0, 148, 133)")
    expect(page.locator("body")).to_have_css("background-color", "rgb(254, 220, 186)")
