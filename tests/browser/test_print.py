import io
from itertools import pairwise

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from rulebook import Catalog
from rulebook.pages.page import find_pages
from tests.browser.conftest import go
from tests.conftest import build, configure, write


def printed(page, paper="A4"):
    return PdfReader(io.BytesIO(page.pdf(format=paper, print_background=True))).pages


def backgrounds(side):
    """How light each large painted box is, from 0 to 1."""
    color = [0]
    for (operands, operator), (_, then) in pairwise(side.get_contents().operations):
        color = operands if operator == b"rg" else color
        if (operator, then) == (b"re", b"f") and abs(operands[2] * operands[3]) > 100_000:
            yield min(color)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize(("game", "title"), [("gurps", "GURPS"), ("deadlands", "Deadlands")])
def test_a_gm_screen_prints_on_two_white_sides_with_its_title_on_each(game, title, paper, visitor):
    page = visitor(color_scheme="dark")
    go(page, f"{game}/screen/")
    expect(page.locator(".rb-screen section")).to_have_count(
        sum(found.game.key == game for found in find_pages(Catalog()))
    )
    sides = printed(page, paper)
    assert len(sides) <= 2
    assert all(side.extract_text().count(f"{title} GM screen") == 1 for side in sides)
    assert page.locator(".rb-screen h2 a").last.inner_text() in sides[-1].extract_text()
    assert all(min(backgrounds(side)) > 0.9 for side in sides)


def test_a_gms_wide_tables_are_printed_whole(visitor, host, home, run):
    configure(home, "")
    widths = (3, 8, 14, 30)
    for width in widths:
        grid = f'Grid("Ranges", ["Yards"] * {width}, [[f"{width}x{{n}}m" for n in range({width})]], screen=True)'
        write(home, {f"rules/pulp/guns-{width}.md": f"# Guns {width}\n\nShoot.\n\n```pycon\n>>> print({grid})\n```\n"})
    write(home, {"rules/pulp/game.toml": "title = 'Pulp \"</style>\\'"})
    run("check", "--update")
    build(home)
    host.folder = home / "site"
    page = visitor("pulp/screen/")
    (side,) = printed(page)
    assert {f"{width}x{n}m" for width in widths for n in range(width)} <= set(side.extract_text().split())
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 718, "height": 1000})  # What A4 leaves inside the margins.
    for table in page.locator(".rb-screen .rb-scroll").all():
        assert table.evaluate("(box) => box.scrollWidth <= box.clientWidth")
