import shutil
from urllib.parse import quote

import pytest
from playwright.sync_api import Page, expect

from rulebook.cli.main import main
from tests.browser.conftest import calculator, go
from tests.conftest import build, configure

MOVEMENT = "deadlands/turns/movement/"
ODD_NAMES = [
    "map #1.png",
    "why?.png",
    "100%.png",
    "a%20b.png",
    "café 地図.png",
    "R&D (1)+[2], it's.png",
    "my-index.html",
]


@pytest.fixture(scope="module")
def newer(tmp_path_factory):
    """A later deployment, with another ruling, another runtime and some oddly named files."""
    home = tmp_path_factory.mktemp("newer")
    main(["init", str(home)])
    (home / "rulings.toml").write_text("running-penalty = -6")
    configure(home, "deadlands", calculators=True)
    (home / "rules/new.py").write_text("# Makes the runtime differ too.")
    (home / "rules/new.md").write_text("A page, so that its module is published.")
    for name in [*ODD_NAMES, "_headers"]:
        (home / "docs" / name).write_text(name, "utf-8")
    build(home)
    return home / "site"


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


def look_again(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")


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
def test_a_new_deployment_replaces_the_old_one_whole(how, visitor, host, newer):
    page = installed(visitor, MOVEMENT)
    run_13_yards(page, "running: −4")
    old = page.evaluate("caches.keys()")

    go(page, "rulings/")
    host.folder = newer
    (Page.goto if how == "reload" else go)(page, MOVEMENT)
    expect(page.locator(".rb-lead")).to_contain_text("−6")
    page.wait_for_function("self.rulebook?.rulings['running-penalty'] === '-6'")
    until(page, f"caches.keys().then((names) => names.length === 1 && names[0] !== {old[0]!r})")

    cut_the_network(page, host)
    page.goto("deadlands/screen/")
    page.goto(MOVEMENT)
    expect(page.locator(".rb-lead")).to_contain_text("−6")
    run_13_yards(page, "running: −6")


def test_no_deployment_waits_on_one_worker_handing_over_to_another(site, newer):
    assert (site / "service-worker.js").read_bytes() == (newer / "service-worker.js").read_bytes()


def test_a_deployment_that_arrives_in_part_leaves_the_old_one_whole(visitor, host, newer):
    page = installed(visitor, MOVEMENT)
    run_13_yards(page, "running: −4")
    host.folder, host.down = newer, "/runtime/rules."
    look_again(page)
    until(page, "caches.keys().then((names) => names.length === 2)")
    until(page, "navigator.locks.query().then(({ held }) => !held.length)")
    cut_the_network(page, host)
    page.goto("deadlands/screen/")
    page.goto(MOVEMENT)
    expect(page.locator(".rb-lead")).to_contain_text("−4")
    run_13_yards(page, "running: −4")


def test_files_of_any_name_work_offline_and_one_that_the_host_withholds_costs_nothing(visitor, host, newer, tmp_path):
    host.folder = shutil.copytree(newer, tmp_path / "site", ignore=shutil.ignore_patterns("_headers"))
    page = installed(visitor)
    cut_the_network(page, host)
    for name in ODD_NAMES:
        for address in (quote(name), quote(name, safe=" &()+[],'")):
            assert page.evaluate("async (address) => (await fetch(address)).text()", address) == name
    assert page.goto(MOVEMENT.rstrip("/")).ok and page.url.endswith(MOVEMENT)


@pytest.mark.parametrize("workers", ["allow", "block"])
def test_an_open_tab_says_that_it_is_out_of_date_and_updates_with_all_that_was_typed(workers, visitor, host, newer):
    page = visitor(MOVEMENT, service_workers=workers)
    form, other = calculator(page, "deadlands/movement"), page.locator("form[data-rule]").last
    other.get_by_label("My dice").check()
    other.locator("[name=dice]").fill("4 5")
    other.get_by_label("Odds", exact=True).check()
    form.locator("[name=yards]").fill("12")
    expect(form.locator("output")).to_contain_text("running: −4")
    expect(page.locator(".rb-outdated")).to_have_count(0)

    host.folder = newer
    form.locator("[name=yards]").fill("13")
    form.get_by_role("button", name="Update").click()
    expect(form.locator("output")).to_contain_text("running: −6")
    expect(form.locator("output")).to_contain_text("13 yards")
    expect(other.locator("[name=dice]")).to_have_value("4 5")
    expect(other.get_by_label("Odds", exact=True)).to_be_checked()
    expect(page.locator(".rb-differs:visible")).to_have_count(0)


def test_an_open_tab_with_nothing_typed_updates_when_it_is_looked_at(visitor, host, newer):
    page = visitor(MOVEMENT)
    host.folder = newer
    look_again(page)
    expect(page.locator(".rb-lead")).to_contain_text("−6")


def test_try_again_does_not_ask_for_a_file_that_a_deployment_deleted(visitor, host, newer):
    page = visitor(MOVEMENT)
    host.folder = newer
    form = calculator(page, "deadlands/movement")
    form.locator("[name=yards]").fill("13")
    form.get_by_text("Try again").click()
    expect(form.locator("output")).to_contain_text("running: −6")
    expect(form.locator("output")).to_contain_text("13 yards")
