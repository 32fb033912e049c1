from contextlib import suppress
from fractions import Fraction

import icepool
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d

from rulebook import RulebookError, Table, ask
from rulebook.engine import AtLeast, step
from tests.brute_force import assert_agrees, every_roll, odds_of


def roll(notation, **how):
    return ask("dice/roll", {"roll": notation}, **how)


def acing(sides):
    return d(sides).explode(depth=120 // sides)


def counted(pool, test):
    return pool.keep_outcomes(test).size()


ICEPOOL = {
    "4d6kh3": lambda: d(6).highest(4, 3),
    "2d20kl1 + 5": lambda: d(20).lowest(2, 1) + 5,
    "9d12dh4": lambda: d(12).lowest(9, 5),
    "30d6dl": lambda: d(6).highest(30, 29),
    "3d6kh5 - 2d4kl0": lambda: 3 @ d(6),
    "10d10cs>=8": lambda: 10 @ (d(10) >= 8).if_else(1, 0),
    "7d6cs=6": lambda: 7 @ (d(6) == 6).if_else(1, 0),
    "6d10kh3cs<=7": lambda: counted(d(10).pool(6).highest(3), lambda n: n <= 7),
    "6d10kl4cs=5": lambda: counted(d(10).pool(6).lowest(4), lambda n: n == 5),
    "5d6!!kl3cs>=8": lambda: counted(acing(6).pool(5).lowest(3), lambda n: n >= 8),
    "5d10!!cs>=15": lambda: 5 @ (acing(10) >= 15).if_else(1, 0),
    "4d6ro<=2kh3": lambda: d(6).reroll([1, 2], depth=1).highest(4, 3),
    "3d8rr>=7kl2": lambda: d(8).reroll([7, 8], depth="inf").lowest(3, 2),
    "4d6rr3cs>=3": lambda: 4 @ (d(6).reroll([3], depth="inf") >= 3).if_else(1, 0),
    "4dF * 2 - d%": lambda: 4 @ icepool.Die([-1, 0, 1]) * 2 - d(100),
    "2d6 * (1d4 - 2)": lambda: 2 @ d(6) * (d(4) - 2),
    "10d10 + 10d12 - 10d20": lambda: 10 @ d(10) + 10 @ d(12) - 10 @ d(20),
    "3d6!": lambda: 3 @ acing(6),
    "3d10!!kh2": lambda: acing(10).highest(3, 2),
    "7d10!!kh4 + 3": lambda: acing(10).highest(7, 4) + 3,
    "4d4!!dh1": lambda: acing(4).lowest(4, 3),
    "1d8! * 2 + 1d6! - 1d4": lambda: acing(8) * 2 + acing(6) - d(4),
}


@pytest.mark.parametrize("notation", ICEPOOL)
def test_odds_equal_icepools(notation):
    answer, expected = roll(notation, odds="total"), ICEPOOL[notation]()
    if isinstance(last := answer.odds.values[-1], AtLeast):
        expected = expected.clip(max_outcome=int(last))
    assert answer.exact
    assert answer.odds.chances == {value: expected.probability(value) for value in expected if expected[value]}


@pytest.mark.parametrize(
    "notation", ["3d4dh1", "3d3ro1kh2", "2d4rr<=1", "3d4kh2cs=3", "2d3!!kl1", "2d4!!cs>=6", "2dF - (1d3 - 1) * 2"]
)
def test_rolls_agree_with_the_odds(notation):
    results, unfollowed = every_roll(lambda table: table.throw(notation), most=20_000, faintest=1e-6)
    assert unfollowed < 0.01
    assert_agrees(roll(notation, odds="total").odds, results, unfollowed)


@pytest.mark.parametrize(("count", "keep"), [(3, {}), (3, {"highest": 1}), (4, {"lowest": 2}), (0, {})])
def test_a_draw_agrees_with_icepool(count, keep):

    deck = [5, 2, 9, 2, 7, 5, 2]
    hand = step(lambda table: table.draw(deck, count, **keep))
    kept = slice(-keep["highest"], None) if "highest" in keep else slice(keep.get("lowest"))
    expected = icepool.Deck(deck).deal(count).expand().map(lambda cards: cards[kept], star=False)
    assert odds_of(hand).chances == {cards: expected.probability(cards) for cards in expected}
    assert_agrees(odds_of(hand), *every_roll(hand))


def test_a_draw_shows_its_cards_and_replays_from_them():
    table = Table(dice="7 4 2")
    assert table.draw([4, 9, 7, 2], 3, "Cards", highest=2) == (4, 7)
    assert table.steps == ["Cards (3 of 4): 7, 4, 2; keeps 7, 4"]


@pytest.mark.parametrize(
    ("notation", "dice", "working"),
    [
        ("2D6! − 1", "6 6 2 3", ["Roll (2d6!): 6+6+2, 3 = 17", "17 − 1 = 16"]),
        ("3d10!!kh2", "14 2 7", ["Roll (3d10!!kh2): 10+4, 2, 7; keeps 14 + 7 = 21"]),
        (" 2 d 6 RO 1 ", "1 1 4", ["Roll (2d6ro1): 1→1, 4 = 5"]),
        ("3d10 cs ≥ 8", "8 7 1", ["Roll (3d10cs>=8): 8, 7, 1; 1 success"]),
        ("(ld4+1) × 10", "3", ["Roll (1d4): 3", "(3 + 1) × 10 = 40"]),
        ("2 - 4df", "+ - 0 −", ["Roll (4dF): +1, −1, 0, −1 = −1", "2 − (−1) = 3"]),
        ("4dF", "+-0-", ["Roll (4dF): +1, −1, 0, −1 = −1"]),
        ("4dF", "1, -1, 0, +1", ["Roll (4dF): +1, −1, 0, +1 = 1"]),
    ],
)
def test_my_dice_get_their_working_and_replay(notation, dice, working):
    record = roll(notation, dice=dice).as_dict()
    assert record["steps"] == working
    assert ask("dice/roll", record["inputs"], dice=record["dice"]).as_dict() == record


@pytest.mark.parametrize(
    ("notation", "message"),
    [
        ("2d6r1", "ro1 to reroll once, or rr1"),
        ("2d6ro<3", "ro<=2"),
        ("10d10>8", "cs>=8"),
        ("10d10cs>7", "cs>=8"),
        ("3d10!kh2", "Write !!"),
        ("5d10!cs>=8", "Write !!"),
        ("4d6k3", "kh or kl"),
        ("4d6d1", "dh or dl"),
        ("2d6x10", "* to multiply"),
        ("d66", "1d6*10 + 1d6"),
        ("1d1!", "never stop"),
        ("1d6rr<=6", "never stop"),
        ("4dFkh2", "only be added"),
        ("1d6 2", "'2' cannot be read"),
        ("2d6ro1!", "'!' cannot be read"),
        ("3d", "'3d' cannot be read"),
        ("(1d6 + 2", "missing at the end"),
        ("600d6 + 600d6", "1,000 dice in all"),
        ("1d0", "1 to 1,000 sides"),
    ],
)
def test_a_spelling_that_is_unclear_is_refused_with_those_that_are_clear(notation, message):
    with pytest.raises(RulebookError, match=r"^roll: ") as refusal:
        roll(notation)
    assert message in str(refusal.value)


PIECES = "d d6 2d4 3 0 1 12 dF d% + - * ( ) ! !! kh kl dh dl ro rr cs >= <= = > x k".split()


@settings(max_examples=1500)
@given(st.text(max_size=12) | st.lists(st.sampled_from([*PIECES, " "]), max_size=9).map("".join))
def test_any_text_is_refused_or_reads_back_as_the_same_roll(text):
    with suppress(RulebookError):
        record = roll(text, seed=1).as_dict()
        try:
            assert ask("dice/roll", record["inputs"], dice=record["dice"]).as_dict() == record
        except RulebookError as error:
            pytest.fail(str(error))


def test_thirty_dice_of_any_common_size_have_odds():
    for sides in (4, 6, 8, 10, 12, 20, 100):
        for ending in ("kh15", "dl1", "dh1"):
            kept = 15 if ending == "kh15" else 29
            odds = roll(f"30d{sides}{ending}", odds="total").odds
            extreme = kept * sides if ending == "dh1" else kept
            assert odds.chance(extreme) == Fraction(1, sides**30)


def test_a_wide_chart_folds_both_faint_ends():
    post = roll("1d6! - 1d6!", odds="total").post()
    _, first, *_, last = post.lines
    assert (first.cells[0], last.cells[0][-1], post.verdict) == ("−22 or less", "+", "total: 0.00 on average")
    assert sum(row.size for row in post.lines[1:]) == pytest.approx(1)
