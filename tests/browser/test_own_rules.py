"""A GM's own rules and games, in a player's browser."""

from playwright.sync_api import expect

from tests.browser.conftest import calculator, go
from tests.conftest import ROOT, build, configure
from tests.test_manual import follow

LOOT = '''
import json
from pathlib import Path
from typing import Literal

from rulebook.engine import Table, rule

HERE = Path(__file__).parent
COINS = json.loads((HERE / "loot.json").read_text())


@rule
def loot(table: Table, foe: Literal["orc", "dragon", "ghost", "thief"] = "orc") -> str:
    """What a foe carries."""
    if foe == "ghost":
        return open("rules/chains.txt").read()
    if foe == "thief":
        return (HERE / "txt.seton"[::-1]).read_text()
    return f"{COINS[foe]} coins and " + (HERE / "hoards" / f"{foe}.txt").read_text("utf-8")
'''
PAGE = "# Loot\n\nSearch the body.\n\n```pycon\n>>> ask(\"GAME/loot\").result[:7]\n'3 coins'\n```\n"


def test_the_guides_rule_and_game_and_rules_with_data_files_all_work(visitor, host, home, run, monkeypatch):
    for guide in ("rules.md", "games.md"):
        follow(ROOT / "docs/manual" / guide, run, monkeypatch)
    for game, folder in (("house", home / "rules"), ("pulp", home / "rules/pulp")):
        files = {"loot.py": LOOT, "loot.md": PAGE.replace("GAME", game), "loot.json": '{"orc": 3, "dragon": 900}'}
        files |= {"hoards/orc.txt": "a rag", "hoards/dragon.txt": f"a {game} épée", "chains.txt": "Chains"}
        (folder / "hoards").mkdir()
        for name, text in (files | {"notes.txt": "The butler did it."}).items():
            (folder / name).write_text(text, "utf-8")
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

    go(page, "pulp/attack/")
    form = calculator(page, "pulp/attack")
    form.locator("[name=bonus]").fill("1")
    form.get_by_label("Odds", exact=True).check()
    expect(form.locator("output")).to_contain_text("58.3%")

    for game in ("house", "pulp"):
        go(page, f"{game}/loot/")
        form = calculator(page, f"{game}/loot")
        for foe, answer in (
            ("dragon", f"900 coins and a {game} épée"),
            ("ghost", "Chains"),
            ("thief", "notes.txt is not on this site"),
        ):
            form.locator("[name=foe]").select_option(foe)
            expect(form).to_contain_text(answer)
