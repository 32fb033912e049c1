"""Rolling an Aptitude that you do not have."""

from rulebook.deadlands.basics.trait_rolls import FAIR, TraitRoll, check
from rulebook.deadlands.limits import TN, Modifier
from rulebook.deadlands.notation import Pool
from rulebook.engine import Table, rule

PENALTY = -4


@rule
def default_roll(
    table: Table, trait: Pool, tn: TN = FAIR, associated: bool = False, *, modifier: Modifier = 0
) -> TraitRoll:
    """Roll without the skill: one Trait die, or all of them for an associated skill.

    Args:
        trait: Trait, such as 4d12
        tn: TN
        associated: You have an associated skill
        modifier: Other modifiers

    Dice: die by die, with an ace's reroll right after it.
    """
    pool, why = (trait, "associated skill") if associated else (trait._replace(dice=1), "unskilled")
    return check(table, "Default", pool, tn, (PENALTY, why), (modifier, "modifier"))
