"""Grazing wounds, and one melee blow from maneuver to injury."""

from typing import Annotated, NamedTuple

from rulebook.engine import OneOf, Table, fill, rule, step
from rulebook.gurps.basics.damage import at_least_minimum, basic_damage, injury_from
from rulebook.gurps.basics.success_rolls import attempt, roll_against
from rulebook.gurps.limits import Points, Skill
from rulebook.gurps.melee.all_out_attack import ALL_OUT
from rulebook.gurps.melee.cautious_attack import CAUTIOUS, against_no_defense
from rulebook.gurps.melee.committed_attack import COMMITTED, Trade
from rulebook.gurps.notation import Damage

GRAZING_MARGIN = 1
FUMBLES = (17, 18)
OPTIONS = {"normal": Trade()} | {
    f"{maneuver.name.lower()}-{name}": trade
    for maneuver in (CAUTIOUS, COMMITTED, ALL_OUT)
    for name, trade in maneuver.options.items()
}
Option = Annotated[str, OneOf(OPTIONS)]


class Blow(NamedTuple):
    hit: bool
    grazes: int = 0
    injury: int = 0

    def __str__(self) -> str:
        kind = ("a solid hit", "a graze, for half damage", "a double graze, for a quarter")[self.grazes]
        return fill("{}: {} injury", kind, self.injury) if self.hit else "no hit"


NO_HIT = Blow(hit=False)


@rule
def melee_attack(
    table: Table, skill: Skill, damage: Damage, defense: Skill | None = None, dr: Points = 0, option: Option = "normal"
) -> Blow:
    """Resolve one blow, with its maneuver and any graze.

    Args:
        skill: Skill, such as 12
        damage: Damage, such as 2d+1 cut
        defense: Foe's defense, such as 9. Add passive defense; leave it blank for no defense.
        dr: Foe's DR, such as 1
        option: Maneuver

    Dice: the attack; the defense, if one is allowed; damage, if the blow lands.
    """
    trade = OPTIONS[option]
    if option != "normal":
        table.say("Maneuver {}: {}", option, trade)
    attack = _attack(table, table.add("Skill", (skill, ""), (trade.skill, "maneuver")))
    if attack == "miss":
        return NO_HIT
    if attack == "critical" or defense is None:
        guard, trade = "open", against_no_defense(table, trade)
    else:
        guard = _defend(table, table.add("Defense", (defense, ""), (trade.foe_defense, "maneuver")))
    if guard == "stopped":
        return NO_HIT
    grazes = (attack, guard).count("narrow")
    return Blow(True, grazes, _injury(table, damage, dr, trade.damage, grazes))


@step
def _attack(table: Table, skill: int) -> str:
    roll = attempt(table, "Attack", skill)
    if not roll.success:
        return "miss"
    return "critical" if roll.critical else "narrow" if roll.margin == GRAZING_MARGIN else "clean"


@step
def _defend(table: Table, defense: int) -> str:
    roll = roll_against(table, "Defense", defense)
    if roll.success:
        return "stopped"
    return "narrow" if roll.margin == -GRAZING_MARGIN and roll.total not in FUMBLES else "open"


@step
def _injury(table: Table, damage: Damage, dr: int, modifier: int, grazes: int) -> int:
    basic = basic_damage(table, damage, table.roll(damage.dice, 6, "Damage"), modifier)
    if grazes:
        divisor = 2**grazes
        table.say("Grazing wound: {} ÷ {} = {}", basic, divisor, basic // divisor)
        basic = at_least_minimum(table, basic // divisor, damage)
    return injury_from(table, basic, damage, dr)
