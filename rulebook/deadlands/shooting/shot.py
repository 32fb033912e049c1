"""One action's fire, from range to wounds."""

from typing import Annotated, Literal, NamedTuple

from rulebook.deadlands.basics import wounds
from rulebook.deadlands.basics.locations import Area, locate
from rulebook.deadlands.basics.trait_rolls import FAIR
from rulebook.deadlands.basics.wounds import HUMAN, UNHURT, Wounds
from rulebook.deadlands.limits import HIGHEST_TN, TN, Armor, Bursts, Count, Modifier, RateOfFire, Reach, Size, Yards
from rulebook.deadlands.notation import Pool
from rulebook.deadlands.shooting.bipods_and_recoil import BOOK_RECOIL, BURST, Support, recoil, supported_range
from rulebook.deadlands.shooting.double_tap import ROUNDS, double_tap_penalty, fire_rounds
from rulebook.deadlands.shooting.drawing_a_bead import Bonus, aim
from rulebook.deadlands.shooting.hip_shooting import hip_penalty, running_penalty
from rulebook.deadlands.shooting.rate_of_fire import ROF, WEAPON_NAMES, Weapon, is_automatic
from rulebook.engine import Labels, NeededFor, RulebookError, Sum, Table, Term, fill, rule, step

Fire = Annotated[Literal["single", "double-tap", "bursts"], Labels({"single": "single shot"})]
Terms = tuple[Term, ...]

ROUNDS_A_ROLL = {"single": 1, "double-tap": ROUNDS, "bursts": BURST}
TN_PER_INCREMENT = 1
CALLED_SHOT = {"guts": -2, "head": -6}
CALLED_LIMB = -4
NO_MODIFIER = (0, "")


class Shot(NamedTuple):
    tn: int
    hits: int
    wounds: Wounds

    @property
    def dead(self) -> bool:
        return self.wounds.dead

    def __str__(self) -> str:
        if not self.hits:
            return "a miss"
        return fill("{:hit|hits}{}", self.hits, f": {self.wounds}" if any(self.wounds) else "")


@rule
def shot(
    table: Table,
    pool: Pool,
    weapon: Weapon,
    distance: Yards,
    range: Reach,
    fire: Fire = "single",
    bursts: Bursts = 1,
    bead: Bonus = 0,
    damage: Annotated[Pool | None, NeededFor({"dead", *Wounds._fields})] = None,
    hip: bool = False,
    running: bool = False,
    *,
    modifier: Modifier = 0,
    support: Support = "none",
    called: Area | None = None,
    dodge: TN | None = None,
    av: Armor = 0,
    ap: Count = 0,
    size: Size = HUMAN,
    rof: RateOfFire | None = None,
    optics: Count = 0,
    unbraced_recoil: Count = BOOK_RECOIL,
    sniper: bool = False,
    high_recoil: bool = False,
) -> Shot:
    """Resolve an action's fire, with every modifier named.

    Args:
        pool: Shootin', such as 4d10
        weapon: Weapon, such as semiautomatic
        distance: Yards to the target, such as 15
        range: Range increment, such as 10
        fire: Fire
        bursts: Bursts
        bead: Bead bonus. It is `#!value BEAD_PER_ACTION:+` for each action spent aiming.
        damage: Damage, such as 3d6. Leave it blank to stop at the hits.
        hip: From the hip
        running: Running
        modifier: Other modifiers
        support: Support
        called: Called shot
        dodge: Target's Dodge roll
        av: Target's armor (AV)
        ap: Armor piercing (AP)
        size: Target's Size
        rof: ROF. It limits the bursts.
        optics: Bonus from sights. Take it from the gear's own entry.
        unbraced_recoil: Recoil per burst with no support
        sniper: Sniper rifle
        high_recoil: High recoil

    Dice: Shootin', rolled again for each burst; then for each hit, a `#!value LOCATION_DIE` for location unless it was
    called, and damage.
    """
    _check_fire(weapon, fire, bursts)
    in_bursts = fire == "bursts"
    tn = _target_number(table, distance, supported_range(table, weapon, range, support, sniper), dodge)

    aimed = aim(table, bead, optics, hip=hip, bursts=in_bursts, support=support)
    on_every_roll = (
        double_tap_penalty(high_recoil) if fire == "double-tap" else NO_MODIFIER,
        hip_penalty(support) if hip else NO_MODIFIER,
        (CALLED_SHOT.get(called, CALLED_LIMB), "called shot") if called else NO_MODIFIER,
        running_penalty(table, running),
        (modifier, "modifier"),
    )
    kicks = recoil(table, bursts, support, rof if in_bursts else None, unbraced_recoil=unbraced_recoil).penalties
    hits = _roll_to_hit(table, pool, tn, fire, aimed, on_every_roll, kicks)

    harm = wounds.suffer(table, _wound.given(damage, av, ap, size, called), hits, "Hit") if damage else UNHURT
    return Shot(tn, hits, harm)


def _check_fire(weapon: str, fire: Fire, bursts: int) -> None:
    advice = f"Choose another way to fire this {WEAPON_NAMES[weapon]}."
    if fire == "double-tap" and ROF[weapon] != ROUNDS:
        raise RulebookError(f"only an ROF {ROUNDS} weapon can double tap. {advice}", "fire")
    if fire == "bursts" and not is_automatic(weapon):
        raise RulebookError(f"only an automatic or a machine gun fires bursts. {advice}", "fire")
    if fire != "bursts" and bursts > 1:
        raise RulebookError(f"{bursts} bursts need Fire set to bursts. Set that, or leave this out.", "bursts")


def _target_number(table: Table, distance: int, increment: int, dodge: int | None) -> int:
    increments = distance // increment
    for_range = Sum(FAIR, ((increments * TN_PER_INCREMENT, ""),))
    tn = for_range.total
    if tn > HIGHEST_TN:
        raise RulebookError(f"that is TN {tn}, and the limit is {HIGHEST_TN}. Check the range.", "distance")
    table.say("{:yard|yards} is {:full range increment|full range increments}", distance, increments)
    table.add_on(" of {}, so the TN is {}", increment, for_range)
    if dodge is not None:
        tn = max(tn, dodge)
        table.say("The target's Dodge roll was {}, and the higher number counts: TN {}", dodge, tn)
    return tn


def _roll_to_hit(
    table: Table, pool: Pool, tn: int, fire: Fire, aimed: Terms, on_every_roll: Terms, kicks: tuple[int, ...]
) -> int:
    """A roll for each kick of recoil, of which only bursts have more than one. Aim helps only the first."""
    rolls = []
    for number, kick in enumerate(kicks, 1):
        modifiers = (*(aimed if number == 1 else ()), *on_every_roll, (kick, "recoil"))
        rolls.append(fire_rounds.given("Shootin'", pool, tn, ROUNDS_A_ROLL[fire], modifiers))
    _, hits = table.each(rolls, "hits", "Burst")
    return hits


@step
def _wound(table: Table, damage: Pool, av: int, ap: int, size: int, called: Area | None) -> tuple[Area, int]:
    location = locate(table, called)
    attack = wounds.with_bonus_dice(table, wounds.armor(table, damage, av, ap), location)
    return location.area, wounds.wounds_of(table, attack, size)
