"""Values, switches, labels and typed numbers, on a table's own page."""

import re

import pytest

from rulebook import RulebookError
from rulebook.engine import fill
from rulebook.library.home import Home
from rulebook.pages.article import Article
from rulebook.pages.checks import check_glossary, check_page
from rulebook.pages.names import glossary
from rulebook.pages.page import find_pages
from rulebook.site.blocks import calculator

MODULE = '''from typing import Annotated, Literal, NamedTuple
from rulebook.engine import Labels, Ruling, Table, rule

REACH = 3
DICE = Ruling("leap-dice", "How many dice, past `#!value REACH`?", {"few": "A die", "many": "A pair"}, "So.")
Footing = Annotated[Literal["dry-rock", "wet"], Labels({"wet": "slippery ground"})]

class Leap(NamedTuple):
    yards: int
    lands: Footing

@rule
def leap(table: Table, run: int = 0, footing: Footing = "dry-rock") -> Leap:
    """Leap `#!value REACH:word` yards and more.

    Args:
        run: Run, such as 4. It adds to `#!value REACH`.
    """
    return Leap(REACH + run + table.roll(1 if table.ruling(DICE) == "few" else 2, 6), footing)
'''
EXAMPLE = '```pycon\n>>> print(ask("pulp/leap", {"run": 4}, dice="%s"))\n```\n'
BRANCHES = f"`#!if leap-dice = few`\n{EXAMPLE % '5'}`#!else`\n{EXAMPLE % '5 6'}`#!end`\n"


@pytest.fixture
def write(home):
    (folder := home / "rules/pulp").mkdir()
    (folder / "game.toml").write_text(
        'title = "Pulp"\n[glossary]\nhop = "`#!value REACH` yards."\n"double jump" = "Up to 9 yards."\n'
    )

    def write(prose, examples=BRANCHES, module=MODULE):
        (folder / "leap.py").write_text(module, "utf-8")
        (folder / "leap.md").write_text(f"# Leap\n\n{prose}\n\n{examples}", "utf-8")
        table = Home(home)
        return next(page for page in find_pages(table.catalog) if page.game.own), table

    return write


@pytest.mark.parametrize(
    ("style", "said"),
    [
        ("word", "one, two, four, 21"),
        ("Times", "Once, Twice, Four times, 21 times"),
        ("nth", "first, second, fourth, number 21"),
        ("part", "1/1, half, a quarter, 1/21"),
    ],
)
def test_numbers_as_words(style, said):
    assert ", ".join(fill(f"{{:{style}}}", n) for n in (1, 2, 4, 21)) == said


def test_values_reach_the_page_the_form_the_ruling_and_the_glossary(write, home):
    prose = "Go `#!value REACH:+`, `#!value {3: -2}[REACH]` or `#!value REACH:yard|yards` (`#!aside p. 5`)."
    page, table = write(prose)
    assert Article(page, table).summary == "Go +3, −2 or 3 yards (p. 5)."
    assert page.rules["pulp/leap"].summary == "Leap three yards and more."
    form = calculator("pulp/leap", str(home))
    assert "It adds to 3." in form and "Ruling: How many dice, past 3? A die" in form
    assert glossary(page.game, {})["hop"] == "3 yards."


@pytest.mark.parametrize(
    ("choice", "summary"),
    [
        ("few", "Run 4, roll 5 and go 12, few."),
        ("many", "Run 4, roll both for 11 and go 18, many."),
    ],
)
def test_sentences_stories_and_dice_switch_with_a_ruling(choice, summary, write):
    prose = "Run `#!value example.run`, roll\n`#!if Leap dice = “Many”` both for `#!end`\n"
    prose += "`#!value sum(example.dice)` and go `#!value example.yards`, `#!value DICE`."
    article = Article(*write(prose), {"leap-dice": choice})
    assert article.summary == summary and len(article.examples) == 1


def test_a_hidden_branch_is_checked_and_updated_too(write, run):
    page, table = write("Leap.")
    assert len(check_page(page, table).faults) == 2
    assert run("check", "--update", "rules")[0] == 0
    assert "yards 12" in page.path.read_text("utf-8") and "yards 18" in page.path.read_text("utf-8")


def test_an_example_of_another_choice_says_so(write):
    page, table = write("Leap.", EXAMPLE.replace('"%s"', '"5 6", rulings={"leap-dice": "many"}'))
    assert "\nNot this table’s ruling: How many dice, past 3? A pair" in Article(page, table).outcomes[0].output
    assert "\nRuling: How" in Article(page, table, {"leap-dice": "many"}).outcomes[0].output


def test_a_first_example_must_follow_every_table(write, run):
    page, table = write("Leap.", EXAMPLE.replace('"%s"', '"5", rulings={"leap-dice": "few"}'))
    assert run("check", "--update", "rules")[0] == 0
    [fault] = check_page(page, table, every_ruling=True).faults
    assert "leap-dice = many" in fault and "does not follow the table" in fault


@pytest.mark.parametrize(
    ("prose", "message"),
    [
        ("`#!valeu REACH`", "line 3: `#!valeu REACH` cannot be read. Did you mean #!value?"),
        ("`#!value REACH:wrod`", "the value of `REACH:wrod` cannot be found"),
        ("`#!value leap`", "it is not a number or a text"),
        ("`#!if leap-dice = mny` x `#!end`", "Did you mean many?"),
        ("`#!if leap-dice = many` `#!value RAECH` `#!end`", "the value of `RAECH` cannot be found"),
        ("`#!if leap-dice = many` x", "has no `#!end`"),
        ("x `#!else`", "after an `#!if`"),
        ("    >>> 1 + 1\n    3", "line 3: an example runs only in a pycon fence"),
        ("> ```pycon\n> >>> 1 + 1\n> 3\n> ```", "line 4: an example runs only in a pycon fence"),
        ("```python\n# Try it:\n>>> 1 + 1\n3\n```", "line 5: an example runs only in a pycon fence"),
    ],
)
def test_a_slip_is_named(prose, message, write):
    assert message in "".join(check_page(*write(prose, EXAMPLE % "5")).problems)


@pytest.mark.parametrize(
    ("prose", "typed"),
    [
        ("Take −2, or 1d6+1, or a d4, at 1.5 yards.", "2, 1d6, 1, d4, 1.5"),
        ("Twice, _three_ times, one-third, halved, ½.", "Twice, three, one, third, halved, ½"),
        ('!!! reading "Row 7"', "7"),
        ("`#!value 5` and [two](a2.md)", "two, 5"),
        ('```pycon\n>>> _ = Grid("At 8", [f"By {REACH + 1}", "Half"], [])\n```', "8, Half"),
        ("1. No one fires an M4 at once, or one of the `3d6`, in a Double\njump (`#!aside p. 5`).", ""),
    ],
)
def test_typed_numbers_are_listed_and_do_not_fail(prose, typed, write):
    report = check_page(*write(prose))
    assert "".join(line.partition(": ")[2] for line in report.listed) == typed and not report.problems


def test_numbers_typed_in_a_module_or_a_glossary_are_listed(write):
    module = MODULE.replace("`#!value REACH`", "3").replace("`#!value REACH:word`", "three")
    module = module.replace(
        "    return", '    table.say("It is twice as far")\n    table.say("A 9mm")  # aside\n    return'
    )
    page, table = write("Leap.", module=module)
    lines = ["5: 3", "14: three", "17: 3", "19: twice"]
    assert check_page(page, table).listed == [f"rules/pulp/leap.py, line {line}" for line in lines]
    assert check_glossary(page.game, table).listed == ["rules/pulp/game.toml, line 4: 9"]


def test_an_inputs_name_is_no_typed_number(write):
    assert check_page(*write("Leap.", module=re.sub(r"\brun\b", "two_steps", MODULE))).listed == []


def test_players_see_labels_and_programs_see_names(write, home):
    ask = write("Leap.")[1].catalog.ask
    odds = ask("pulp/leap", {"footing": "wet"}, odds="lands")
    assert "Footing: slippery ground\nslippery ground: 100%" in str(odds)
    assert odds.as_dict()["odds"] == {"wet": "1"} and odds.as_dict()["inputs"] == {"footing": "wet"}
    assert "lands dry rock" in str(ask("pulp/leap", dice="1"))
    assert '<option value="wet">slippery ground</option>' in calculator("pulp/leap", str(home))


def test_a_label_for_no_choice_is_refused(write):
    with pytest.raises(RulebookError, match="'wett' is not one of the choices"):
        write("Leap.", module=MODULE.replace('{"wet"', '{"wett"'))
