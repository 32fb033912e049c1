"""The bonus for firing many shots, and how many of them hit."""

from typing import NamedTuple

from rulebook.engine import Table, fill, rule
from rulebook.gurps.limits import Shots


class RapidFire(NamedTuple):
    bonus: int

    def __str__(self) -> str:
        return fill("{:+} to hit", self.bonus)


@rule
def rapid_fire_bonus(table: Table, shots: Shots) -> RapidFire:
    """Find the bonus to hit: +1 each time the number of shots doubles.

    Args:
        shots: Shots fired, such as 10. Each pellet counts as a shot.
    """
    bonus = doublings(shots)
    table.say("{:shot|shots}: {:doubling|doublings} of one shot", shots, bonus)
    return RapidFire(bonus)


def doublings(number: int) -> int:
    return number.bit_length() - 1


def book_bonus(shots: int) -> int:
    """What the book would give, for comparison."""
    if shots >= 50:
        return 6 + doublings(shots // 50)
    return sum(shots >= start for start in (5, 9, 13, 17, 25))


def hits_from(table: Table, margin: int, recoil: int, shots: int) -> int:
    hits = min(1 + margin // recoil, shots)
    table.say("Margin {} at Recoil {}: {} of {} shots hit", margin, recoil, hits, shots)
    return hits
