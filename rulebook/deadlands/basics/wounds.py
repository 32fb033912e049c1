"""What armor does to a hit, and the wounds that it leaves."""

from typing import NamedTuple

from rulebook.deadlands.basics.locations import AREAS, Area, Location, locate
from rulebook.deadlands.basics.trait_rolls import best_die
from rulebook.deadlands.limits import Armor, Count, Size
from rulebook.deadlands.notation import SMALLEST_DIE, Pool
from rulebook.engine import Table, Term, fill, rule, step
from rulebook.engine.rolling.calls import Call

VITAL = ("head", "guts")
LEVELS = ("Unhurt", "Light", "Heavy", "Serious", "Critical", "Maimed")
MAIMED = LEVELS.index("Maimed")
HUMAN = 6


class Armored(NamedTuple):
    """What is left of an attack: its dice, if any, and points to take off their total."""

    dice: Pool | None
    subtract: int = 0

    def __str__(self) -> str:
        if self.dice is None:
            return "no damage"
        return f"{self.dice}, less {self.subtract}" if self.subtract else str(self.dice)


class Wounds(NamedTuple):
    """Wounds in each area, up to Maimed."""

    head: int
    guts: int
    left_arm: int
    right_arm: int
    left_leg: int
    right_leg: int

    @property
    def dead(self) -> bool:
        return self.head >= MAIMED or self.guts >= MAIMED

    def __str__(self) -> str:
        hurt = [f"{area.replace('-', ' ')} {n} ({LEVELS[n]})" for area, n in zip(AREAS, self, strict=True) if n]
        return (", ".join(hurt) or "no wounds") + ("; dead" if self.dead else "")


UNHURT = Wounds(*[0] * len(AREAS))


class Hit(NamedTuple):
    area: Area
    damage: int
    wounds: int
    level: str
    dead: bool

    def __str__(self) -> str:
        area, dead = self.area.replace("-", " "), "; dead" * self.dead
        if not self.wounds:
            return f"no new wound to the {area}{dead}"
        return fill("{:wound|wounds} to the {}, now {}{}", self.wounds, area, self.level, dead)


@rule
def hit(
    table: Table,
    damage: Pool,
    strength: Pool | None = None,
    av: Armor = 0,
    ap: Count = 0,
    *,
    size: Size = HUMAN,
    area: Area | None = None,
    earlier: Count = 0,
) -> Hit:
    """Resolve a hit: location, armor, damage and wounds.

    Args:
        damage: Weapon's damage, such as 3d6. Leave out any STR, which goes under Strength.
        strength: Strength, in hand-to-hand
        av: Armor (AV). Light armor is negative.
        ap: Armor piercing (AP)
        size: Target's Size
        area: Area, if the shot was called
        earlier: Wounds already in that area

    Dice: a `#!value LOCATION_DIE` for location, unless it was called; Strength, in hand-to-hand; the damage dice.
    """
    location = locate(table, area)
    attack = with_bonus_dice(table, armor(table, damage, av, ap), location)
    total = roll_damage(table, attack, (_might(table, strength) if strength else 0, "Strength"))
    wounds = wounds_from(table, total, size)
    level = min(table.add("Wounds there", (wounds, "new"), (earlier, "earlier")), MAIMED)
    return Hit(location.area, total, wounds, LEVELS[level], dead=location.area in VITAL and level == MAIMED)


@rule
def armor(table: Table, damage: Pool, av: Armor, ap: Count = 0, *, light_resists_ap: bool = False) -> Armored:
    """Find what armor leaves of an attack's dice.

    Args:
        damage: Damage, such as 4d8
        av: Armor (AV), such as 1. Light armor is negative.
        ap: Armor piercing (AP)
        light_resists_ap: Light armor still counts against AP
    """
    left = Armored(damage, -av) if av < 0 and light_resists_ap else through_armor(damage, av, ap)
    if av:
        table.say("{}{} against AV {}: {}", damage, f" AP {ap}" if ap else "", av, left)
    if av < 0 and not left.subtract:
        table.add_on(", as any AP ignores light armor")
    elif av - ap > damage.type_above_d4:
        table.add_on(", as each point past {} removes a die", SMALLEST_DIE)
    return left


def through_armor(damage: Pool, av: int, ap: int) -> Armored:
    if av < 0:
        return Armored(damage, subtract=0 if ap else -av)
    points = max(av - ap, 0)
    dice = damage.dice - max(points - damage.type_above_d4, 0)
    return Armored(damage.lowered(points)._replace(dice=dice) if dice > 0 else None)


def with_bonus_dice(table: Table, attack: Armored, location: Location) -> Armored:
    if attack.dice is None or not location.bonus_dice:
        return attack
    dice = attack.dice._replace(dice=attack.dice.dice + location.bonus_dice)
    table.say("{:more die|more dice} for the {}: {}", location.bonus_dice, location.name, dice)
    return attack._replace(dice=dice)


def _might(table: Table, strength: Pool) -> int:
    best, _ = best_die(table, "Strength", strength)
    return table.add("Strength", (best, ""), (strength.bonus, ""))


def roll_damage(table: Table, attack: Armored, *extras: Term) -> int:
    dice, bonus = 0, 0
    if attack.dice is not None:
        dice, bonus = table.sum_acing(attack.dice.dice, attack.dice.sides, "Damage"), attack.dice.bonus
    return add_damage(table, dice, (bonus, ""), *extras, (-attack.subtract, "armor"))


def add_damage(table: Table, rolled: int, *terms: Term) -> int:
    total = table.add("Damage", (rolled, ""), *terms)
    if total < 0:
        table.add_on(", which counts as none")
        return 0
    return total


def wounds_from(table: Table, damage: int, size: int) -> int:
    wounds = damage // size
    table.say("{} damage ÷ Size {}: {:wound|wounds}", damage, size, wounds)
    return wounds


@step
def wounds_of(table: Table, attack: Armored, size: int) -> int:
    """One roll of damage, counted no further than Maimed."""
    return min(wounds_from(table, roll_damage(table, attack), size), MAIMED)


def suffer(table: Table, wounding: Call[tuple[Area, int]], times: int, name: str = "") -> Wounds:
    """Take several hits of one kind. Wounds add up in each area."""
    return Wounds(*table.tally(wounding, times, AREAS, MAIMED, name).values())
