"""How many shots a gun fires in an action."""

from typing import Annotated, NamedTuple

from rulebook.deadlands.limits import RateOfFire
from rulebook.engine import Labels, OneOf, RulebookError, Table, fill, rule

AS_LISTED = None
ROF = {
    "single-action": 1,
    "double-action": 2,
    "bolt-action": 1,
    "pump-action": 1,
    "lever-action": 1,
    "semiautomatic": 2,
    "double-barrel": 2,
    "automatic": AS_LISTED,
    "machine-gun": AS_LISTED,
}
BIG_GUN_ROF = {"cannon": 1}
WEAPON_NAMES = {
    "single-action": "single-action revolver",
    "double-action": "double-action revolver",
    "bolt-action": "bolt-action rifle",
    "pump-action": "pump-action gun",
    "lever-action": "lever-action gun",
    "semiautomatic": "semiautomatic",
    "double-barrel": "double-barrel shotgun",
    "automatic": "automatic",
    "machine-gun": "machine gun or SAW",
}
GUN_NAMES = WEAPON_NAMES | {"cannon": "cannon or howitzer"}
Weapon = Annotated[str, OneOf(ROF), Labels(WEAPON_NAMES)]
AnyGun = Annotated[str, OneOf(GUN_NAMES), Labels(GUN_NAMES)]


class Rate(NamedTuple):
    rof: int
    ready_between_shots: bool

    def __str__(self) -> str:
        bolt = "; work the bolt between shots, or fire from the hip" if self.ready_between_shots else ""
        return fill("up to {:shot|shots} an action{}", self.rof, bolt)


@rule
def rate_of_fire(table: Table, weapon: AnyGun, rof: RateOfFire | None = None) -> Rate:
    """Find how fast a weapon fires.

    Args:
        weapon: Weapon, such as semiautomatic
        rof: Listed ROF, for an automatic
    """
    name, rate = GUN_NAMES[weapon], (ROF | BIG_GUN_ROF)[weapon] or rof
    if rate is None:
        raise RulebookError("an automatic fires as listed. Give its ROF, such as 9.", "rof")  # aside
    if rof not in (None, rate):
        raise RulebookError(f"at this table every {name} has ROF {rate}. Leave it out.", "rof")
    table.say("This {} has ROF {}", name, rate)
    if weapon in BIG_GUN_ROF:
        table.say("Reloading it takes the actions that its entry lists")
    return Rate(rate, ready_between_shots=weapon == "bolt-action")


def is_automatic(weapon: str) -> bool:
    return ROF[weapon] is AS_LISTED
