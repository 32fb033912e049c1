"""Firing before the weapon is ready."""

from typing import NamedTuple

from rulebook.deadlands.shooting.bipods_and_recoil import Support
from rulebook.deadlands.turns.movement import RUNNING_PENALTY
from rulebook.engine import Sum, Table, Term, fill, rule

HIP_PENALTY, SUPPORTED_HIP_PENALTY = -2, -1


class HipShot(NamedTuple):
    penalty: int

    def __str__(self) -> str:
        return fill("{} to hit, with no bead and no optics", self.penalty)


@rule
def hip_shot(table: Table, support: Support = "none", running: bool = False) -> HipShot:
    """Find the penalty for firing from the hip.

    Args:
        support: Support
        running: Running
    """
    penalty, why = hip_penalty(support)
    worked = Sum(penalty, (running_penalty(table, running),), why)
    table.say("Penalty: {}", worked)
    return HipShot(worked.total)


def hip_penalty(support: Support) -> Term:
    return (HIP_PENALTY, "from the hip") if support == "none" else (SUPPORTED_HIP_PENALTY, "from the hip with support")


def running_penalty(table: Table, running: bool) -> Term:
    return table.ruling(RUNNING_PENALTY) if running else 0, "running"
