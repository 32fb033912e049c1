"""Aiming, in a fight or from ambush."""

from typing import Annotated, NamedTuple

from rulebook.deadlands.limits import Count
from rulebook.deadlands.shooting.bipods_and_recoil import MOUNTS, Support
from rulebook.engine import OneOf, Table, Term, Whole, fill, rule

PER_ACTION = 2
MOST = 6
FROM_AMBUSH = {"none": 0, "zone": 2, "tracking": 4, "unhurried": MOST}
Bonus = Annotated[int, Whole(0, MOST)]


class Bead(NamedTuple):
    bonus: int

    def __str__(self) -> str:
        return fill("{:+} to hit", self.bonus)


@rule
def draw_a_bead(table: Table, actions: Count = 0, ambush: Annotated[str, OneOf(FROM_AMBUSH)] = "none") -> Bead:
    """Find the bonus for aiming.

    Args:
        actions: Actions spent aiming, such as 2
        ambush: From ambush. You see only the zone, are tracking the target, or are unhurried.
    """
    table.say("{:action|actions} at {:+} each, up to {:+}", actions, PER_ACTION, MOST)
    bonus = table.add("Bead", (actions * PER_ACTION, ""), (FROM_AMBUSH[ambush], "from ambush"))
    return Bead(min(bonus, MOST))


def aim(table: Table, bead: int, optics: int, *, hip: bool, bursts: bool, support: Support) -> tuple[Term, ...]:
    """What a bead and optics add to the action's first roll."""
    if hip:
        if bead or optics:
            table.say("From the hip, a bead and optics count for nothing")
        return ()
    if optics and bursts and support not in MOUNTS:
        table.say("Optics help a burst only on a bipod or tripod")
        return ((bead, "bead"),)
    return (bead, "bead"), (optics, "optics")
