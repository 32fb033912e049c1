"""Parrying with a bare hand."""

from typing import NamedTuple

from rulebook.engine import Ruling, Table, fill, rule
from rulebook.gurps.limits import Margin, Points

PAINFUL_MARGIN = 1
GRAPPLE_MARGIN = 2
DIVISOR = {"half": 2, "quarter": 4}

SHARE = Ruling(
    "hand-parry-share",
    "How much of the blow's damage does a narrow hand parry take?",
    {"half": "Half", "quarter": "A quarter"},
    reason="The fraction cannot be read in the original. Half matches grazing wounds.",
)


class HandParry(NamedTuple):
    limb_damage: int
    may_grapple: bool

    def __str__(self) -> str:
        damage = fill("{} damage to the hand or arm", self.limb_damage or "no")
        return damage + ("; you may try a Leg Grapple at once" if self.may_grapple else "")


@rule
def hand_parry(table: Table, margin: Margin, basic_damage: Points, high_kick: bool = False) -> HandParry:
    """See what a bare-handed parry costs you, or offers you.

    Args:
        margin: The parry succeeded by, such as 1
        basic_damage: The blow's basic damage, such as 7
        high_kick: It was a kick at the groin or higher
    """
    table.say("Hand parry with a margin of {}", margin)
    limb_damage = 0
    if margin == PAINFUL_MARGIN:
        divisor = DIVISOR[table.ruling(SHARE)]
        limb_damage = basic_damage // divisor
        table.say("{} ÷ {} = {}", basic_damage, divisor, limb_damage)
    return HandParry(limb_damage, may_grapple=high_kick and margin >= GRAPPLE_MARGIN)
