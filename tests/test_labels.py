import pytest

from rulebook import Catalog, RulebookError

MODULE = '''from rulebook.engine import Table, rule


@rule
def volley(table: Table, shots: int, dx: int = 10) -> int:
    """Fire.

    {}
    """
    return {}


def scatter(dice_cup):
    return dice_cup.roll(1, 6)
'''


@pytest.fixture
def volley(tmp_path):
    def volley(docstring="", result="shots"):
        (folder := tmp_path / "rules").mkdir()
        (folder / "volley.py").write_text(MODULE.format(docstring.replace("\n", "\n    "), result), "utf-8")
        return Catalog(folder).find("house/volley")[1]

    return volley


@pytest.mark.parametrize(
    ("docstring", "label"),
    [
        ("Args:\n    shots: No. of shots, such as 3", ("No. of shots", "3", "")),
        ("Args:\n    shots (int): Max. Shots such as 3. Or\n        more.", ("Max. Shots", "3", "Or more.")),
        ("Arguments:\n\ttable: The table\n\n\tshots:Shots.", ("Shots", "", "")),
        ("Args:\nshots: Shots, e.g. −3\nDice: none", ("Shots", "−3", "")),
        ("args: shots: Shots. Count any, such as pellets.", ("Shots", "", "Count any, such as pellets.")),
        ("Args:\n    dx: DX\nReturns:\n    The hits.", ("Shots", "", "")),
    ],
)  # fmt: skip
def test_a_label_is_read_whole(docstring, label, volley):
    assert volley(docstring).labels["shots"] == label


@pytest.mark.parametrize(
    ("docstring", "message"),
    [
        ("Args:\n    shot: Shots", "line 9: 'shot' is not an input of this rule. Did you mean shots?"),
        ("Args:\n    dx: DX\n    shots - Shots", "line 10: 'shots - Shots' cannot be read"),
        ("Args:\n    shots: Shots, such as 5000", "line 9: shots: '5000' will not do"),
        ("Args:\n    shots: Shots\n    shots: Rounds", "line 10: shots is described twice"),
        ("Args:\n    shots:", "line 9: shots has no label"),
        ("Args:\n    shots: Tot. Shots, such as 3", "line 9: it is unclear whether '3' is the sample"),
        ("Args:\n    dx: DX\n      shots: Shots", "line 9: the line for shots is indented"),
        (":param shots: Shots", "line 8: ':param shots: Shots' cannot be read"),
        ("Parameters\n----------\nshots : int", "line 8: 'Parameters' cannot be read"),
    ],
)
def test_what_cannot_be_read_is_an_error_with_its_file_and_line(docstring, message, volley):
    with pytest.raises(RulebookError) as refusal:
        volley(docstring).read_declaration()
    assert str(refusal.value).startswith(f"rules/volley.py, {message}")


@pytest.mark.parametrize(
    ("docstring", "result", "rolls"),
    [("", "scatter(table) if shots > 99 else 0", True), ("Dice: 3d6.", "shots", False)],
)
def test_whether_a_rule_rolls_rests_on_its_code(docstring, result, rolls, volley):
    assert volley(docstring, result).rolls is rolls
