"""What gunfire does to the people it is aimed at, even when it misses."""

from typing import Annotated, Literal, NamedTuple

from rulebook.engine import Labels, Ruling, Table, fill, rule
from rulebook.gurps.basics.success_rolls import attempt
from rulebook.gurps.limits import Attribute

Choice = Annotated[
    Literal["play-safe", "ignore"], Labels({"play-safe": "play it safe", "ignore": "ignore the bullets"})
]
Cover = Annotated[Literal["none", "slight", "half", "near-total"], Labels({"near-total": "near-total"})]

WORST_PENALTY = -8
WILL_SHARE = 2
COVER_BONUS = {"none": 0, "slight": 1, "half": 3, "near-total": 5}
NOT_THE_TARGET = 2
BULLETPROOF_DR = 20
FRIGHT_BONUS, DEFENSE_BONUS = 2, 1

COMBAT_REFLEXES = Ruling(
    "combat-reflexes-bonus",
    "How much does Combat Reflexes add to Will against flinching?",
    {
        FRIGHT_BONUS: "`#!value FRIGHT_BONUS:+`, its bonus to Fright Checks",
        DEFENSE_BONUS: "`#!value DEFENSE_BONUS:+`, its bonus to defenses",
    },
    reason="The house rule adds “its bonus” without saying which. Flinching is a matter of nerve.",
)


class Flinch(NamedTuple):
    penalty: int
    can_defend: bool

    def __str__(self) -> str:
        penalty = fill("{} on every roll but Dodge", self.penalty) if self.penalty else "no penalty"
        return f"{penalty}; {'you keep your defense' if self.can_defend else 'no defense against the bullets'}"


@rule
def flinch(
    table: Table,
    will: Attribute,
    choice: Choice = "play-safe",
    cover: Cover = "none",
    combat_reflexes: bool = False,
    *,
    not_the_target: bool = False,
    bulletproof: bool = False,
    gunslinger: bool = False,
) -> Flinch:
    """Find your penalty under gunfire, and whether you may still defend.

    Args:
        will: Will, such as 11
        choice: Your choice
        cover: Cover. It helps only the roll to ignore the bullets.
        combat_reflexes: Combat Reflexes
        not_the_target: You know that you are not the target
        bulletproof: You know that bullets cannot hurt you. That takes about DR `#!value BULLETPROOF_DR`.
        gunslinger: Gunslinger

    Dice: `#!value ROLL`, only when ignoring the bullets and not bulletproof.
    """
    if choice == "ignore" and _keeps_nerve(table, will, cover, not_the_target, bulletproof):
        return Flinch(penalty=0, can_defend=False)
    if gunslinger:
        table.say("A Gunslinger takes no penalty")
        return Flinch(penalty=0, can_defend=True)
    if combat_reflexes:
        will = table.add("Will", (will, ""), (table.ruling(COMBAT_REFLEXES), "Combat Reflexes"))
    nerve = will // WILL_SHARE, fill("{:part} of Will {}", WILL_SHARE, will)
    penalty = table.add("Flinch", (WORST_PENALTY, ""), nerve)
    if penalty > 0:
        table.say("Will can cancel the penalty, but never makes it a bonus")
    return Flinch(penalty=min(penalty, 0), can_defend=True)


def _keeps_nerve(table: Table, will: int, cover: Cover, not_the_target: bool, bulletproof: bool) -> bool:
    if bulletproof:
        table.say("Bullets cannot hurt you (about DR {}), so there is no roll", BULLETPROOF_DR)
        return True
    safety = (COVER_BONUS[cover], f"{cover} cover"), (NOT_THE_TARGET * not_the_target, "not the target")
    return attempt(table, "Will roll", table.add("Will", (will, ""), *safety)).success
