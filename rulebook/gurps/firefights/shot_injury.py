"""What the bullets that land do: a critical hit's effect, and then damage, hit by hit."""

from rulebook.engine import Table, step
from rulebook.gurps.basics.damage import Harm, basic_damage, divided, injury_from, multiplied
from rulebook.gurps.basics.success_rolls import SIDES
from rulebook.gurps.criticals.extreme_criticals import EFFECTS, NOTHING_EXTRA, Effect, table_row
from rulebook.gurps.notation import Damage


def injury_from_hits(table: Table, hits: int, critical_roll: int | None, damage: Damage | None, dr: int) -> int | None:
    """The total injury, if the damage is known."""
    if damage is None:
        if critical_roll:
            _name_effect(table, critical_roll)
        return None
    first_hit = _effect(table, critical_roll) if critical_roll else NOTHING_EXTRA
    wounds = [_wound.given(damage, dr, NOTHING_EXTRA if hit else first_hit) for hit in range(hits)]
    return table.each(wounds, "injury", "Hit")[1]


@step
def _effect(table: Table, natural_roll: int) -> Effect:
    row = table_row(table, natural_roll)
    table.say("Row {} of the Critical Hit table, for the first hit: {}", row, EFFECTS[row])
    return EFFECTS[row]


@step
def _name_effect(table: Table, natural_roll: int) -> None:
    """Roll a row for the GM to apply. Giving nothing back keeps the odds quick."""
    _effect(table, natural_roll)


@step
def _wound(table: Table, damage: Damage, dr: int, effect: Effect) -> Harm:
    if effect.maximum:
        dice = damage.dice * SIDES
        table.say("Maximum damage: every die counts as {}, for {}", SIDES, dice)
    else:
        dice = table.roll(damage.dice, SIDES, "Damage")
    basic = multiplied(table, "Critical hit", basic_damage(table, damage, dice), effect.multiplier)
    dr = divided(table, "DR against the critical hit", dr, effect.dr_divisor)
    return Harm(basic, injury_from(table, basic, damage, dr))
