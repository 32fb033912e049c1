"""From damage dice, through armor, to injury."""

from typing import NamedTuple

from rulebook.engine import Table, fill, rule
from rulebook.gurps.limits import Points
from rulebook.gurps.notation import Damage

WOUNDING = {"pi-": 0.5, "cr": 1, "pi": 1, "burn": 1, "cut": 1.5, "pi+": 1.5, "imp": 2, "pi++": 2}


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
    basic = basic_damage(table, damage, table.roll(damage.dice, 6, "Damage"))
    return Harm(basic, injury_from(table, basic, damage, dr))


def basic_damage(table: Table, damage: Damage, dice: int, modifier: int = 0) -> int:
    """What the dice come to, with their adds, then any multiplier, then a maneuver's modifier."""
    basic = table.add("Basic damage", (dice, ""), (damage.adds, "")) if damage.dice else damage.adds
    basic = table.add("With the maneuver", (multiplied(table, basic, damage.times), ""), (modifier, ""))
    return at_least_minimum(table, basic, damage)


def multiplied(table: Table, basic: int, times: int) -> int:
    if times > 1:
        table.say("{} × {} = {}", basic, times, basic * times)
    return basic * times


def at_least_minimum(table: Table, basic: int, damage: Damage) -> int:
    minimum = 0 if damage.kind == "cr" else 1
    if basic < minimum:
        table.say("Raised to the minimum of {} for {} damage", minimum, damage.kind)
    return max(basic, minimum)


def injury_from(table: Table, basic: int, damage: Damage, dr: int) -> int:
    stops = dr // damage.divisor
    if stops != dr:
        table.say("DR {} ÷ {} = {}", dr, damage.divisor, stops)
    if basic <= stops:
        table.say("{} against DR {}: nothing gets through", basic, stops)
        return 0
    through = table.add("Through armor", (basic, ""), (-stops, "DR"))
    injury = max(int(through * WOUNDING[damage.kind]), 1)
    table.say("{} × {} for {} = {} injury", through, WOUNDING[damage.kind], damage.kind, injury)
    return injury
