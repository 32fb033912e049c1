"""Aiming, in a fight or from ambush."""

from typing import Annotated, NamedTuple

from rulebook.deadlands.limits import Count
from rulebook.deadlands.shooting.bipods_and_recoil import MOUNTS, Support
from rulebook.engine import Labels, OneOf, Table, Term, Whole, fill, rule

BEAD_PER_ACTION = 2
BEST_BEAD = 6
ZONE_BEAD, TRACKING_BEAD = 2, 4
FROM_AMBUSH = {"none": 0, "zone": ZONE_BEAD, "tracking": TRACKING_BEAD, "unhurried": BEST_BEAD}
VIEWS = {
    "none": "not in ambush",
    "zone": "seeing only the kill zone",
    "tracking": "tracking the target",
    "unhurried": "with all the time you want",
}
Ambush = Annotated[str, OneOf(FROM_AMBUSH), Labels(VIEWS)]
Bonus = Annotated[int, Whole(0, BEST_BEAD)]


class Bead(NamedTuple):
    bonus: int

    def __str__(self) -> str:
        return fill("{:+} to hit", self.bonus)


@rule
def draw_a_bead(table: Table, actions: Count = 0, ambush: Ambush = "none") -> Bead:
    """Find the bonus for aiming.

    Args:
        actions: Actions spent aiming, such as 2
        ambush: From ambush
    """
    aimed, waited = actions * BEAD_PER_ACTION, FROM_AMBUSH[ambush]
    table.say("Aiming for {:action|actions}, at {:+} each: {:+}", actions, BEAD_PER_ACTION, aimed)
    if waited:
        table.say("From ambush, {}: {:+}", VIEWS[ambush], waited)
    if aimed + waited > BEST_BEAD:
        table.say("That makes {:+}, but a bead stops at {:+}", aimed + waited, BEST_BEAD)
    return Bead(min(aimed + waited, BEST_BEAD))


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
