"""What holding a gun steady does for recoil and range."""

from typing import Literal, NamedTuple

from rulebook.deadlands.limits import Bursts, Count, RateOfFire, Reach
from rulebook.deadlands.shooting.rate_of_fire import Weapon
from rulebook.engine import RulebookError, Table, fill, rule

Support = Literal["none", "braced", "bipod", "tripod", "powered-armor"]

BURST = 3
MOUNTS = ("bipod", "tripod")
BOOK_RECOIL, BRACED_RECOIL = 2, 1
RANGE_BONUS = 10


class Recoil(NamedTuple):
    penalties: tuple[int, ...]
    rounds: int

    def __str__(self) -> str:
        return fill("{} rounds, in bursts at {}", self.rounds, ", ".join(fill("{}", n) for n in self.penalties))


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
    """Find the recoil on each burst of one action.

    Args:
        bursts: Bursts, such as 3
        support: Support
        rof: ROF. It limits the bursts.
        unbraced_recoil: Recoil per burst with no support
    """
    check_bursts(bursts, rof)
    each = 0 if support in MOUNTS else unbraced_recoil if support == "none" else min(BRACED_RECOIL, unbraced_recoil)
    if bursts > 1:
        table.say("Recoil ({}): {} for each burst after the first", support.replace("none", "no support"), -each)
    return Recoil(tuple(-each * earlier for earlier in range(bursts)), rounds=bursts * BURST)


@rule
def range_increment(
    table: Table, weapon: Weapon, range: Reach, support: Support = "none", sniper: bool = False
) -> Increment:
    """Find a weapon's range increment with its support.

    Args:
        weapon: Weapon, such as machine-gun. A SAW is a machine gun.
        range: Listed range increment, such as 20
        support: Support, such as bipod
        sniper: It is a sniper rifle
    """
    machine_gun = weapon == "machine-gun"
    steadied = (sniper or machine_gun) if support in MOUNTS else (machine_gun and support == "powered-armor")
    return Increment(table.add("Range increment", (range, ""), (RANGE_BONUS * steadied, support)))


def check_bursts(bursts: int, rof: int | None) -> None:
    if rof is not None and bursts * BURST > rof:
        raise RulebookError(
            fill("ROF {} allows {:burst|bursts} an action, not {}.", rof, rof // BURST, bursts), "bursts"
        )
