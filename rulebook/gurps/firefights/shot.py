"""One gunshot or burst, from skill to injury."""

from typing import NamedTuple

from rulebook.engine import RulebookError, Table, fill, rule, step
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


class Fired(NamedTuple):
    """Hits before any defense, and the natural roll if it was critical."""

    hits: int
    critical: int | None


class Defense(NamedTuple):
    dodge: int | None
    facing: Facing
    vision: Vision
    ignores: bool

    def score(self, table: Table) -> int | None:
        """The Dodge to roll against, if a defense is allowed."""
        if self.dodge is None or self.ignores:
            return None
        modifier = ranged_dodge(table, "firearm", self.facing, self.vision).modifier
        return None if modifier is None else table.add("Dodge", (self.dodge, ""), (modifier, ""))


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
    if will is None and (choice, cover) != ("play-safe", "none"):
        raise RulebookError("it is needed when you are under fire. Give your Will, such as 11.", "will")
    penalty = 0 if will is None else flinch(table, will, choice, cover, combat_reflexes, gunslinger=gunslinger).penalty
    bonus = rapid_fire_bonus(table, shots).bonus if shots > 1 else 0
    skill = table.add("Skill", (skill, ""), (bonus, "rapid fire"), (penalty, "flinch"))
    hits, critical = _fire(table, skill, shots, recoil)
    no_injury = None if damage is None else 0
    if not hits:
        if critical:
            _name_the_row(table, critical, hit=False)
        return Shot(0, critical_hit=False, critical_miss=bool(critical), injury=no_injury)

    defense, effect = Defense(dodge, facing, vision, target_ignores), NOTHING_EXTRA
    if not critical:
        hits = _after_dodge(table, hits, defense)
    elif _negates(table, defense, target_luck):
        return Shot(0, critical_hit=False, critical_miss=False, injury=no_injury)
    elif damage is None:
        _name_the_row(table, critical, hit=True)
    else:
        effect = _effect(table, critical)
    injury = None if damage is None else _injury(table, hits, damage, dr, effect)
    return Shot(hits, critical_hit=bool(critical), critical_miss=False, injury=injury)


@step
def _fire(table: Table, skill: int, shots: int, recoil: int) -> Fired:
    attack = attempt(table, "Attack", skill, ranged=True)
    hits = hits_from(table, attack.made_by, recoil, shots) if attack.success else 0
    return Fired(hits, attack.total if attack.critical else None)


@step
def _after_dodge(table: Table, hits: int, defense: Defense) -> int:
    score = defense.score(table)
    if score is None or not (roll := roll_against(table, "Dodge", score)).success:
        return hits
    dodged = hits if roll.critical else min(1 + roll.made_by, hits)
    table.say("{:hit|hits} dodged", dodged)
    return hits - dodged


@step
def _negates(table: Table, defense: Defense, luck: bool) -> bool:
    if (score := defense.score(table)) is None:
        return critical_defense(table, defense.dodge, luck, defenseless=True).negated
    return critical_defense(table, score, luck).negated


@step
def _name_the_row(table: Table, natural_roll: int, hit: bool) -> None:
    """Roll on a critical table, where the row is for the GM to apply."""
    if hit:
        _effect(table, natural_roll)
    else:
        table.say("Read row {} of the Critical Miss table", table_row(table, natural_roll))


@step
def _effect(table: Table, natural_roll: int) -> Effect:
    row = table_row(table, natural_roll)
    table.say("Critical Hit row {}, on the first hit: {}", row, EFFECTS[row])
    return EFFECTS[row]


def _injury(table: Table, hits: int, damage: Damage, dr: int, first_hit: Effect) -> int:
    wounds = [_wound.given(damage, dr, NOTHING_EXTRA if hit else first_hit) for hit in range(hits)]
    return table.each(wounds, "injury")[1]


@step
def _wound(table: Table, damage: Damage, dr: int, effect: Effect) -> Harm:
    dice = damage.dice * 6 if effect.maximum else table.roll(damage.dice, 6, "Damage")
    basic = multiplied(table, basic_damage(table, damage, dice), effect.multiplier)
    return Harm(basic, injury_from(table, basic, damage, dr // effect.dr_divisor))
