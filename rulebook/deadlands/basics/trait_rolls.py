"""Trait rolls: the best acing die against a target number."""

from typing import Literal, NamedTuple

from rulebook.deadlands.limits import TN, Modifier
from rulebook.deadlands.notation import Pool
from rulebook.engine import Sum, Table, Term, fill, rule

FOOLPROOF, FAIR, ONEROUS, HARD, INCREDIBLE = 3, 5, 7, 9, 11
RAISE = 5
BUST_SHARE = 2

Side = Literal["you", "opponent"]


class TraitRoll(NamedTuple):
    total: int
    success: bool
    bust: bool
    raises: int

    @classmethod
    def of(cls, total: int, bust: bool, tn: int) -> "TraitRoll":
        success = not bust and total >= tn
        return cls(total, success, bust, raises=(total - tn) // RAISE if success else 0)

    def __str__(self) -> str:
        if not self.success:
            return "bust" if self.bust else "failure"
        return fill("{:raise|raises}", self.raises) if self.raises else "success"


class Opposed(NamedTuple):
    winner: Side | None

    def __str__(self) -> str:
        return {"you": "you win", "opponent": "your opponent wins", None: "no winner"}[self.winner]


@rule
def trait_roll(table: Table, pool: Pool, tn: TN = FAIR, modifier: Modifier = 0) -> TraitRoll:
    """Roll a Trait or an Aptitude against a target number.

    Args:
        pool: Dice, such as 3d8
        tn: TN
        modifier: Modifier. It is added to your best die.

    Dice: die by die, with an ace's reroll right after it.
    """
    return check(table, "Roll", pool, tn, (modifier, "modifier"))


@rule
def opposed_roll(
    table: Table, pool: Pool, opponent: Pool, *, modifier: Modifier = 0, opponent_modifier: Modifier = 0
) -> Opposed:
    """Roll for both sides, and see who wins.

    Args:
        pool: Your dice, such as 3d8
        opponent: Their dice, such as 2d10
        modifier: Your modifier
        opponent_modifier: Their modifier

    Dice: yours, then theirs.
    """
    yours = check(table, "You", pool, FAIR, (modifier, "modifier"))
    theirs = check(table, "Opponent", opponent, FAIR, (opponent_modifier, "modifier"))
    return Opposed(compare(table, yours, theirs))


def check(table: Table, name: str, pool: Pool, tn: int, *modifiers: Term) -> TraitRoll:
    """Any Trait roll, with its modifiers named."""
    best, bust = best_die(table, name, pool)
    return judge(table, Sum(best, ((pool.bonus, ""), *modifiers)), bust, tn)


def best_die(table: Table, name: str, pool: Pool) -> tuple[int, bool]:
    """The highest die, and whether the roll busts, which takes ones on more than half of the dice."""
    return table.best_acing(pool.dice, pool.sides, name, safe_ones=pool.dice // BUST_SHARE)


def judge(table: Table, worked: Sum, bust: bool, tn: int) -> TraitRoll:
    roll = TraitRoll.of(worked.total, bust, tn)
    table.say("{} vs TN {}: {}", worked, tn, roll)
    if bust:
        table.add_on(", as over {:part} of the dice came up ones", BUST_SHARE)
    return roll


def compare(table: Table, yours: TraitRoll, theirs: TraitRoll) -> Side | None:
    """The winner of an opposed roll, with the reason where it is not plain."""
    won = winner(yours, theirs)
    if yours.success and theirs.success:
        table.say(
            "Both succeed, so totals decide: {} against {}{}", yours.total, theirs.total, "" if won else ", a tie"
        )
    elif not won:
        table.say("Neither side succeeds")
    return won


def winner(yours: TraitRoll, theirs: TraitRoll) -> Side | None:
    """Of two rolls against Fair, the higher one that succeeded."""
    if not (yours.success and theirs.success):
        return "you" if yours.success else "opponent" if theirs.success else None
    if yours.total > theirs.total:
        return "you"
    return "opponent" if yours.total < theirs.total else None
