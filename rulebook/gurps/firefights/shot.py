"""One gunshot or burst, from skill to injury."""

from typing import NamedTuple

from rulebook.engine import Table, fill, rule, step
from rulebook.gurps.basics.damage import Harm, basic_damage, injury_from, multiplied
from rulebook.gurps.basics.success_rolls import attempt, roll_against
from rulebook.gurps.criticals.critical_defense import critical_defense
from rulebook.gurps.criticals.extreme_criticals import EFFECTS, NOTHING_EXTRA, Effect, table_row
from rulebook.gurps.firefights.flinch import Choice, Cover, flinch
from rulebook.gurps.firefights.ranged_dodge import Facing, Vision, ranged_dodge
from rulebook.gurps.firefights.rapid_fire import hits_from, rapid_fire_bonus
from rulebook.gurps.limits import Attribute, Points, Recoil, Shots, Skill
from rulebook.gurps.notation import Damage


class Shot(NamedTuple):
    hits: int
    critical_hit: bool
    critical_miss: bool
    injury: int | None

    def __str__(self) -> str:
        if not self.hits:
            return "a critical miss" if self.critical_miss else "no hits"
        injury = "" if self.injury is None else fill(", {} injury", self.injury)
        return fill("{:hit|hits}{}{}", self.hits, ", critical" if self.critical_hit else "", injury)


class Target(NamedTuple):
    """A Dodge score, if there is one, and its modifier, if a defense is allowed."""

    dodge: int | None
    modifier: int | None
    luck: bool


class Landed(NamedTuple):
    hits: int
    effect: Effect | None = None
    critical_miss: bool = False


@rule
def shot(
    table: Table,
    skill: Skill,
    shots: Shots = 1,
    recoil: Recoil = 1,
    dodge: Skill | None = None,
    damage: Damage | None = None,
    dr: Points = 0,
    *,
    facing: Facing = "front",
    vision: Vision = "normal",
    target_ignores: bool = False,
    target_luck: bool = False,
    will: Attribute | None = None,
    choice: Choice = "play-safe",
    cover: Cover = "none",
    combat_reflexes: bool = False,
    gunslinger: bool = False,
) -> Shot:
    """Resolve one gunshot or burst.

    Args:
        skill: Skill, such as 13. Count range, aim and the like, but not rapid fire.
        shots: Shots fired, such as 3
        recoil: Recoil, such as 2
        dodge: Target's Dodge, such as 9. Before the firearm penalty; leave it blank for no defense.
        damage: Damage, such as 2d+2 pi. Leave it blank to stop at the hits.
        dr: Target's DR
        facing: Shot from the target's
        vision: Target's vision
        target_ignores: The target is ignoring the bullets
        target_luck: The target uses Luck against a critical hit
        will: Your Will, if you are under fire
        choice: Your choice under fire
        cover: Your cover
        combat_reflexes: You have Combat Reflexes
        gunslinger: You are a Gunslinger

    Dice: Will, if you ignore incoming fire; the attack; the defense; a critical table; damage, hit by hit.
    """
    penalty = 0 if will is None else flinch(table, will, choice, cover, combat_reflexes, gunslinger=gunslinger).penalty
    bonus = rapid_fire_bonus(table, shots).bonus if shots > 1 else 0
    skill = table.add("Skill", (skill, ""), (bonus, "rapid fire"), (penalty, "flinch"))
    defends = dodge is not None and not target_ignores
    modifier = ranged_dodge(table, "firearm", facing, vision).modifier if defends else None
    hits, effect, critical_miss = _fire(table, skill, shots, recoil, Target(dodge, modifier, target_luck))
    injury = None
    if damage is not None:
        effects = [effect if hit == 0 and effect else NOTHING_EXTRA for hit in range(hits)]
        _, injury = table.each([_wound.given(damage, dr, effect) for effect in effects], "injury")
    return Shot(hits, effect is not None, critical_miss, injury)


@step
def _fire(table: Table, skill: int, shots: int, recoil: int, target: Target) -> Landed:
    attack = attempt(table, "Attack", skill, ranged=True)
    if not attack.success:
        if attack.critical:
            table.say("Read row {} of the Critical Miss table", table_row(table, attack))
        return Landed(hits=0, critical_miss=attack.critical)
    hits = hits_from(table, attack.made_by, recoil, shots)
    if not attack.critical:
        return Landed(hits - _dodged(table, hits, target))
    if _negates(table, target):
        return Landed(hits=0)
    row = table_row(table, attack)
    table.say("Critical Hit row {}, on the first hit: {}", row, EFFECTS[row])
    return Landed(hits, EFFECTS[row])


def _dodged(table: Table, hits: int, target: Target) -> int:
    if target.dodge is None or target.modifier is None:
        return 0
    roll = roll_against(table, "Dodge", table.add("Dodge", (target.dodge, ""), (target.modifier, "")))
    if not roll.success:
        return 0
    dodged = hits if roll.critical else min(1 + roll.made_by, hits)
    table.say("{:hit|hits} dodged", dodged)
    return dodged


@step
def _negates(table: Table, target: Target) -> bool:
    if target.dodge is None or target.modifier is None:
        return critical_defense(table, target.dodge, target.luck, defenseless=True).negated
    return critical_defense(table, target.dodge + target.modifier, target.luck).negated


@step
def _wound(table: Table, damage: Damage, dr: int, effect: Effect) -> Harm:
    dice = damage.dice * 6 if effect.maximum else table.roll(damage.dice, 6, "Damage")
    basic = multiplied(table, basic_damage(table, damage, dice), effect.multiplier)
    return Harm(basic, injury_from(table, basic, damage, dr // effect.dr_divisor))
