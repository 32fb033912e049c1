import pytest
from playwright.sync_api import Page, expect

from tests.browser.conftest import calculator, go
from tests.conftest import ROOT, build, configure
from tests.test_manual import follow

MOVEMENT = "deadlands/turns/movement/"


def until(page, condition):
    """Playwright's own waiting does not await a condition."""
    page.evaluate(f"""async () => {{
        for (let tries = 0; tries < 600; tries++) {{
            if (await ({condition})) return;
            await new Promise((resume) => setTimeout(resume, 50));
        }}
        throw "timed out";
    }}""")


def installed(visitor, address=""):
    page = visitor(address, service_workers="allow")
    until(page, "navigator.serviceWorker.controller")
    return page


def cut_the_network(page, host):
    host.down = "/"
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")


def run_13_yards(page, expected):
    form = calculator(page, "deadlands/movement")
    form.locator("[name=yards]").fill("13")
    expect(form.locator("output")).to_contain_text("13 yards")
    expect(form.locator("output")).to_contain_text(expected)
    for path in page.evaluate("Object.values(rulebook.runtime)"):
        until(page, f"caches.match(new URL({path!r}, rulebook.root))")


def test_the_site_is_installable(visitor):
    page = installed(visitor)
    faults = page.context.new_cdp_session(page).send("Page.getInstallabilityErrors")["installabilityErrors"]
    assert {fault["errorId"] for fault in faults} <= {"in-incognito"}


def test_after_one_visit_pages_and_search_work_offline(visitor, host):
    page = installed(visitor)
    cut_the_network(page, host)
    for address in page.evaluate("rulebook.pages"):
        assert page.goto(address or ".").ok
    page.click(".md-header [for=__search]")
    page.keyboard.type("hipfire")
    page.locator(".md-search-result__link", has_text="Hip shooting").first.click()
    page.check("[name=running]")
    expect(page.locator(".rb-status")).to_contain_text("could not load")


@pytest.mark.parametrize("how", ["reload", "link"])
def test_a_new_deployment_replaces_the_old_one_whole(how, visitor, host, home):
    (home / "rulings.toml").write_text("running-penalty = -6")
    configure(home, "deadlands", calculators=True)
    (home / "rules/new.py").write_text("# Makes the runtime differ too.")
    build(home)
    page = installed(visitor, MOVEMENT)
    run_13_yards(page, "running: −4")
    old = page.evaluate("caches.keys()")

    go(page, "rulings/")
    host.folder = home / "site"
    (Page.goto if how == "reload" else go)(page, MOVEMENT)
    expect(page.locator(".rb-lead")).to_contain_text("−6")
    page.wait_for_function("self.rulebook?.rulings['running-penalty'] === '-6'")
    until(page, f"caches.keys().then((names) => names.length === 1 && names[0] !== {old[0]!r})")

    cut_the_network(page, host)
    page.goto("deadlands/screen/")
    page.goto(MOVEMENT)
    expect(page.locator(".rb-lead")).to_contain_text("−6")
    run_13_yards(page, "running: −6")


def test_the_guides_own_rule_gets_everything(visitor, host, home, run, monkeypatch):
    follow(ROOT / "docs/manual/rules.md", run, monkeypatch)
    assert run("check")[0] == 0
    configure(home, "gurps-4e", calculators=True)
    build(home)
    host.folder = home / "site"
    page = visitor()
    expect(page.locator(".rb-directory a", has_text="Fumbles")).to_be_visible()
    page.click(".md-header [for=__search]")
    page.keyboard.type("butterfingers")
    page.locator(".md-search-result__link", has_text="Fumbles").click()
    form = calculator(page, "house/fumble")
    form.get_by_label("Wearing gloves").check()
    form.get_by_label("Odds", exact=True).check()
    expect(form.locator("output")).to_contain_text("Dropped: 62.5%", ignore_case=True)
