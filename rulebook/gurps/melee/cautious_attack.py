"""Cautious Attack: a weaker blow, for a better guard."""

from typing import Annotated

from rulebook.engine import Labels, OneOf, Table, rule
from rulebook.gurps.melee.committed_attack import Maneuver, Stance, Trade

GUARD = 1
EACH_OF_TWO_DEFENSES = -2
CAUTIOUS = Maneuver("Cautious", steps=-2, in_a_contest=-2, own_defense=GUARD)
CautiousOption = Annotated[str, OneOf(CAUTIOUS.options), Labels(CAUTIOUS.labels)]


@rule
def cautious_attack(
    table: Table,
    option: CautiousOption = "damage",
    two_defenses: bool = False,
    undefended: bool = False,
    contest: bool = False,
) -> Stance:
    """Weaken your attack for a better defense.

    Title: Cautious Attack

    Args:
        option: Your penalty
        two_defenses: Make `#!value SPLIT_DEFENSES:word` defenses
        undefended: The foe makes no active defense
        contest: The attack is settled by a contest of skills
    """
    trade = CAUTIOUS.trade(table, option, contest)
    if undefended:
        trade = against_no_defense(table, trade)
    return Stance(trade, EACH_OF_TWO_DEFENSES if two_defenses else GUARD, two_defenses)


def against_no_defense(table: Table, trade: Trade) -> Trade:
    """A bonus to a defense that is not made comes off damage. A penalty to one is simply lost."""
    owed = max(trade.foe_defense, 0)
    if owed:
        table.say("The foe makes no defense, so their {:+} to defend becomes {} to your damage", owed, -owed)
    return Trade(trade.damage - owed, trade.skill)
