"""What users stored with the first release. Never change `data/released` to make these pass."""

import json
import shutil
from pathlib import Path

import pytest

from rulebook import Catalog, ask
from rulebook.engine.results import plain
from rulebook.pages.page import find_pages
from tests.conftest import build

RELEASED = Path(__file__).parent / "data/released"
ANSWERS, RULES = (json.loads((RELEASED / name).read_text("utf-8")) for name in ("answers.json", "rules.json"))


def holds(now, then):
    """Whether a result still says all that it said. It may have gained fields."""
    if isinstance(then, dict):
        return all(key in now and holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return json.dumps(now) == json.dumps(then)


@pytest.mark.parametrize("name", RULES)
def test_a_seed_and_its_dice_give_the_released_answer(name):
    cases = [case for case in ANSWERS if case["rule"] == name]
    assert cases
    for case in cases:
        for how in ("seed", "dice"):
            answer = ask(name, case["inputs"], rulings=case["rulings"], **{how: case[how]}).as_dict()
            assert answer["dice"] == case["dice"] and holds(answer["result"], case["result"]), (case, answer)


def test_what_a_link_leaves_unsaid_has_not_changed():
    pages = {name: (page, rule) for page in find_pages(Catalog()) for name, rule in page.rules.items()}
    for name, released in RULES.items():
        page, rule = pages[name]
        assert page.address == released["address"]
        assert {key: plain(rule.inputs[key].default) for key in released["defaults"]} == released["defaults"]
        assert set(released["odds"]) <= set(rule.odds_fields)


def test_a_tables_folder_checks_builds_and_answers(tmp_path, monkeypatch, run):
    monkeypatch.chdir(home := shutil.copytree(RELEASED / "table", tmp_path / "table"))
    assert run("check")[0] == 0
    assert "yes: 37.5% (3/8)" in run("house", "fumble", "--dx", 11, "--odds", "dropped")[1]
    assert "running: −6" in run("deadlands", "movement", "--pace", 8, "--yards", 12)[1]
    build(home)
    fumbles = (home / "site/house/fumbles/index.html").read_text("utf-8")
    assert all(part in fumbles for part in ('data-rule="house/fumble"', ">Your DX<", 'value="11"', "My dice"))
    assert "We play the first edition." in (home / "site/rulings/index.html").read_text("utf-8")
