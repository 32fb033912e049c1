"""Dice as players have them: typed, totaled, or pasted from a roller."""

import json
import random
from contextlib import suppress

import d20
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rulebook import Catalog, RulebookError, ask
from rulebook.browser.bridge import reply
from rulebook.engine.errors import MoreDice


def read(notation, dice):
    """The faces as they were understood, each reroll after its die."""
    answer = ask("dice/roll", {"roll": notation}, dice=dice)
    assert ask("dice/roll", {"roll": notation}, dice=answer.as_dict()["dice"]).steps == answer.steps
    return answer.as_dict()["dice"]


BEST = "3d8!!kh1"


@pytest.mark.parametrize(
    ("notation", "dice", "faces"),
    [
        (BEST, "3d8e8 (**8!**, **1**, **1**, 5) = `15`", "8 5 1 1"),
        (BEST, "@Mara 🎲\r\nResult: 3d8e8kh1 (8!, ~~8!~~, 2, 8!, 3, 4) + 2 = 20\r\nTotal: 20\r\n", "8 8 4 8 3 2"),
        (BEST, "Raider (2) Roll: [8, 8, 2], [8, 1], [7] Result: 34", "8 8 7 8 1 2"),
        (BEST, "Mara Request: `[3d8 ie8]` Roll: `[8, 5, 2], [7]` Result: `22`", "8 7 5 2"),
        (BEST, "3,(8+5)13,2", "3 8 5 2"),
        (BEST, "Raider 2 rolled 4,15,2 using d8,d8,d8, rerolling max with rolls of 4,(8+7)15,2. At 10.", "4 8 7 2"),
        (BEST, "Mara rolled 4,15,2 using d8,d8,d8, rerolling max.", "4 8 7 2"),
        (BEST, "Mara rolled 21 using 3d8, rerolling max with rolls of 4,(8+7)15,2.", "4 8 7 2"),
        (BEST, "3d8!: [3, 8!, 5, 1] = 17", "3 8 5 1"),
        (BEST, "3d8!!: [3, 13!!, 1] = 17", "3 8 5 1"),
        (BEST, "3d8 ⇒ (8, 2, 5) = 15\n1d8 ⇒ (8) = 8\n3", "8 8 3 2 5"),
        (BEST, "1d8 (2) + 1d8 (8) + 1d8 (5) = 15; 4", "2 8 4 5"),
        (BEST, "3d8: 19 (2, 5, 8, 4)", "2 5 8 4"),
        (BEST, "(8 3) 2 5", "8 3 2 5"),
        (BEST, "[8, 3] [2] [5]", "8 3 2 5"),
        (BEST, "8 1 1 5", "8 1 1 5"),
        ("3d6", "(2, 5, 4)", "2 5 4"),
        ("3d6", "\ufeff2,5,4.", "2 5 4"),
        ("3d6", "3d6: 9 (5,1,3)", "5 1 3"),
        ("3d6", "Damage: 3d6 + 4 ⇒ (2, 3, 6) + 4 = 15 against (12)", "2 3 6"),
        ("3d6", "R2D2 rolled 15 using 3d6+4 with rolls of 2,5,4. Guns.", "2 5 4"),
        ("3d6", "09:20, Today: Odo rolled 15 using 3d6+4. Guns.", "=11"),
        ("3d6", "3d6 + 1: 12", "=11"),
        ("3d6", " 11 ", "=11"),
        ("3d6", "Total: 5", "=5"),
        ("3d6 + 2d6", "= 5, 3 4", "=5 3 4"),
        ("3d6 + 2d6", "11\n\n8\n", "=11 =8"),
        ("2d4", "(4+3)-1: Total = 6", "4 3"),
        ("1d20", "1D20+2 = [12]+2 = 14", "12"),
        ("2d6 + 1d4", "2d6+1d4: [3, 6]+[2] = 11", "3 6 2"),
        ("4d6kh3", "4d6kh3: [2d, 6, 3, 3] = 12", "2 6 3 3"),
        ("2d6ro1", "2d6ro1 (**~~1~~**, 3, 5) = `8`", "1 3 5"),
        ("4dF", "4dF: [-1, 0, 1, 1] = 1", "-1 0 1 1"),
    ],
)  # fmt: skip
def test_each_rollers_lines_are_read(notation, dice, faces):
    assert read(notation, dice) == faces


@pytest.mark.parametrize(
    ("notation", "dice", "message"),
    [
        (BEST, "3d6 (4, 2, 5) = `11`", "that line rolled 3d6, but this is Roll (3d8!!kh1)"),
        ("3d6 + 1d6", "4d6 (4, 2, 5, 1) = `12`", "that line rolled 4d6"),
        ("3d6 + 1d6", "3d6e6 (6!, 2, 5, 1) = `14`", "more dice than Roll (3d6)"),
        ("3d6", "Mara rolled 7 using 2d6.", "that line rolled 2d6"),
        ("3d6", "3d6 (4, 2)", "too few faces for 3d6"),
        (BEST, "3d8: 15 (8, 1, 1, 5)", "two ways, in Roll (3d8!!kh1). Type 8+1 1 5, or 8+5 1 1."),
        (BEST, "=11", "a total will not do"),
        ("3d6!", "Mara rolled 20 using 3d6, rerolling max.", "no faces can be read"),
        ("3d6", "Mara rolled 12 using 4d6, dropping lowest.", "no faces can be read"),
        ("3d6", "/roll 3d6", "no faces can be read"),
        ("3d6", "=19", "cannot total 19. Give 3 to 18."),
        ("3d6", "5", "too few faces"),
        ("3d6 + 2d6", "11 8", "or their total as =11"),
    ],
)
def test_dice_that_are_not_the_ones_asked_for_are_refused(notation, dice, message):
    with pytest.raises(RulebookError, match=r"^dice: ") as refusal:
        read(notation, dice)
    assert message in str(refusal.value)


@pytest.mark.parametrize(
    ("theirs", "ours"),
    [("3d4e4", "3d4!"), ("4d6kh3+2", "4d6kh3+2"), ("3d4ro1", "3d4ro1"), ("2d6e6 [fire] + 1d4", "2d6! + 1d4")],
)
def test_lines_that_d20_prints_give_its_totals(theirs, ours):
    random.seed(1)
    for rolled in (d20.roll(theirs) for _ in range(200)):
        assert ask("dice/roll", {"roll": ours}, dice=str(rolled)).result.total == rolled.total, str(rolled)


def test_a_bust_is_judged_by_the_first_faces_that_d20_prints():
    random.seed(1)
    for rolled in (d20.roll("3d4e4") for _ in range(300)):
        first = [die.number for die in rolled.expr.roll.values[:3]]
        assert ask("deadlands/trait-roll", {"pool": "3d4"}, dice=str(rolled)).result.bust == (first.count(1) > 1)


@pytest.mark.parametrize("card", ["KC", "k♣", "King of Clubs", "9"])
def test_a_card_is_typed_as_a_card_or_by_its_place(card):
    (dealt,) = ask("deadlands/deal", {"fighters": "Ash 2d6"}, dice=f"{card}, 5 3").result.order
    assert (str(dealt.card), dealt.actions) == ("KC", 2)


def test_cards_and_chips_by_name():
    deal = ask("deadlands/deal", {"fighters": "Ash 1d6; Bo 1d6"}, dice="10 of hearts 5 red-joker 5").result.order
    assert [str(one.card) for one in deal] == ["red-joker", "10H"]
    assert ask("deadlands/draw-chips", dice="Blue, white, white").result == (2, 0, 1)
    with pytest.raises(RulebookError, match="'kc' is not left to draw"):
        ask("deadlands/deal", {"fighters": "Ash 1d6; Bo 1d6"}, dice="KC 5 KC 5")


BURST = {"skill": 14, "shots": 3, "recoil": 1, "damage": "5d pi"}
DIVE = {"damage": "4d10", "radius": 5, "victims": "Briar 3 dodge 3d8", "quickness": "2d6"}


@pytest.mark.parametrize(
    ("rule", "inputs", "dice", "wanted"),
    [
        ("gurps/shot", BURST, "", "Attack, 3d6"),
        ("gurps/shot", BURST, "3", "Attack, 3d6 (2 more)"),
        ("gurps/shot", BURST, "=10 =17", "Hit 2 of 3: Damage, 5d6"),
        ("deadlands/grenade", DIVE, "", "Briar: Dodge, 3d8"),
        ("deadlands/grenade", DIVE, "5 8+6", "Briar: Dodge, 3d8 (1 more)"),
        ("deadlands/grenade", DIVE, "5 14", "Briar: Dodge, 3d8 (1 more)"),
        ("deadlands/grenade", DIVE, "8 2 5", "Briar: Dodge, reroll the ace, d8"),
        ("deadlands/deal", {"fighters": "Ash 2d6"}, "", "Ash's card, such as red-joker"),
        ("deadlands/deal", {"fighters": "Ash 2d6"}, "KC", "Ash: Quickness, 2d6"),
    ],
)
def test_the_next_roll_is_asked_for_by_name(rule, inputs, dice, wanted):
    with pytest.raises(MoreDice) as more:
        ask(rule, inputs, dice=dice)
    assert more.value.wanted == wanted


def in_a_form(rule, dice, **inputs):
    return json.loads(reply(Catalog(), json.dumps({"rule": rule, "inputs": inputs, "dice": dice})))


def test_a_form_shows_the_working_so_far():
    found = in_a_form("gurps/shot", "=10", **BURST)
    assert found["next"].startswith("Hit 1 of 3") and "10 vs 15" in found["html"] and "verdict" not in found


def test_a_form_asks_which_only_where_the_two_readings_differ():
    readings = in_a_form("deadlands/trait-roll", "8 1 1 5", pool="3d8")["readings"]
    assert readings == [{"dice": "8+1 1 5", "outcome": "success"}, {"dice": "8+5 1 1", "outcome": "bust"}]
    for dice in (*(one["dice"] for one in readings), "1 5 8 1", "8 3 3 3", "3d8e8 (8!, 1, 1, 5) = 15"):
        assert "readings" not in (found := in_a_form("deadlands/trait-roll", dice, pool="3d8")) and found["verdict"]
    assert "readings" not in in_a_form("dice/roll", "8 1 1 5", roll="3d8!")


@pytest.mark.parametrize(
    ("dice", "fits"),
    [("1 2\n3 4 5", True), ("1 2 3 4 5", True), ("1\n2\n3 4\n5", True), ("1\n2 3 4 5", False), ("1 2 3\n4 5", False)],
)
def test_a_form_never_runs_a_roll_into_another_rolls_line(dice, fits):
    found = in_a_form("dice/roll", dice, roll="2d6 + 3d6")
    assert found["verdict"] == "15" if fits else "would run from line 1 into line 2" in found["error"]


def test_a_form_answers_when_dice_are_not_needed_and_says_why():
    found = in_a_form("gurps/flinch", "4 5 6", will=11)
    assert found["verdict"].startswith("−3") and "since nothing is rolled here" in found["html"]


PIECES = [
    *"3d8 d8 e8 ! ( ) [ ] , + - = 8 1 13 0 : . ; KC 4dF".split(),
    " ",
    "\n",
    " rolled ",
    " using ",
    " with rolls of ",
]


@settings(max_examples=2000)
@given(st.sampled_from([BEST, "2d8", "2dF", "1d8ro1"]), st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_is_read_or_refused(notation, dice):
    with suppress(MoreDice):
        try:
            read(notation, dice)
        except RulebookError as error:
            assert error.about == "dice", error
