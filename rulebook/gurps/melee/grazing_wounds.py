"""Grazing wounds, and one melee blow from maneuver to injury."""

from typing import Annotated, NamedTuple

from rulebook.engine import Labels, OneOf, Table, fill, rule, step
from rulebook.gurps.basics.damage import at_least_minimum, basic_damage, divided, injury_from
from rulebook.gurps.basics.success_rolls import SIDES, SURE_FAILURE, attempt, roll_against
from rulebook.gurps.limits import Points, Skill
from rulebook.gurps.melee.all_out_attack import ALL_OUT
from rulebook.gurps.melee.cautious_attack import CAUTIOUS, against_no_defense
from rulebook.gurps.melee.committed_attack import COMMITTED, Trade
from rulebook.gurps.notation import Damage

GRAZING_MARGIN = 1
GRAZE_DIVISOR = 2

_TRADES = [
    (f"{maneuver.name.lower()}-{name}", maneuver.name, trade)
    for maneuver in (CAUTIOUS, COMMITTED, ALL_OUT)
    for name, trade in maneuver.options.items()
]
OPTIONS = {"normal": Trade()} | {option: trade for option, _, trade in _TRADES}
OPTION_WORDS = {"normal": "Plain attack"} | {option: f"{maneuver} ({trade})" for option, maneuver, trade in _TRADES}
Option = Annotated[str, OneOf(OPTIONS), Labels(OPTION_WORDS)]


class Blow(NamedTuple):
    hit: bool
    grazes: int = 0
    injury: int = 0

    def __str__(self) -> str:
        kind = fill("a graze, for {:part} of the damage", GRAZE_DIVISOR**self.grazes) if self.grazes else "a solid hit"
        return fill("{}: {} injury", kind, self.injury) if self.hit else "no hit"


NO_HIT = Blow(hit=False)


@rule
def melee_attack(
    table: Table, skill: Skill, damage: Damage, defense: Skill | None = None, dr: Points = 0, option: Option = "normal"
) -> Blow:
    """Resolve a blow, with its maneuver and any graze.

    Args:
        skill: Skill, such as 12
        damage: Damage, such as 2d+1 cut
        defense: Foe's defense, such as 9. Add passive defense; leave it blank for no defense.
        dr: Foe's DR, such as 1
        option: Maneuver

    Dice: the attack; the defense, if it is allowed; damage, if the blow lands.
    """
    trade = OPTIONS[option]
    if option != "normal":
        table.say("Maneuver: {}", OPTION_WORDS[option])
    attack = _attack(table, table.add("Skill", (skill, ""), (trade.skill, "maneuver")))
    if attack == "miss":
        return NO_HIT
    if attack == "critical" or defense is None:
        table.say("A critical hit allows no defense" if attack == "critical" else "The foe has no defense")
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
    if roll.critical:
        return "critical"
    if roll.margin != GRAZING_MARGIN:
        return "clean"
    table.say("An attack that succeeds by exactly {} only grazes", GRAZING_MARGIN)
    return "narrow"


@step
def _defend(table: Table, defense: int) -> str:
    roll = roll_against(table, "Defense", defense)
    if roll.success:
        return "stopped"
    if roll.margin != -GRAZING_MARGIN:
        return "open"
    if roll.total is not None and roll.total >= SURE_FAILURE:
        table.say("A defense roll of {} or more is a fumble, which never makes a graze", SURE_FAILURE)
        return "open"
    table.say("A defense that fails by exactly {} turns the blow into a graze", GRAZING_MARGIN)
    return "narrow"


@step
def _injury(table: Table, damage: Damage, dr: int, modifier: int, grazes: int) -> int:
    basic = basic_damage(table, damage, table.roll(damage.dice, SIDES, "Damage"), modifier)
    basic = divided(table, "Both rolls graze" if grazes > 1 else "Graze", basic, GRAZE_DIVISOR**grazes)
    return injury_from(table, at_least_minimum(table, basic, damage), damage, dr)
