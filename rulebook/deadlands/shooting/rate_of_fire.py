"""How many shots a gun fires in one action."""

from typing import Annotated, NamedTuple

from rulebook.deadlands.limits import RateOfFire
from rulebook.engine import OneOf, RulebookError, Table, fill, rule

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
Weapon = Annotated[str, OneOf(ROF)]


class Rate(NamedTuple):
    rof: int
    ready_between_shots: bool

    def __str__(self) -> str:
        bolt = "; work the bolt between shots, or fire from the hip" if self.ready_between_shots else ""
        return fill("up to {:shot|shots} an action{}", self.rof, bolt)


@rule
def rate_of_fire(table: Table, weapon: Weapon, rof: RateOfFire | None = None) -> Rate:
    """Find how fast a weapon fires.

    Args:
        weapon: Weapon, such as semiautomatic
        rof: Listed ROF, for an automatic
    """
    rate = ROF[weapon] or rof
    if rate is None:
        raise RulebookError("an automatic fires as listed. Give its ROF, such as 9.", "rof")
    if rof not in (None, rate):
        raise RulebookError(f"at this table every {weapon} has ROF {rate}. Leave it out.", "rof")
    table.say("{}: ROF {}", weapon.capitalize(), rate)
    return Rate(rate, ready_between_shots=weapon == "bolt-action")


def is_automatic(weapon: str) -> bool:
    return ROF[weapon] is AS_LISTED
