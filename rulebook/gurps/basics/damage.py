"""From damage dice, through armor, to injury."""

from typing import NamedTuple

from rulebook.engine import Table, fill, rule
from rulebook.gurps.basics.success_rolls import SIDES
from rulebook.gurps.limits import Points
from rulebook.gurps.notation import Damage

LEAST_CRUSHING, LEAST_DAMAGE = 0, 1
LEAST_INJURY = 1


class DamageType(NamedTuple):
    name: str
    wounding: float


DAMAGE_TYPES = {
    "pi-": DamageType("small piercing", 0.5),
    "cr": DamageType("crushing", 1),
    "pi": DamageType("piercing", 1),
    "burn": DamageType("burning", 1),
    "cut": DamageType("cutting", 1.5),
    "pi+": DamageType("large piercing", 1.5),
    "imp": DamageType("impaling", 2),
    "pi++": DamageType("huge piercing", 2),
}


class Harm(NamedTuple):
    basic: int
    injury: int

    def __str__(self) -> str:
        return fill("{} injury, from {} basic damage", self.injury, self.basic)


@rule
def damage(table: Table, damage: Damage, dr: Points = 0) -> Harm:
    """Roll damage, take off DR, and find the injury.

    Args:
        damage: Damage, such as 2d+1 cut
        dr: Target's DR, such as 2

    Dice: the damage dice.
    """
    basic = basic_damage(table, damage, table.roll(damage.dice, SIDES, "Damage"))
    return Harm(basic, injury_from(table, basic, damage, dr))


def basic_damage(table: Table, damage: Damage, dice: int, modifier: int = 0) -> int:
    """What the dice come to, with their adds, then any multiplier, then a maneuver's modifier."""
    basic = table.add("Basic damage", (dice, ""), (damage.adds, "")) if damage.dice else damage.adds
    basic = multiplied(table, "Multiplier", basic, damage.times)
    basic = table.add("With the maneuver", (basic, ""), (modifier, ""))
    return at_least_minimum(table, basic, damage)


def multiplied(table: Table, why: str, basic: int, times: int) -> int:
    if times > 1:
        table.say("{}: {} × {} = {}", why, basic, times, basic * times)
    return basic * times


def divided(table: Table, why: str, amount: int, divisor: int) -> int:
    if amount and divisor > 1:
        table.say("{}: {} ÷ {} = {}", why, amount, divisor, amount // divisor)
        if amount % divisor:
            table.add_on(", rounded down")
    return amount // divisor


def at_least_minimum(table: Table, basic: int, damage: Damage) -> int:
    minimum = LEAST_CRUSHING if damage.kind == "cr" else LEAST_DAMAGE
    if basic < minimum:
        table.say("Raised to {}, the minimum for {} damage", minimum, DAMAGE_TYPES[damage.kind].name)
    return max(basic, minimum)


def injury_from(table: Table, basic: int, damage: Damage, dr: int) -> int:
    dr = divided(table, "DR against the armor divisor", dr, damage.divisor)
    if basic <= dr:
        table.say("{} damage against DR {}: nothing gets through", basic, dr)
        return 0
    through = table.add("Through armor", (basic, ""), (-dr, "DR"))
    name, wounding = DAMAGE_TYPES[damage.kind]
    injury = int(through * wounding)
    table.say("Injury: {} × {} for {} = {}", through, wounding, name, injury)
    if injury < through * wounding:
        table.add_on(", rounded down")
    if injury < LEAST_INJURY:
        table.say("Whatever gets through does at least {}", LEAST_INJURY)
    return max(injury, LEAST_INJURY)
