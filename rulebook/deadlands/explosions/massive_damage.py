"""Explosions and falls, which wound several locations at once."""

from rulebook.deadlands.basics import wounds
from rulebook.deadlands.basics.locations import Area, locate
from rulebook.deadlands.basics.wounds import HUMAN, MAIMED, UNHURT, Armored
from rulebook.deadlands.explosions.blast import STRIKE_DICE, STRIKE_SIDES, blast, rings
from rulebook.deadlands.explosions.casualties import Casualty, Grenade, Massive
from rulebook.deadlands.explosions.hit_the_dirt import hit_the_dirt
from rulebook.deadlands.explosions.victims import Suit, Victim, Victims
from rulebook.deadlands.limits import Armor, Count, Distance, Reach, Size
from rulebook.deadlands.notation import Pool
from rulebook.engine import RulebookError, Ruling, Table, rule, step
from rulebook.engine.working import Rings

DAMAGE_ROLLS = Ruling(
    "blast-damage-rolls",
    "Is massive damage rolled again for each location?",
    {
        "per-location": "Yes, against that location's armor",
        "once": "No: a single roll, against the armor on the guts, counts for all",
    },
    reason="The house rule does not say. Armor changes the dice, so it works as usual only if each location rolls.",
)
BONUS_DICE = Ruling(
    "blast-bonus-dice",
    "Do the gizzards and the noggin add their dice to massive damage?",
    {"no": "No", "yes": "Yes, rolled for each such location"},
    reason="The house rule gives every location the same full damage, and mentions no extra.",
)


@rule
def grenade(
    table: Table, damage: Pool, radius: Reach, victims: Victims, *, ap: Count = 0, quickness: Pool | None = None
) -> Grenade:
    """Resolve an explosion against everyone near it.

    Args:
        damage: Damage, such as 4d10
        radius: Burst Radius in yards, such as 5
        victims: Victims. Give each a line, with a name and yards from the blast. Then add any armor
            (`#!aside av 1` all over, or `#!aside head 1, guts 2, arms 1, legs 1`), `#!aside size 8`, dive, or
            `#!aside dodge 3d8` to dive from something fast.
        ap: Armor piercing (AP)
        quickness: Attacker's Quickness. Give it only for something faster than a hand grenade.

    Dice: victim by victim: any contest to dive, and then as for an explosion.
    """
    if not victims:
        raise RulebookError("name someone, such as Ash 3.", "victims")  # aside
    for victim in victims:
        if victim.dives and quickness and not victim.dodge:
            problem = f"{victim.name} dives from something fast, so add dice, such as dodge 3d8."  # aside
            raise RulebookError(problem, "victims")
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
    """Resolve an explosion against a single victim.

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

    Dice: `#!value STRIKES` for how many locations; then for each, a `#!value LOCATION_DIE` and damage. If a single
    damage roll counts for all, it comes before the first `#!value LOCATION_DIE`.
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
    table.heading("{}, at {:yard|yards}: {} chance of dying", victim.name, victim.distance, chance)
    return Casualty(victim.name, caught.play(table), chance)


@step
def _caught(table: Table, damage: Pool, radius: int, ap: int, quickness: Pool | None, victim: Victim) -> Massive:
    distance = victim.distance
    if victim.dives:
        distance = hit_the_dirt(table, distance, quickness, victim.dodge).distance
    return _massive(table, *blast(table, damage, radius, distance), victim.suit, ap, victim.size)


def _massive(table: Table, dice: Pool | None, fewer_locations: int, suit: Suit, ap: int, size: int) -> Massive:
    """The rule itself: count the locations, and do the full damage to each."""
    if dice is None:
        return Massive(None, 0, UNHURT)
    rolled_once = table.ruling(DAMAGE_ROLLS) == "once"
    weakest_armor = suit.guts if rolled_once else min(suit)
    if wounds.through_armor(dice, weakest_armor, ap).dice is None:
        table.say("Armor stops all of {}, so no locations are rolled", dice)
        return Massive(dice, 0, UNHURT)
    locations = _locations_struck(table, fewer_locations)
    if not locations:
        return Massive(dice, 0, UNHURT)
    bonus = table.ruling(BONUS_DICE) == "yes"
    if rolled_once:
        table.say("A single damage roll, against the armor on the guts, counts at every location")
        attack = wounds.armor(table, dice, suit.guts, ap)
        total = wounds.roll_damage(table, attack._replace(subtract=0))  # Light armor comes off after any bonus dice.
        strike = _strike_with_shared_roll.given(total, attack, size, bonus)
    else:
        strike = _strike_with_own_roll.given(dice, suit, ap, size, bonus)
    return Massive(dice, locations, wounds.suffer(table, strike, locations))


def _locations_struck(table: Table, fewer: int) -> int:
    locations = max(table.roll(STRIKE_DICE, STRIKE_SIDES, "Locations struck") - fewer, 0)
    if fewer:
        table.add_on(", less {} for distance, leaves {}", fewer, locations)
    return locations


@step
def _strike_with_own_roll(table: Table, dice: Pool, suit: Suit, ap: int, size: int, bonus: bool) -> tuple[Area, int]:
    location = locate(table)
    attack = wounds.armor(table, dice, suit.at(location.area), ap)
    if bonus:
        attack = wounds.with_bonus_dice(table, attack, location)
    return location.area, wounds.wounds_of(table, attack, size)


@step
def _strike_with_shared_roll(table: Table, total: int, attack: Armored, size: int, bonus: bool) -> tuple[Area, int]:
    location = locate(table)
    extra = 0
    if bonus and location.bonus_dice and attack.dice:
        extra = table.sum_acing(location.bonus_dice, attack.dice.sides, "Extra dice")
    damage = wounds.add_damage(table, total, (extra, location.name), (-attack.subtract, "armor"))
    return location.area, min(MAIMED, wounds.wounds_from(table, damage, size))
