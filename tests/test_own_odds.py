"""Rules as GMs write them get odds that are right, or a refusal that says where and why."""

from fractions import Fraction as F
from textwrap import dedent, indent

import pytest

from rulebook import Catalog, RulebookError
from rulebook.library.audit import audit
from tests.conftest import configure, mkdocs

PRELUDE = """\
import itertools, os, random, time
from dataclasses import dataclass
from typing import NamedTuple
from rulebook.engine import Table, rule, step
"""
BODY = PRELUDE.count("\n") + 3  # The first line of a rule's body.


@pytest.fixture
def own(tmp_path):
    def own(body, rest="", result="object", inputs=""):
        """A catalog with one rule. What it calls comes after it."""
        head = f"@rule\ndef case(table: Table{inputs}) -> {result}:\n"
        (folder := tmp_path / "rules").mkdir()
        body = indent(dedent(body).strip("\n"), "    ")
        (folder / "case.py").write_text(f"{PRELUDE}{head}{body}\n{dedent(rest)}\n")
        return Catalog(folder)

    return own


ACES = "weapon, might = table.sum_acing(1, 6), table.sum_acing(1, 6)\n"
TWINS = """
class Weapon(NamedTuple):
    dice: int
SWORD, AXE = Weapon(1), Weapon(1)
@step
def loot(table):
    return SWORD if table.roll(1, 4) == 1 else AXE
"""
DOWN = "return n - t.roll(1, 2) if n > 0 else None"
CHASE = "@step\ndef leg(t, gap):\n    return gap + t.pick([-1, 0, 1]) if 0 < gap < 6 else None"
DIE = "@step\ndef die(table):\n    return table.roll(1, 10) >= 8\n"


@pytest.mark.parametrize(
    ("body", "rest", "value", "chance"),
    [
        (f"{ACES}damage = weapon + might\nreturn weapon >= 5 and damage >= 5", "", True, F(1, 3)),
        (f"{ACES}return weapon + might <= 3 and weapon == 1", "", True, F(2, 36)),
        (f"{ACES}return weapon + might > 2 and weapon == 1", "", True, F(5, 36)),
        (f"{ACES}return weapon * 2 + might >= 5", "", False, F(2, 36)),
        ("match table.sum_acing(1, 6):\n    case int(n) if n > 6: return n > 12", "", True, F(1, 36)),
        ("return sum(table.roll(1, 10) >= 8 for _ in range(10))", "", 10, F(3, 10) ** 10),
        ("return sum(table.roll(1, 100) for _ in range(9))", "", 9, F(1, 100**9)),
        ("return table.each([die.given()] * 30)[1]", DIE, 30, F(3, 10) ** 30),
        ("return len(table.each([die.given()] * 3)[0])", DIE, 3, 1),
        ("return table.draw(range(54), 3, highest=1)[0]", "", 53, F(3, 54)),
        ("return len(set(table.draw(list(range(13)) * 4, 5))) == 2", "", True, F(624 + 3744, 2598960)),
        ("return loot(table) is SWORD", TWINS, True, F(1, 4)),
        (f"{ACES}return weapon + might > 2 and not weapon + might > 3", "", True, F(2, 36)),
        ("return table.repeat(down.given(3))", f"@step\ndef down(t, n):\n    {DOWN}", 0, F(5, 8)),
        ("return table.sum_acing(1, 6) // 4 * 2", "", 2, F(13, 36)),
        ("return table.best_acing(2, 6)[0] >= 5", "", False, F(4, 9)),
        ("return [table.roll(1, 2), {'a': 1}]", "", '[2, {"a": 1}]', F(1, 2)),
        ("return table.pick([0, False, False])", "", "false", F(2, 3)),
    ],
)
def test_ordinary_python_has_exact_odds(body, rest, value, chance, own):
    answer = own(body, rest).ask("house/case", odds="value")
    assert answer.exact and answer.odds.chance(value) == chance
    assert str(answer) and answer.as_dict()["odds"]


@pytest.mark.parametrize(
    ("body", "rest", "value", "chance"),
    [
        ("while (face := table.roll(1, 6)) == 1:\n    pass\nreturn face", "", 6, F(1, 5)),
        ("while (face := table.roll(1, 20)) < 15:\n    pass\nreturn face", "", 20, F(1, 6)),
        ("while (a := table.roll(1, 20)) == (b := table.roll(1, 20)):\n    pass\nreturn a > b", "", True, F(1, 2)),
        (
            "return boom(table)",
            "@step\ndef boom(t):\n    return 6 + boom(t) if t.roll(1, 6) == 6 else 0",
            12,
            F(5, 216),
        ),
        ("return table.repeat(leg.given(2))", CHASE, 6, F(1, 3)),
        ("return type(table.sum_acing(1, 6)) is int", "", True, 1),
        ("import json\nreturn json.dumps(table.sum_acing(1, 6))", "", "7", F(1, 36)),
    ],
)
def test_what_has_no_end_is_cut_below_1e_12_and_says_so(body, rest, value, chance, own):
    answer = own(body, rest).ask("house/case", odds="value")
    assert not answer.exact and abs(answer.odds.chance(value) - chance) < 1e-12


def test_a_loop_whose_average_is_endless_claims_none(own):
    catalog = own("gold = 1\nwhile table.roll(1, 2) == 2:\n    gold *= 2\nreturn gold")
    assert "Result: value: no steady average" in str(catalog.ask("house/case", odds="value"))


def test_an_optional_result_has_odds_for_its_fields(own):
    blow = "@dataclass\nclass Blow:\n    damage: int"
    ask = own("return Blow(table.roll(1, 2)) if table.roll(1, 3) > 1 else None", blow, '"Blow | None"').ask
    assert ask("house/case", odds="damage").as_dict()["odds"] == {"1": "1/3", "2": "1/3", "null": "1/3"}
    assert str(ask("house/case", dice="3 2")).endswith("Result: damage 2")
    assert ask("house/case", dice="1").as_dict()["result"] == {"damage": None, "value": None}


def test_a_rule_may_change_its_own_input(own):
    foe = "@dataclass\nclass Foe:\n    hp: int\n    @classmethod\n    def parse(cls, text): return cls(int(text))"
    ask = own("foe.hp -= table.roll(1, 2)\nreturn foe.hp", foe, inputs=', foe: "Foe"').ask
    for _ in range(2):
        assert ask("house/case", {"foe": "5"}, odds="value").odds.weights == {3: 1, 4: 1}


def test_a_constant_that_changes_between_questions_leaves_nothing_stale(own):
    catalog = own("return die(table)", "SIDES = 2\n@step\ndef die(table):\n    return table.roll(1, SIDES)")
    assert catalog.ask("house/case", odds="value").odds.chance(1) == F(1, 2)
    catalog.find("house/case")[1].function.__globals__["SIDES"] = 4
    assert catalog.ask("house/case", odds="value").odds.chance(1) == F(1, 4)


TOO_MANY, CHANCE, CHANGES = "`table.throw`", "Take every die from the table", "changes as it is played"
HOPELESS = "table.faces(30, 20)"


@pytest.mark.parametrize(
    ("body", "rest", "line", "advice"),
    [
        (f"pass\nreturn max({HOPELESS})", "", 1, TOO_MANY),
        (f"try:\n    return {HOPELESS}\nexcept Exception:\n    return 0", "", 1, TOO_MANY),
        (f"try:\n    return {HOPELESS}\nexcept:\n    return 0", "", 1, TOO_MANY),
        ("while table.roll(1, 6) < 7:\n    pass", "", 0, TOO_MANY),
        ("return {1: 'gold'}[table.roll(1, 6)]", "", 0, "KeyError(2). Give a result for every roll"),
        ("return len(table.steps) if table.roll(1, 2) else 0", "", 0, "AttributeError"),
        ("return d6()", "def d6():\n    return random.randint(1, 6)", 2, CHANCE),
        ("return Bag().draw()", "class Bag:\n    def draw(self):\n        return os.urandom(1)[0]", 3, CHANCE),
        ("return DICE['d6']()", "DICE = {'d6': random.Random().random}", 0, CHANCE),
        ("from secrets import choice\nreturn choice([1, 2])", "", 0, CHANCE),
        ("return int(time.time()) % 2", "", 0, CHANCE),
        ("return DECK[0]", "DECK = [1, 2]\nrandom.shuffle(DECK)", 2, CHANCE),
        ("return table.pick({'gold': 1})", "", 0, "give a list"),
        ("table.luck = getattr(table, 'luck', 0) + table.roll(1, 2)\nreturn table.luck", "", 0, CHANCE),
        ("return next(TURN)", "TURN = itertools.count()", 0, CHANCE),
        ("return DECK.pop() + table.roll(1, 2)", "DECK = list(range(99))", 0, CHANGES),
        ("global LAST\nLAST += table.roll(1, 2)\nreturn LAST", "LAST = 0", 1, CHANGES),
        ("Foe.hp -= table.roll(1, 2)\nreturn Foe.hp", "class Foe:\n    hp = 9", 0, CHANGES),
    ],
)
def test_a_refusal_names_the_rule_the_line_and_what_to_write(body, rest, line, advice, own):
    ask = own(body, rest).ask
    for _ in range(2):
        with pytest.raises(RulebookError) as refusal:
            ask("house/case", odds="value")
        assert all(part in str(refusal.value) for part in ("for case", f"rules/case.py, line {BODY + line})", advice))


@pytest.mark.parametrize(
    ("body", "how"),
    [("table.odds(wide.given()).mean()", {"seed": 1}), ("table.roll(2, 6)", {"dice": "3"})],
)
def test_a_rule_that_is_rolled_cannot_swallow_a_refusal(body, how, own):
    catalog = own(f"try:\n    return {body}\nexcept ValueError:\n    return 0", f"@step\ndef wide(table): {HOPELESS}")
    with pytest.raises(RulebookError, match="too"):
        catalog.ask("house/case", **how)


def test_a_rule_that_crashes_on_a_roll_is_named_with_its_line(own):
    with pytest.raises(RulebookError, match=rf"rules/case\.py, line {BODY}: case raised ZeroDivisionError"):
        own("return 1 // (table.roll(1, 6) - 3)").ask("house/case", dice="3")


def test_check_and_the_build_fail_on_wrong_odds_behind_a_choice(own, home, run):
    # Decimal takes only a true int, and the rule hides that it was given something else.
    body = "try:\n    return search and decimal.Decimal(table.sum_acing(1, 6)) > 3\nexcept TypeError:\n    return False"
    own(body, "import decimal", inputs=", search: bool = False")
    (home.parent / "rules/case.py").rename(home / "rules/case.py")
    (home / "rules/case.md").write_text('Search.\n\n```pycon\n>>> result("house/case")\nFalse\n```\n')
    configure(home, "")
    message = "rules/case.py, line 5: the odds of house/case with {'search': True} are wrong"
    (status, out, _), (built, said) = run("check"), mkdocs(home)
    assert status == 1 and message in out and not built and message in said


def test_seeded_rolls_pass_right_odds_and_name_those_that_are_too_large(own):
    result = "class Both(NamedTuple):\n    total: int\n    faces: tuple[int, ...]"
    catalog = own(
        "dice, total = table.each([d.given()] * 9)\nreturn Both(total, dice)",
        f"{result}\n@step\ndef d(t): return t.roll(1, 9)",
        '"Both"',
    )
    (note,) = audit(catalog, "house/case", [], {})
    assert note.startswith("house/case has no odds of faces")
