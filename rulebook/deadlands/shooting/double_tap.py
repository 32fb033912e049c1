"""Two quick shots at one target."""

from typing import NamedTuple

from rulebook.deadlands.basics.trait_rolls import FAIR, check
from rulebook.deadlands.limits import TN
from rulebook.deadlands.notation import Pool
from rulebook.engine import Table, Term, fill, rule, step

ROUNDS = 2
DOUBLE_TAP_PENALTY, HIGH_RECOIL_PENALTY = -2, -4


class Hits(NamedTuple):
    hits: int

    def __str__(self) -> str:
        return fill("{:hit|hits}", self.hits) if self.hits else "a miss"


@rule
def double_tap(table: Table, pool: Pool, tn: TN = FAIR, high_recoil: bool = False) -> Hits:
    """Fire both rounds of an ROF `#!value ROUNDS` weapon on a single roll.

    Args:
        pool: Shootin', such as 4d10
        tn: TN
        high_recoil: High recoil. The Marshal says which weapons have it.

    Dice: die by die, with an ace's reroll right after it.
    """
    return fire_rounds(table, "Shootin'", pool, tn, ROUNDS, (double_tap_penalty(high_recoil),))


def double_tap_penalty(high_recoil: bool) -> Term:
    return (HIGH_RECOIL_PENALTY, "high-recoil double tap") if high_recoil else (DOUBLE_TAP_PENALTY, "double tap")


@step
def fire_rounds(table: Table, name: str, pool: Pool, tn: int, rounds: int, modifiers: tuple[Term, ...]) -> Hits:
    """One roll for one or more rounds: a success lands the first, and each raise another."""
    roll = check(table, name, pool, tn, *modifiers)
    hits = min(1 + roll.raises, rounds) if roll.success else 0
    if roll.success and rounds > 1:
        table.add_on(", landing {} of {} rounds", hits, rounds)
    return Hits(hits)
