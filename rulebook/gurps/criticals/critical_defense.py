"""The victim of a critical hit gets one slim chance."""

from typing import NamedTuple

from rulebook.engine import Ruling, Table, rule
from rulebook.gurps.basics.success_rolls import LOWEST_SKILL, roll_against
from rulebook.gurps.limits import Skill

DEFENSELESS = Ruling(
    "defenseless-critical-defense",
    "Does someone with no defense at all still roll against a critical hit?",
    {"yes": "Yes, against the unmodified score", "no": "No, the hit stands"},
    reason="The house rule gives the roll to anyone, even one who could do nothing about an ordinary hit.",
)


class CriticalDefense(NamedTuple):
    negated: bool

    def __str__(self) -> str:
        return "the hit is negated" if self.negated else "the hit stands: roll on the critical table"


@rule
def critical_defense(
    table: Table, defense: Skill | None = None, luck: bool = False, *, defenseless: bool = False
) -> CriticalDefense:
    """Try to negate a critical hit with a critical defense.

    Args:
        defense: Defense, such as 11. Count the usual modifiers; leave it blank if there is no score.
        luck: Use Luck
        defenseless: No defense is allowed. Give the unmodified score.

    Dice: 3d6, or three sets of them with Luck.
    """
    if (defenseless or defense is None) and table.ruling(DEFENSELESS) == "no":
        table.say("No defense is allowed, so there is no roll against the critical hit")
        return CriticalDefense(negated=False)
    roll = roll_against(table, "Critical defense", LOWEST_SKILL if defense is None else defense, luck=luck)
    return CriticalDefense(negated=roll.success and roll.critical)
