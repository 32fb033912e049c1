"""Diving away from an explosion."""

from typing import Annotated, NamedTuple

from rulebook.deadlands.basics.trait_rolls import FAIR, check, compare
from rulebook.deadlands.limits import Distance
from rulebook.deadlands.notation import Pool
from rulebook.engine import RulebookError, Table, Whole, fill, rule, step

LONGEST_DIVE = 5


class Dive(NamedTuple):
    dived: bool
    distance: float

    def __str__(self) -> str:
        return fill("{} {:yard|yards} from the blast", "you land" if self.dived else "too slow: still", self.distance)


@rule
def hit_the_dirt(
    table: Table,
    distance: Distance,
    quickness: Pool | None = None,
    dodge: Pool | None = None,
    *,
    yards: Annotated[int, Whole(0, LONGEST_DIVE)] = LONGEST_DIVE,
) -> Dive:
    """Spend your held card to dive away from a blast.

    Args:
        distance: Yards from the blast, such as 3
        quickness: Attacker's Quickness. Give it only for something faster than a hand grenade.
        dodge: Your Dodge, such as 3d8
        yards: Yards that the dive gains

    Dice: only against something fast: your Dodge, then the attacker's Quickness.
    """
    if quickness is None:
        table.say("The dive needs no roll against a hand grenade or anything slower")
    elif dodge is None:
        raise RulebookError("it is needed to dive from something fast. Give dice such as 3d8.", "dodge")  # aside
    elif not _in_time(table, dodge, quickness):
        table.say("No dive: it takes a win against the attacker")
        return Dive(False, distance)
    landed = float(f"{distance + yards:.12g}") if isinstance(distance, float) else distance + yards  # No 5.6899….
    table.say("Dives {:yard|yards}, from {} to {}", yards, distance, landed)
    return Dive(True, landed)


@step
def _in_time(table: Table, dodge: Pool, quickness: Pool) -> bool:
    yours = check(table, "Dodge", dodge, FAIR)
    return compare(table, yours, check(table, "Attacker's Quickness", quickness, FAIR)) == "you"
