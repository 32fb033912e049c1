"""Hurting your own hand or foot."""

from typing import NamedTuple

from rulebook.engine import Table, fill, rule
from rulebook.gurps.basics.success_rolls import attempt
from rulebook.gurps.limits import Attribute, MadeBy, Points

CLUMSY_MARGIN = 1
HARD_DR = 3


class StrikingInjury(NamedTuple):
    injury: int

    def __str__(self) -> str:
        return fill("{} injury to the hand or foot", self.injury) if self.injury else "you are unhurt"


@rule
def striking_injury(table: Table, attack_margin: MadeBy, ht: Attribute, target_dr: Points = 0) -> StrikingInjury:
    """See whether a punch or kick that connects hurts the one who threw it.

    Args:
        attack_margin: The attack succeeded by, such as 1
        ht: Your HT, such as 11
        target_dr: DR where it struck

    Dice: HT, if it is rolled; 1d6, if you are hurt.
    """
    clumsy, hard = attack_margin == CLUMSY_MARGIN, target_dr >= HARD_DR
    table.say("A {} blow, on DR {}", "clumsy" if clumsy else "clean", target_dr)
    if clumsy and hard:
        table.say("Clumsy and against armor: there is no HT roll")
    elif not (clumsy or hard) or attempt(table, "HT roll", ht).success:
        return StrikingInjury(0)
    return StrikingInjury(max(table.add("Injury", (table.roll(1, 6, "Injury"), ""), (-2, "")), 1))
