"""The bonus for firing many shots, and how many of them hit."""

from typing import NamedTuple

from rulebook.engine import Table, fill, rule
from rulebook.gurps.limits import Shots

BAND_GROWTH = 2  # Each band of shots starts at this many times the last.
BAND_BONUS = 1
HITS_FOR_SUCCESS = 1
BOOK_BANDS, BOOK_DOUBLES_FROM = (5, 9, 13, 17, 25), 50


class RapidFire(NamedTuple):
    bonus: int

    def __str__(self) -> str:
        return fill("{:+} to hit", self.bonus)


@rule
def rapid_fire_bonus(table: Table, shots: Shots) -> RapidFire:
    """Find the bonus to hit for firing many shots.

    Args:
        shots: Shots fired, such as 10. Each pellet counts as a shot.
    """
    band = sum(shots >= BAND_GROWTH**n for n in range(1, shots.bit_length()))
    bonus, first = band * BAND_BONUS, BAND_GROWTH**band
    if bonus:
        table.say("{} shots: {} to {} shots give {:+}", shots, first, first * BAND_GROWTH - 1, bonus)
    else:
        table.say("The bonus starts at {} shots", BAND_GROWTH)
    return RapidFire(bonus)


def book_bonus(shots: int) -> int:
    """What the book would give, for comparison."""
    return sum(shots >= first for first in BOOK_BANDS) + (shots // BOOK_DOUBLES_FROM).bit_length()


def hits_from(table: Table, margin: int, recoil: int, shots: int) -> int:
    extra = margin // recoil
    hits = HITS_FOR_SUCCESS + extra
    table.say("Hits: {} for success + {} (margin {} ÷ Recoil {}) = {}", HITS_FOR_SUCCESS, extra, margin, recoil, hits)
    if hits > shots:
        table.add_on(", but only {:shot was|shots were} fired", shots)
    return min(hits, shots)
