"""Rolling an Aptitude that you do not have."""

from rulebook.deadlands.basics.trait_rolls import FAIR, TraitRoll, check
from rulebook.deadlands.limits import TN, Modifier
from rulebook.deadlands.notation import Pool
from rulebook.engine import Table, rule

UNSKILLED_DICE = 1
DEFAULT_PENALTY = -4


@rule
def default_roll(
    table: Table, trait: Pool, tn: TN = FAIR, associated: bool = False, *, modifier: Modifier = 0
) -> TraitRoll:
    """Roll for a skill that you do not have.

    Args:
        trait: The skill's Trait, such as 4d12
        tn: TN
        associated: You have an associated skill. That is a closely related skill.
        modifier: Other modifiers

    Dice: die by die, with an ace's reroll right after it.
    """
    if associated:
        table.say("With an associated skill, you roll all of your Trait's {}", trait)
        pool, why = trait, "associated skill"
    else:
        table.say("With no skill, you roll only {:die|dice} of your Trait's {}", UNSKILLED_DICE, trait)
        pool, why = trait._replace(dice=UNSKILLED_DICE), "unskilled"
    return check(table, "Default", pool, tn, (DEFAULT_PENALTY, why), (modifier, "modifier"))
