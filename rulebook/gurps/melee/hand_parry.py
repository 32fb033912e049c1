"""Parrying with a bare hand."""

from typing import NamedTuple

from rulebook.engine import Ruling, Table, fill, rule
from rulebook.gurps.basics.damage import divided
from rulebook.gurps.limits import Margin, Points

PAINFUL_MARGIN = 1
GRAPPLE_MARGIN = 2
DIVISOR = {"half": 2, "quarter": 4}

SHARE = Ruling(
    "hand-parry-share",
    "How much of the blow's damage does a narrow hand parry take?",
    {"half": "`#!value DIVISOR['half']:Part`", "quarter": "`#!value DIVISOR['quarter']:Part`"},
    reason="The fraction cannot be read in the original. `#!value DIVISOR['half']:Part` matches grazing wounds.",
)


class HandParry(NamedTuple):
    limb_damage: int
    may_grapple: bool
    parried: bool = True

    def __str__(self) -> str:
        if not self.parried:
            return "the parry fails, and the blow lands where it was aimed"
        damage = fill("parried, with {} damage to the hand or arm", self.limb_damage or "no")
        return damage + ("; you may try a Leg Grapple at once" if self.may_grapple else "")


@rule
def hand_parry(table: Table, margin: Margin, basic_damage: Points, high_kick: bool = False) -> HandParry:
    """See what a bare-handed parry costs you, or offers you.

    Args:
        margin: The parry succeeded by, such as 1
        basic_damage: The blow's basic damage, such as 7
        high_kick: It was a kick at the groin or higher
    """
    if margin < 0:
        table.say("The parry failed by {}, and this rule is only for a parry that succeeds", -margin)
        return HandParry(limb_damage=0, may_grapple=False, parried=False)
    if margin == PAINFUL_MARGIN:
        table.say("The parry succeeded by exactly {}, so the hand or arm takes part of the blow", margin)
        limb_damage = divided(table, "Its share", basic_damage, DIVISOR[table.ruling(SHARE)])
    else:
        table.say("The parry succeeded by {}, and only a margin of exactly {} hurts", margin, PAINFUL_MARGIN)
        limb_damage = 0
    if high_kick:
        table.say("Parrying a high kick by {} or more allows a Leg Grapple", GRAPPLE_MARGIN)
    return HandParry(limb_damage, may_grapple=high_kick and margin >= GRAPPLE_MARGIN)
