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


class Contact(NamedTuple):
    grazes: int
    damage_modifier: int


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
    if option != "normal":
        table.say("Maneuver {}: {}", option, OPTIONS[option])
    contact = _contact(table, skill, defense, OPTIONS[option])
    if contact is None:
        return Blow(hit=False)
    return Blow(True, contact.grazes, _injury(table, damage, dr, contact))


@step
def _contact(table: Table, skill: int, defense: int | None, trade: Trade) -> Contact | None:
    attack = attempt(table, "Attack", table.add("Skill", (skill, ""), (trade.skill, "maneuver")))
    if not attack.success:
        return None
    grazes = int(attack.margin == GRAZING_MARGIN and not attack.critical)
    if attack.critical or defense is None:
        return Contact(grazes, against_no_defense(table, trade).damage)
    defense = table.add("Defense", (defense, ""), (trade.foe_defense, "maneuver"))
    defended, nearly = _defend(table, defense)
    return None if defended else Contact(grazes + nearly, trade.damage)


@step
def _defend(table: Table, defense: int) -> tuple[bool, bool]:
    """Whether the defense succeeds, and whether it fails narrowly enough for a graze."""
    roll = roll_against(table, "Defense", defense)
    return roll.success, roll.margin == -GRAZING_MARGIN and roll.total not in FUMBLES


@step
def _injury(table: Table, damage: Damage, dr: int, contact: Contact) -> int:
    basic = basic_damage(table, damage, table.roll(damage.dice, 6, "Damage"), contact.damage_modifier)
    if contact.grazes:
        divisor = 2**contact.grazes
        table.say("Grazing wound: {} ÷ {} = {}", basic, divisor, basic // divisor)
        basic = at_least_minimum(table, basic // divisor, damage)
    return injury_from(table, basic, damage, dr)
