"""Hurting your own hand or foot."""

from typing import NamedTuple

from rulebook.engine import Table, fill, rule
from rulebook.gurps.basics.success_rolls import SIDES, attempt
from rulebook.gurps.limits import Attribute, MadeBy, Points

CLUMSY_MARGIN = 1
HARD_DR = 3
HURT_DICE, HURT_ADDS, LEAST_HURT = 1, -2, 1
HURT = fill("{}d{:+}", HURT_DICE, HURT_ADDS)


class StrikingInjury(NamedTuple):
    injury: int

    def __str__(self) -> str:
        return fill("{} injury to the hand or foot", self.injury) if self.injury else "you are unhurt"


@rule
def striking_injury(table: Table, attack_margin: MadeBy, ht: Attribute, target_dr: Points = 0) -> StrikingInjury:
    """See whether a punch or kick that connects hurts whoever threw it.

    Args:
        attack_margin: The attack succeeded by, such as 1
        ht: Your HT, such as 11
        target_dr: DR where it struck

    Dice: `#!value ROLL` for HT, if it is rolled; `#!value HURT_DICE`d`#!value SIDES`, if you are hurt.
    """
    clumsy, hard = attack_margin == CLUMSY_MARGIN, target_dr >= HARD_DR
    if clumsy:
        table.say("Hitting by exactly {} is a clumsy blow, which can hurt you", CLUMSY_MARGIN)
    if hard:
        table.say("The blow struck DR {}, and DR {} or more can hurt you", target_dr, HARD_DR)
    if not (clumsy or hard):
        table.say("The blow hit by {}, and only exactly {} is clumsy", attack_margin, CLUMSY_MARGIN)
        table.say("It struck DR {}, and only DR {} or more can hurt you", target_dr, HARD_DR)
        return StrikingInjury(0)
    if clumsy and hard:
        table.say("With both at once, you are hurt without a HT roll")
    elif attempt(table, "HT roll", ht).success:
        return StrikingInjury(0)
    injury = table.add("Injury", (table.roll(HURT_DICE, SIDES, "Injury"), ""), (HURT_ADDS, ""))
    if injury < LEAST_HURT:
        table.say("Raised to {}, the minimum", LEAST_HURT)
    return StrikingInjury(max(injury, LEAST_HURT))
