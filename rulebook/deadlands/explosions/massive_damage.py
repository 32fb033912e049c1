"""Explosions and falls, which wound several locations at once."""

from fractions import Fraction
from typing import NamedTuple

from rulebook.deadlands.basics import wounds
from rulebook.deadlands.basics.wounds import HUMAN, MAIMED, UNHURT, Area, Armored, Wounds
from rulebook.deadlands.explosions.blast import blast, rings
from rulebook.deadlands.explosions.hit_the_dirt import hit_the_dirt
from rulebook.deadlands.explosions.victims import Suit, Victim, Victims
from rulebook.deadlands.limits import Armor, Count, Distance, Reach, Size
from rulebook.deadlands.notation import Pool
from rulebook.engine import RulebookError, Ruling, Table, fill, rule, step
from rulebook.engine.working import Rings

DAMAGE_ROLLS = Ruling(
    "blast-damage-rolls",
    "Is massive damage rolled again for each location?",
    {"per-location": "Yes, against that location's armor", "once": "No: one total, against torso armor, for all"},
    reason="The rule does not say. Armor changes the dice, so it can work “as usual” only if each location rolls.",
)
BONUS_DICE = Ruling(
    "blast-bonus-dice",
    "Do the gizzards and the noggin add their dice to massive damage?",
    {"no": "No", "yes": "Yes, rolled for each such location"},
    reason="The rule gives every location the same full damage, and mentions no extra.",
)


class Massive(NamedTuple):
    dice: Pool | None
    locations: int
    wounds: Wounds

    @property
    def dead(self) -> bool:
        return self.wounds.dead

    def __str__(self) -> str:
        return fill("{} to {:location|locations}: {}", *self) if self.locations else "unharmed"


class Casualty(NamedTuple):
    name: str
    harm: Massive
    chance_of_dying: Fraction

    @property
    def dead(self) -> bool:
        return self.harm.dead


class Grenade(NamedTuple):
    victims: tuple[Casualty, ...]
    deaths: int

    def __str__(self) -> str:
        return "; ".join(f"{victim.name}: {victim.harm.wounds}".replace("; dead", ", dead") for victim in self.victims)


@rule
def grenade(
    table: Table, damage: Pool, radius: Reach, victims: Victims, *, ap: Count = 0, quickness: Pool | None = None
) -> Grenade:
    """Resolve one explosion against everyone near it.

    Args:
        damage: Damage, such as 4d10
        radius: Burst Radius in yards, such as 5
        victims: Victims. One a line: a name and yards, then any of av 1, head 1, guts 2, arms 1, legs 1, size 8,
            dive, dodge 3d8.
        ap: Armor piercing (AP)
        quickness: Attacker's Quickness. Give it only for something faster than a hand grenade.

    Dice: victim by victim: any contest to dive; 1d6 for locations; then for each, a d20 and damage.
    """
    if not victims:
        raise RulebookError("name at least one, such as Ash 3.", "victims")
    for victim in victims:
        if victim.dives and quickness and not victim.dodge:
            raise RulebookError(f"{victim.name} dives from something fast, so add dice, such as dodge 3d8.", "victims")
    table.show(Rings.of(rings(damage, radius), [(victim.name, victim.distance) for victim in victims]))
    return Grenade(*table.each([_casualty.given(damage, radius, ap, quickness, victim) for victim in victims], "dead"))


@rule
def explosion(
    table: Table,
    damage: Pool,
    radius: Reach,
    distance: Distance,
    av: Armor = 0,
    *,
    ap: Count = 0,
    size: Size = HUMAN,
    head_av: Armor | None = None,
    guts_av: Armor | None = None,
    arms_av: Armor | None = None,
    legs_av: Armor | None = None,
) -> Massive:
    """Resolve an explosion against one victim.

    Args:
        damage: Damage, such as 4d10
        radius: Burst Radius in yards, such as 5
        distance: Yards from the blast, such as 7
        av: Armor (AV), all over
        ap: Armor piercing (AP)
        size: Size
        head_av: AV on the head
        guts_av: AV on the guts
        arms_av: AV on the arms
        legs_av: AV on the legs

    Dice: 1d6 for locations; then for each, a d20 and damage. Damage that is rolled once comes after the 1d6.
    """
    suit = Suit.of(av, head_av, guts_av, arms_av, legs_av)
    return _massive(table, *blast(table, damage, radius, distance), suit, ap, size)


@rule
def fall(table: Table, damage: Pool, av: Armor = 0, *, size: Size = HUMAN) -> Massive:
    """Resolve a fall, or any other massive damage that has no Burst Radius.

    Args:
        damage: Damage, such as 3d6
        av: Armor (AV), all over
        size: Size

    Dice: as for an explosion.
    """
    return _massive(table, damage, 0, Suit(av, av, av, av), 0, size)


@step
def _casualty(table: Table, damage: Pool, radius: int, ap: int, quickness: Pool | None, victim: Victim) -> Casualty:
    caught = _caught.given(damage, radius, ap, quickness, victim._replace(name=""))
    chance = table.odds(caught, "dead").chance()
    table.heading("{}, at {:yard|yards}: {} to die", victim.name, victim.distance, chance)
    return Casualty(victim.name, caught.play(table), chance)


@step
def _caught(table: Table, damage: Pool, radius: int, ap: int, quickness: Pool | None, victim: Victim) -> Massive:
    distance = victim.distance
    if victim.dives:
        distance = hit_the_dirt(table, distance, quickness, victim.dodge).distance
    return _massive(table, *blast(table, damage, radius, distance), victim.suit, ap, victim.size)


def _massive(table: Table, dice: Pool | None, fewer_locations: int, suit: Suit, ap: int, size: int) -> Massive:
    if dice is None:
        return Massive(None, 0, UNHURT)
    once = table.ruling(DAMAGE_ROLLS) == "once"
    if wounds.through_armor(dice, suit.guts if once else min(suit), ap).dice is None:
        table.say("Armor stops all of {}", dice)
        return Massive(dice, 0, UNHURT)
    locations = max(table.roll(1, 6, "Locations") - fewer_locations, 0)
    if fewer_locations:
        table.add_on(", less {} for distance, leaves {}", fewer_locations, locations)
    if not locations:
        return Massive(dice, 0, UNHURT)
    bonus = table.ruling(BONUS_DICE) == "yes"
    if once:
        attack = wounds.armor(table, dice, suit.guts, ap)
        total = wounds.roll_damage(table, attack._replace(subtract=0))  # Light armor comes off after any bonus dice.
        wounding = _share.given(total, attack, size, bonus)
    else:
        wounding = _wound.given(dice, suit, ap, size, bonus)
    return Massive(dice, locations, wounds.suffer(table, wounding, locations))


@step
def _wound(table: Table, dice: Pool, suit: Suit, ap: int, size: int, bonus: bool) -> tuple[Area, int]:
    location = wounds.locate(table)
    attack = wounds.armor(table, dice, suit.at(location.area), ap)
    return location.area, wounds.wounds_of(table, wounds.with_bonus_dice(attack, location) if bonus else attack, size)


@step
def _share(table: Table, total: int, attack: Armored, size: int, bonus: bool) -> tuple[Area, int]:
    location = wounds.locate(table)
    extra = 0
    if bonus and location.bonus_dice and attack.dice:
        extra = table.sum_acing(location.bonus_dice, attack.dice.sides, "Bonus dice")
    total = table.add("Damage", (total, ""), (extra, location.name), (-attack.subtract, "armor"))
    return location.area, min(MAIMED, wounds.wounds_from(table, max(total, 0), size))
