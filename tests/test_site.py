import gzip
import json
import re
from html import unescape

import pytest

from rulebook import Catalog
from rulebook.browser.runtime import ASSETS
from rulebook.library.files import read_text
from rulebook.library.home import Home
from rulebook.pages.article import Article
from rulebook.pages.page import find_pages
from rulebook.site.blocks import as_html
from tests.conftest import ROOT, build

CATALOG = Catalog()
PAGES = find_pages(CATALOG)


def html_of(site, address):
    return re.sub(r"</?abbr[^>]*>", "", (site / address / "index.html").read_text("utf-8"))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.address)
def test_a_page_publishes_what_doctest_saw_with_its_calculators_and_source(page, site):
    html = html_of(site, page.address)
    outcomes = Article(page, Home(ROOT)).outcomes
    for outcome in outcomes:
        assert outcome.output == "".join(f"{thing}\n" for thing in outcome.printed)
        assert all(as_html(thing) in re.sub('<a [^>]*"rb-open">.*?</a>', "", html) for thing in outcome.printed)
    assert re.findall(r'<form[^>]* data-rule="([^"]+)"', html) == list(page.rules)
    assert html.count("Source code in") == len(page.rules)
    assert "#!" not in html.partition("Command, limits and Python")[0]


def test_the_home_page_links_to_every_rule(site):
    article = html_of(site, "").partition("<article")[2]
    assert all(f'href="{page.address}"' in article for page in PAGES)


def test_the_rulings_page_has_every_ruling_and_open_point(site):
    html = unescape(html_of(site, "rulings"))
    points = [title for page in PAGES for title in re.findall(r'!!! open "(.+)"', read_text(page.path))]
    assert re.findall(r'data-ruling="([^"]+)"', html) and set(re.findall(r'data-ruling="([^"]+)"', html)) == set(
        CATALOG.rulings()
    )
    assert points and all(title in html for title in points)


def test_the_rules_are_published_as_json_and_markdown(site):
    data, text = json.loads((site / "rules.json").read_text("utf-8")), (site / "rules.md").read_text("utf-8")
    assert {rule["name"] for rule in data["rules"]} == set(CATALOG.rules())
    assert {ruling["key"] for ruling in data["rulings"]} == set(CATALOG.rulings())
    assert all((site / rule["address"] / "index.html").exists() for rule in data["rules"])
    assert all(f"### {page['title']}\n" in text for page in data["pages"])
    assert "| 2–3 | +1 |" in text and not re.search(r">>>|!!!|\?\?\?|#!value|\.md\)", text)


def test_our_scripts_and_styles_fit_in_30_kb(site):
    files = [*ASSETS.glob("*.js"), *ASSETS.glob("*.css"), *site.glob("assets/rulebook/settings.*.js")]
    assert sum(len(gzip.compress(file.read_bytes())) for file in files) < 30_000


def test_a_second_build_is_the_same_to_the_byte(site, tmp_path):
    def contents(folder):
        return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}

    build(ROOT, "--site-dir", tmp_path, PYTHONHASHSEED="123")
    first, second = contents(site), contents(tmp_path)
    assert [
        name for name in first.keys() | second.keys() if first.get(name) != second.get(name) and name.suffix != ".gz"
    ] == []


def test_no_page_names_the_folder_that_it_was_built_in(site):
    assert [path for path in site.rglob("*.html") if str(ROOT) in path.read_text("utf-8")] == []
