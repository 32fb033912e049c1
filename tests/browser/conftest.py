import os

import pytest
from playwright.sync_api import expect

from benchmarks.chromium import PHONE, Host, find_chromium, launch

expect.set_options(timeout=30_000)
DESKTOP = {"width": 1280, "height": 800}


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        (pytest.fail if os.environ.get("REQUIRE_BROWSER") else pytest.skip)(
            "browser tests need Chromium, and it is missing"
        )
    with launch() as browser:
        yield browser


@pytest.fixture
def host(browser, site):
    with Host(site) as host:
        yield host


@pytest.fixture
def visitor(browser, host):
    """Makes a new reader on a phone. A script error, or a request to another host, fails the test."""
    contexts, faults = [], []

    def visitor(address="", **options):
        usual = {"viewport": PHONE, "service_workers": "block", "permissions": ["clipboard-read", "clipboard-write"]}
        contexts.append(context := browser.new_context(base_url=host.url, **usual | options))
        context.on("weberror", lambda error: faults.append(error.error))
        context.on(
            "request",
            lambda sent: (
                sent.url.removeprefix("blob:").startswith(("http://127.0.0.1", "data:")) or faults.append(sent.url)
            ),
        )
        page = context.new_page()
        page.goto(address or host.url)
        return page

    yield visitor
    for context in contexts:
        context.close()
    assert faults == []


def calculator(page, rule):
    return page.locator(f'form[data-rule="{rule}"]')


def copied(place, label):
    place.get_by_text(label, exact=True).click()
    expect(place.get_by_text("Copied!")).to_be_visible()
    return place.page.evaluate("navigator.clipboard.readText()")


def search(page, text):
    """Search as on a phone, and give the first result."""
    page.click(".md-header__button[for=__search]")
    page.keyboard.type(text)
    return page.locator(".md-search-result__item").first


def go(page, address):
    """Follow a link, as Material does it: in place."""
    page.evaluate(
        """(address) => {
            const link = document.querySelector(".md-content article").appendChild(document.createElement("a"));
            link.href = new URL(address, rulebook.root);
            link.click();
        }""",
        address,
    )
    page.wait_for_url(f"**/{address}")
    expect(page.locator("article > a:empty")).to_have_count(0)  # The old page has gone.
