"""Coordinate and Rally."""

from typing import NamedTuple

from rulebook.deadlands.basics.trait_rolls import FAIR, FOOLPROOF, check
from rulebook.deadlands.limits import Count
from rulebook.deadlands.notation import Pool
from rulebook.engine import Table, fill, rule

COORDINATE_TN, RALLY_TN = FOOLPROOF, FAIR
RALLY_BONUS, RALLY_RAISE_BONUS = 1, 1


class Coordinated(NamedTuple):
    success: bool

    def __str__(self) -> str:
        return "allies may act on the leader's card" if self.success else "everyone keeps their own card"


class Rally(NamedTuple):
    bonus: int

    def __str__(self) -> str:
        return fill("{:+} until their next fear check", self.bonus) if self.bonus else "no bonus"


@rule
def coordinate(table: Table, leadership: Pool) -> Coordinated:
    """At the start of a turn, and for free, try to bring everyone onto your card.

    Args:
        leadership: Leadership, such as 2d8

    Dice: die by die, with an ace's reroll right after it.
    """
    return Coordinated(check(table, "Leadership", leadership, COORDINATE_TN).success)


@rule
def rally(table: Table, leadership: Pool, earlier: Count = 0) -> Rally:
    """Spend an action to steady someone who failed a Guts check.

    Args:
        leadership: Leadership, such as 2d8
        earlier: Bonus from earlier Rallies

    Dice: die by die, with an ace's reroll right after it.
    """
    roll = check(table, "Leadership", leadership, RALLY_TN)
    if not roll.success:
        table.say("This Rally adds nothing")
        return Rally(earlier)
    raises = roll.raises * RALLY_RAISE_BONUS, "for raises"
    return Rally(table.add("Bonus", (RALLY_BONUS, "for a success"), raises, (earlier, "from earlier Rallies")))
