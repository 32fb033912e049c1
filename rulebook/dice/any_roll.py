"""Any dice, in the notation that rollers share."""

from typing import NamedTuple

from rulebook.engine import Dice, Table, fill, rule


class Total(NamedTuple):
    total: int

    def __str__(self) -> str:
        return fill("{}", self.total)


@rule
def roll(table: Table, roll: Dice) -> Total:
    """Roll any dice, check your own, or see their odds.

    Args:
        roll: Dice, such as 4d6kh3

    Dice: from left to right, die by die, with any reroll right after its die.
    """
    return Total(table.throw(roll))
