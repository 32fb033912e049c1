"""The victim of a critical hit gets one slim chance."""

from typing import NamedTuple

from rulebook.engine import Ruling, Table, rule
from rulebook.gurps.basics.success_rolls import LOWEST_SKILL, SURE_SUCCESS, roll_against
from rulebook.gurps.limits import Skill

DEFENSELESS = Ruling(
    "defenseless-critical-defense",
    "Does someone with no defense at all still roll against a critical hit?",
    {"yes": "Yes, against the unmodified score", "no": "No, the hit stands"},
    reason="The house rule gives the roll to anyone, even to those who could do nothing about an ordinary hit.",
)


class CriticalDefense(NamedTuple):
    negated: bool

    def __str__(self) -> str:
        return "the hit is negated" if self.negated else "the hit stands: the attacker rolls on the Critical Hit table"


@rule
def critical_defense(
    table: Table, defense: Skill | None = None, luck: bool = False, *, defenseless: bool = False
) -> CriticalDefense:
    """Try to negate a critical hit with a critical defense.

    Args:
        defense: Defense, such as 11. Count the usual modifiers; leave it blank if there is no score.
        luck: Use Luck
        defenseless: No defense is allowed. This is for a hit from behind, or the like. Give the unmodified score.

    Dice: `#!value ROLL`, or `#!value LUCKY_TRIES:word` sets of them with Luck.
    """
    if (defenseless or defense is None) and table.ruling(DEFENSELESS) == "no":
        table.say("No defense is allowed, so there is no roll against the critical hit")
        return CriticalDefense(negated=False)
    if defense is None:
        defense = LOWEST_SKILL
        table.say("With no defense score, the lowest skill, {}, stands in", LOWEST_SKILL)
        table.add_on(": only a roll of {} or less will do", SURE_SUCCESS)
    elif defenseless:
        table.say("Even with no defense allowed, a critical hit gets a roll, against the unmodified {}", defense)
    roll = roll_against(table, "Critical defense", defense, luck=luck)
    if roll.success and not roll.critical:
        table.say("That is not enough: only a critical success stops a critical hit")
    return CriticalDefense(negated=roll.success and roll.critical)
