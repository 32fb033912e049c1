"""What the site needs of its theme, in each theme. These fail if a theme changes under us."""

import os
import sys

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import calculator
from tests.conftest import ROOT, build, configure, edit, mkdocs, write

BUILDERS = ROOT / ".venv/builders/bin/python"


def other_builders():
    if not BUILDERS.exists():
        (pytest.fail if os.environ.get("REQUIRE_BUILDERS") else pytest.skip)("`make builders` has not been run")
    return BUILDERS


@pytest.mark.parametrize(("theme", "at_site_url"), [("material", False), ("material", True), ("materialx", False)])
def test_search_and_a_calculator_work_and_pages_change_in_place(theme, at_site_url, visitor, host, home):
    configure(home, "deadlands", calculators=True)
    overriding = f"name: {theme}\n  custom_dir: overrides\n  features: [search.highlight, search.suggest]"
    edit(home / "mkdocs.yml", "name: material", overriding)
    write(
        home, {"overrides/main.html": '{% extends "base.html" %}', "rules/snacks.md": "# Chips & &lt;dip\n\nBuy some."}
    )
    how = {"python": other_builders(), "builder": "properdocs"} if theme == "materialx" else {"python": sys.executable}
    build(home, **how, **{"SITE_URL": host.url} if at_site_url else {})
    host.folder = home / "site"
    page = visitor()
    page.evaluate("self.sameDocument = true")

    def search(text):
        page.click(".md-header__button[for=__search]")
        page.locator(".md-search__input").fill("")
        page.keyboard.type(text)
        return page.locator(".md-search-result__item").first

    expect(search("dip").locator("h1")).to_have_text("Chips & <dip")
    page.keyboard.press("Escape")
    found = search("movment")  # Only our worker mends spelling.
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


def test_zensical_says_that_the_rules_are_missing(home):
    passed, said = mkdocs(home, python=other_builders(), builder="zensical")
    assert not passed and "The rules are missing from this site" in said


def test_a_missing_page_is_styled_and_leads_home_under_any_path(visitor, site):
    page = visitor()
    page.route("**/no/such/page/", lambda route: route.fulfill(status=404, path=site / "404.html"))
    page.goto("no/such/page/")
    expect(page.locator("body")).to_have_css("background-color", "rgb(251, 247, 239)")
    expect(page.locator(".md-content h1")).to_have_text("404 - Not found")
    page.click(".md-header__button[for=__search]")
    page.keyboard.type("flinch")
    page.locator(".md-search-result__link", has_text="Flinch").first.click()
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
