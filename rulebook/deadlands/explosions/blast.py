"""How an explosion weakens with distance."""

from math import ceil
from typing import Annotated, NamedTuple

from rulebook.deadlands.limits import Distance, Reach
from rulebook.deadlands.notation import SMALLEST_DIE, Pool
from rulebook.engine import Labels, OneOf, Table, rule

STRIKE_DICE, STRIKE_SIDES = 1, 6
STRIKES = f"{STRIKE_DICE}d{STRIKE_SIDES}"  # How many locations massive damage strikes.
LOCATIONS_PER_RADIUS = 1
NUKE_SPEED = 2


class Explosive(NamedTuple):
    blast: Pool
    direct_hit: Pool | None = None
    direct_ap: int = 0

    def __str__(self) -> str:
        if self.direct_hit is None:
            return str(self.blast)
        ap = f" AP {self.direct_ap}" if self.direct_ap else ""
        return f"{self.direct_hit}{ap} on a direct hit, {self.blast} blast"


EXPLOSIVES = {
    "automaton-death": Explosive(Pool(4, 10)),
    "thrown-frag": Explosive(Pool(4, 10)),
    "40mm-frag": Explosive(Pool(4, 10)),
    "20mm-frag": Explosive(Pool(4, 8)),
    "HEDP": Explosive(Pool(4, 6), direct_hit=Pool(4, 10), direct_ap=2),
    "M-200": Explosive(Pool(3, 6), direct_hit=Pool(4, 12)),
    "nuke-miracle": Explosive(Pool(3, 12)),
}
EXPLOSIVE_NAMES = {
    "automaton-death": "dying automaton",
    "thrown-frag": "thrown frag",
    "40mm-frag": "40mm frag",
    "20mm-frag": "20mm frag",
    "HEDP": "HEDP grenade",
    "M-200": "M-200",
    "nuke-miracle": "nuke miracle",
}


class Blast(NamedTuple):
    dice: Pool | None
    fewer_locations: int

    def strikes(self) -> str:
        return f"{STRIKES}−{self.fewer_locations} locations" if self.fewer_locations else f"{STRIKES} locations"

    def __str__(self) -> str:
        return f"{self.dice} to {self.strikes()}" if self.dice else "no damage"


@rule
def blast(table: Table, damage: Pool, radius: Reach, distance: Distance) -> Blast:
    """Find an explosion's dice at a distance.

    Args:
        damage: Damage, such as 4d10
        radius: Burst Radius in yards, such as 5
        distance: Yards from the blast, such as 12
    """
    crossed = max(ceil(distance / radius) - 1, 0)
    here = Blast(damage.lowered(crossed) if crossed <= damage.type_above_d4 else None, crossed * LOCATIONS_PER_RADIUS)
    table.say("{} at {:yard|yards}, with {:Burst Radius|Burst Radii} crossed: {}", damage, distance, crossed, here)
    if not here.dice:
        table.add_on(", as no die is smaller than a {}", SMALLEST_DIE)
    return here


def rings(damage: Pool, radius: int) -> list[tuple[int, str]]:
    """How far each ring reaches, and its dice."""
    return [(radius * (n + 1), str(damage.lowered(n))) for n in range(damage.type_above_d4 + 1)]


@rule
def explosive(table: Table, weapon: Annotated[str, OneOf(EXPLOSIVES), Labels(EXPLOSIVE_NAMES)]) -> Explosive:
    """Look up an explosive's damage at this table.

    Args:
        weapon: Weapon, such as thrown-frag
    """
    table.say("For the Burst Radius, see the book's entry: {}", EXPLOSIVE_NAMES[weapon])
    if weapon == "nuke-miracle":
        table.say("It takes {:action|actions} to cast", NUKE_SPEED)
    return EXPLOSIVES[weapon]
