"""What holding a gun steady does for recoil and range."""

from typing import Annotated, Literal, NamedTuple

from rulebook.deadlands.limits import Bursts, Count, RateOfFire, Reach
from rulebook.deadlands.shooting.rate_of_fire import Weapon
from rulebook.engine import Labels, RulebookError, Table, fill, rule

SUPPORTS = {
    "none": "no support",
    "braced": "braced",
    "bipod": "bipod",
    "tripod": "tripod",
    "powered-armor": "powered armor",
}
Support = Annotated[Literal["none", "braced", "bipod", "tripod", "powered-armor"], Labels(SUPPORTS)]

BURST = 3
MOUNTS = ("bipod", "tripod")
BOOK_RECOIL, BRACED_RECOIL = 2, 1
RANGE_BONUS = 10


class Recoil(NamedTuple):
    penalties: tuple[int, ...]
    rounds: int

    def __str__(self) -> str:
        if not any(self.penalties):
            return fill("{} rounds, with no recoil", self.rounds)
        return fill(
            "{} rounds, with the bursts at {}", self.rounds, ", then ".join(fill("{}", n) for n in self.penalties)
        )


class Increment(NamedTuple):
    range: int

    def __str__(self) -> str:
        return fill("a range increment of {} yards", self.range)


@rule
def recoil(
    table: Table,
    bursts: Bursts,
    support: Support = "none",
    rof: RateOfFire | None = None,
    *,
    unbraced_recoil: Count = BOOK_RECOIL,
) -> Recoil:
    """Find the recoil on each burst of an action.

    Args:
        bursts: Bursts, such as 3
        support: Support
        rof: ROF. It limits the bursts.
        unbraced_recoil: Recoil per burst with no support
    """
    check_bursts(bursts, rof)
    each = _recoil_per_burst(support, unbraced_recoil)
    if bursts > 1:
        line = "Recoil ({}): a further {} on each burst after the first" if each else "Recoil ({}): none"
        table.say(line, SUPPORTS[support], -each)
    return Recoil(tuple(-each * earlier for earlier in range(bursts)), rounds=bursts * BURST)


@rule
def range_increment(
    table: Table, weapon: Weapon, range: Reach, support: Support = "none", sniper: bool = False
) -> Increment:
    """Find a weapon's range increment with its support.

    Args:
        weapon: Weapon, such as machine-gun
        range: Listed range increment, such as 20
        support: Support, such as bipod
        sniper: It is a sniper rifle
    """
    increment = supported_range(table, weapon, range, support, sniper)
    if increment == range:
        table.say(
            "No gain: that takes a sniper rifle on a bipod or tripod, or a machine gun on those or in powered armor"
        )
    return Increment(increment)


def supported_range(table: Table, weapon: str, listed: int, support: Support, sniper: bool) -> int:
    machine_gun = weapon == "machine-gun"
    steadied = (sniper or machine_gun) if support in MOUNTS else (machine_gun and support == "powered-armor")
    return table.add("Range increment", (listed, ""), (RANGE_BONUS * steadied, SUPPORTS[support]))


def _recoil_per_burst(support: Support, unbraced: int) -> int:
    if support in MOUNTS:
        return 0
    return unbraced if support == "none" else min(BRACED_RECOIL, unbraced)


def check_bursts(bursts: int, rof: int | None) -> None:
    if rof is not None and bursts * BURST > rof:
        raise RulebookError(
            fill("ROF {} allows {:burst|bursts} an action, not {}.", rof, rof // BURST, bursts), "bursts"
        )
