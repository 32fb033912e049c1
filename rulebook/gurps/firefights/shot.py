"""One gunshot or burst, from skill to injury."""

from typing import Annotated, NamedTuple

from rulebook.engine import NeededFor, RulebookError, Table, fill, rule, step
from rulebook.gurps.basics.success_rolls import attempt, roll_against
from rulebook.gurps.criticals.critical_defense import critical_defense
from rulebook.gurps.criticals.extreme_criticals import table_row
from rulebook.gurps.firefights.flinch import Choice, Cover, flinch
from rulebook.gurps.firefights.ranged_dodge import Facing, Vision, ranged_dodge
from rulebook.gurps.firefights.rapid_fire import hits_from, rapid_fire_bonus
from rulebook.gurps.firefights.shot_injury import injury_from_hits
from rulebook.gurps.limits import Attribute, Points, Recoil, Shots, Skill
from rulebook.gurps.notation import Damage

DODGED_FOR_SUCCESS = 1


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
    """Hits before any defense. A critical hit keeps its natural roll, which picks the dice for its table."""

    hits: int
    critical_roll: int | None = None
    critical_miss: bool = False


class Victim(NamedTuple):
    dodge: int | None
    facing: Facing
    vision: Vision
    ignores: bool

    def defense(self, table: Table) -> int | None:
        """The Dodge to roll against, if a defense is allowed."""
        if self.dodge is None or self.ignores:
            table.say(
                "The target is ignoring the bullets, so cannot dodge" if self.ignores else "The target has no Dodge"
            )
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
    damage: Annotated[Damage | None, NeededFor({"injury"})] = None,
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
    """Resolve a gunshot or burst.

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
        raise RulebookError("it is needed when you are under fire. Give your Will, such as 11.", "will")  # aside
    penalty = 0 if will is None else flinch(table, will, choice, cover, combat_reflexes, gunslinger=gunslinger).penalty
    bonus = rapid_fire_bonus(table, shots).bonus if shots > 1 else 0
    skill = table.add("Skill", (skill, ""), (bonus, "rapid fire"), (penalty, "flinch"))
    hits, critical_roll, critical_miss = _fire(table, skill, shots, recoil)

    victim = Victim(dodge, facing, vision, target_ignores)
    if critical_roll and _negates(table, victim, target_luck):
        hits, critical_roll = 0, None
    elif hits and not critical_roll:
        hits = _after_dodge(table, hits, victim)
    injury = injury_from_hits(table, hits, critical_roll, damage, dr)
    return Shot(hits, bool(critical_roll), critical_miss, injury)


@step
def _fire(table: Table, skill: int, shots: int, recoil: int) -> Fired:
    attack = attempt(table, "Attack", skill, ranged=True)
    critical_roll = attack.total if attack.critical else None
    if attack.success:
        return Fired(hits_from(table, attack.made_by, recoil, shots) if shots > 1 else shots, critical_roll)
    if critical_roll:
        _name_mishap(table, critical_roll)
    return Fired(0, critical_miss=attack.critical)


@step
def _after_dodge(table: Table, hits: int, victim: Victim) -> int:
    score = victim.defense(table)
    if score is None or not (roll := roll_against(table, "Dodge", score)).success:
        return hits
    if roll.critical:
        table.say("A critical Dodge avoids every hit")
        return 0
    dodged = DODGED_FOR_SUCCESS + roll.made_by
    left = max(hits - dodged, 0)
    table.say("Dodged: {} for success + {} for margin = {}", DODGED_FOR_SUCCESS, roll.made_by, dodged)
    table.add_on(", which leaves {} of {:hit|hits}", left, hits)
    return left


@step
def _negates(table: Table, victim: Victim, luck: bool) -> bool:
    if (score := victim.defense(table)) is None:
        return critical_defense(table, victim.dodge, luck, defenseless=True).negated
    return critical_defense(table, score, luck).negated


@step
def _name_mishap(table: Table, natural_roll: int) -> None:
    table.say("Read row {} of the Critical Miss table", table_row(table, natural_roll))
