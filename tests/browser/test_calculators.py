import re
from urllib.parse import parse_qs, quote, urlsplit

from playwright.sync_api import expect

from rulebook import Catalog, ask
from rulebook.engine.inputs.kinds import Flag, OneOf
from rulebook.library.home import Home
from rulebook.pages.article import Article
from rulebook.pages.page import find_pages
from rulebook.site.forms import SAMPLE_SEED
from tests.browser.conftest import calculator, copied, go
from tests.conftest import ROOT

FLINCH, MOVEMENT, SHOT = "gurps/firefights/flinch/", "deadlands/turns/movement/", "deadlands/shooting/shot/"


def text_of(form):
    return form.locator("output [data-copy]").first.get_attribute("data-copy")


def test_every_calculator_agrees_with_python_and_the_runtime_loads_once(visitor, host):
    page = visitor()
    for found in find_pages(Catalog()):
        go(page, found.address)
        for name, rule in found.rules.items():
            form = calculator(page, name)
            assert text_of(form) == ask(name, rule.sample, seed=SAMPLE_SEED).render()
            form.locator("[data-default]").first.dispatch_event("input")
            expect(form.get_by_text("Link", exact=True)).to_be_visible()
            seed = parse_qs(urlsplit(page.url).fragment).get("seed", [0])[0]
            assert text_of(form) == ask(name, rule.sample, seed=seed).render()
    assert sum(path.endswith(".wasm") for path, _ in host.sent) == 1
    assert len(page.workers) == 2  # Search, and the one runtime.


def test_reading_a_page_loads_no_runtime(visitor, host):
    page = visitor(FLINCH)
    assert copied(page.locator("output"), "BBCode").startswith("[b]Flinch")
    assert not [path for path, _ in host.sent if "/runtime/" in path]


def test_three_modes_and_a_link_that_shows_each_to_someone_else(visitor):
    page, other = visitor("deadlands/basics/trait-rolls/"), visitor()
    form = calculator(page, "deadlands/trait-roll")
    form.locator("[name=tn]").fill("7")
    expect(form.locator("progress")).to_be_visible()

    def shared():
        other.goto(page.url)
        theirs = calculator(other, "deadlands/trait-roll")
        expect(theirs.locator("output")).to_have_text(form.locator("output").text_content())

    expect(form.locator("output")).to_contain_text("vs TN 7")
    shared()
    before = page.url
    form.get_by_role("button", name="Roll").click()
    expect(page).not_to_have_url(before)
    form.get_by_label("My dice").check()
    form.locator("[name=dice]").fill("5 8+6")
    expect(form.locator(".rb-prompt")).to_contain_text("3d8")
    form.locator("[name=dice]").fill("5 8+6 1")
    expect(form.locator("output")).to_contain_text("14 vs TN 7: 1 raise")
    shared()
    form.get_by_label("Odds", exact=True).check()
    expect(form.locator("output")).to_contain_text("56.6%")
    expect(form.locator("output svg")).to_have_count(2)
    shared()
    assert copied(form, "Link") == page.url


def test_an_error_shows_beside_its_field_and_nothing_typed_is_lost(visitor):
    page = visitor(SHOT)
    page.fill("[name=distance]", "22")
    page.fill("[name=pool]", "4d7")
    expect(page.locator(".rb-field:has([name=pool])")).to_contain_text("'4d7' will not do")
    expect(page.locator("output")).to_have_text("No answer yet.")
    page.reload()
    expect(page.locator("[name=pool]")).to_have_value("4d7")
    page.fill("[name=pool]", "4D8")
    expect(page.locator("output")).to_contain_text("22 yards")
    expect(page.locator("[aria-invalid]")).to_have_count(0)


def test_only_the_newest_answer_is_ever_shown(visitor):
    page = visitor(FLINCH)
    page.evaluate("""() => {
        const output = document.querySelector("output");
        new MutationObserver(() => (self.shown ??= []).push(output.textContent)).observe(output, { childList: true });
        const will = document.querySelector("[name=will]");
        for (will.value of ["2", "4", "14"]) will.dispatchEvent(new Event("input", { bubbles: true }));
    }""")
    expect(page.locator("output")).to_contain_text("Will 14")
    assert all("Will 14" in text for text in page.evaluate("shown"))


def test_text_from_a_link_stays_text(visitor):
    markup = quote('<img src=x onerror="self.ran = 1">')
    for query in (
        f"name={markup}&card=KC&actions=1",
        f"name=a&card=KC&actions=1&move={markup}",
        f"{markup}=1",
        f"ruling=running-penalty={markup}",
    ):
        page = visitor(f"deadlands/turns/tac-bloc/#rule=deadlands/write-tac-bloc&{query}")
        form = calculator(page, "deadlands/write-tac-bloc")
        expect(form).to_contain_text("<img src=x")
        assert form.locator("img").count() == 0 and page.evaluate("self.ran") is None


def test_a_runtime_that_cannot_be_fetched_says_to_connect_and_can_be_tried_again(visitor, host):
    host.down = ".wasm"
    page = visitor(FLINCH)
    page.fill("[name=will]", "14")
    expect(page.locator(".rb-status")).to_contain_text("could not load. Connect once")
    expect(page.locator("output")).to_have_text("No answer yet.")
    host.down = ""
    page.get_by_text("Try again").click()
    expect(page.locator("output")).to_contain_text("Will 14")


def test_trying_a_ruling_reaches_other_pages_and_one_tap_goes_back(visitor):
    page = visitor(MOVEMENT)
    page.locator("[data-ruling] [value='-6']").check()
    expect(calculator(page, "deadlands/movement").locator("output")).to_contain_text("running: −6")
    go(page, SHOT)
    page.check("[name=running]")
    expect(page.locator("output")).to_contain_text("− 6 running")
    expect(page.locator(".rb-differs")).to_contain_text("differs from the table’s own ruling")
    expect(page.locator(".rb-differs")).to_contain_text("on the card? Here: −6. The table’s: −4.")
    expect(visitor(page.url).locator("output")).to_contain_text("− 6 running")
    page.get_by_text("Use the table’s ruling").click()
    expect(page.locator("output")).to_contain_text("− 4 running")
    expect(page.locator(".rb-differs")).to_be_hidden()


def test_a_worked_example_copies_in_every_format(visitor):
    example = visitor(FLINCH).locator(".rb-card").first
    answer = ask("gurps/flinch", {"will": 11, "choice": "ignore", "cover": "slight"}, dice="4 5 6")
    for label in ("Text", "Markdown", "BBCode", "RPoL"):
        assert copied(example, label) == answer.render(label)
    assert copied(example, "Python") == answer.python()


def test_the_turn_order_pages_whole_turn_can_be_typed_in_on_a_phone(visitor):
    pages = {name: found for found in find_pages(Catalog()) for name in found.rules}
    outcomes = Article(pages["deadlands/deal"], Home(ROOT)).outcomes
    answers = [answer for outcome in outcomes for answer in outcome.answers]
    page = visitor()
    for answer in answers:
        go(page, "rulings/")
        go(page, pages[answer.rule].address)
        form, record = calculator(page, answer.rule), answer.as_dict()
        for name, found in answer.source.inputs.items():
            field = form.locator(f"[name={name}]")
            value = record["inputs"].get(name, field.get_attribute("data-default"))
            if found.rare and name in answer.inputs and not field.is_visible():
                form.get_by_text("More options").click()
            if isinstance(found.kind, OneOf) and field.is_visible():
                field.select_option(value)
            elif not isinstance(found.kind, Flag) and field.is_visible():
                field.fill("; ".join(value) if isinstance(value, list) else str(value))
        if answer.dice:
            form.get_by_label("My dice").check()
            form.locator("[name=dice]").fill(record["dice"])
        expect(form.locator("output [data-copy]").first).to_have_attribute("data-copy", answer.render())
    assert {"deadlands/ambush", "deadlands/turn-order", "deadlands/grenade"} <= {answer.rule for answer in answers}


def test_a_bloc_goes_from_its_writer_to_the_next_deal(visitor):
    page = visitor("deadlands/turns/tac-bloc/")
    writer = calculator(page, "deadlands/write-tac-bloc")
    writer.locator("[name=name]").fill("Wren [b]")
    writer.locator("[name=held]").fill("1")
    expect(writer.locator("output")).to_contain_text("1 Held Card")
    thread = f"Raider: AS, 1 action\n\n{copied(writer, 'BBCode')}"
    page.goto("deadlands/turns/tac-bloc/")
    expect(writer.locator("[name=name]")).to_have_value("Wren [b]")

    go(page, "deadlands/turns/turn-order/")
    order, deal = calculator(page, "deadlands/turn-order"), calculator(page, "deadlands/deal")
    order.locator("[name=text]").fill(thread)
    expect(order.locator("output")).to_contain_text(
        re.compile(r"Raider.*King of Clubs: Wren \[b\].*Held cards: Wren", re.DOTALL)
    )
    deal.locator("[name=fighters]").fill("Wren 3d8 2C rolled 5 3 2")
    deal.locator("[name=last_turn]").fill(thread)
    expect(deal.locator("output")).to_contain_text("Wren: Deuce of Clubs, 2 Actions (1 Held Card)")
