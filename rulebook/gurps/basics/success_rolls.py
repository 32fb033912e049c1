"""Success rolls: 3d6 at or under a score."""

from typing import Literal, NamedTuple

from rulebook.engine import Table, fill, rule, step
from rulebook.gurps.limits import Skill

DICE, SIDES = 3, 6
ROLL = f"{DICE}d{SIDES}"
LOWEST_SKILL = 3
LUCKY_TRIES = 3


class Roll(NamedTuple):
    """How a roll went. If none was allowed, it has no margin and no total."""

    success: bool
    critical: bool
    margin: int | None
    total: int | None

    @property
    def made_by(self) -> int:
        """The margin of success, in which an automatic success counts as 0."""
        return max(self.margin or 0, 0)

    def __str__(self) -> str:
        outcome = "success" if self.success else "failure"
        if self.margin is None:
            return "failure, with no roll"
        if self.critical:
            return f"critical {outcome}"
        if self.success != (self.margin >= 0):
            return f"automatic {outcome}"
        return fill("{} by {}", outcome, abs(self.margin))


class Contest(NamedTuple):
    winner: Literal["you", "opponent", "tie"]

    def __str__(self) -> str:
        return {"you": "you win", "opponent": "your opponent wins", "tie": "a tie"}[self.winner]


@rule
def success_roll(table: Table, skill: Skill, *, luck: bool = False, ranged_attack: bool = False) -> Roll:
    """Roll 3d6 against a skill or an attribute.

    Args:
        skill: Effective skill, such as 12. Count every modifier.
        luck: Use Luck
        ranged_attack: A ranged attack, in 4th edition

    Dice: 3d6, or three sets of them with Luck.
    """
    return attempt(table, "Roll", skill, luck=luck, ranged=ranged_attack)


@rule
def quick_contest(table: Table, skill: Skill, opponent: Skill) -> Contest:
    """Roll for both sides, and see who does better.

    Args:
        skill: Your skill, such as 12
        opponent: Their skill, such as 11

    Dice: your 3d6, then theirs.
    """
    yours = _standing(attempt(table, "You", skill))
    theirs = _standing(attempt(table, "Opponent", opponent))
    if yours == theirs:
        return Contest("tie")
    return Contest("you" if yours > theirs else "opponent")


def _standing(roll: Roll) -> tuple[bool, bool, int | None]:
    """Success beats failure, any roll beats none, and then the margin decides."""
    return roll.success, roll.margin is not None, roll.margin


def attempt(table: Table, name: str, skill: int, *, luck: bool = False, ranged: bool = False) -> Roll:
    """Any roll but a defense."""
    if skill < LOWEST_SKILL:
        table.say("{}: {} is under {}, so no roll is allowed", name, skill, LOWEST_SKILL)
        return Roll(success=False, critical=False, margin=None, total=None)
    return roll_against(table, name, skill, luck=luck, ranged=ranged)


def roll_against(table: Table, name: str, score: int, *, luck: bool = False, ranged: bool = False) -> Roll:
    """Roll, however low the score, as a defense may."""
    total = _best_of(table, name, LUCKY_TRIES) if luck else roll_3d6(table, name)
    margin = score - total
    success = total <= 4 or (margin >= 0 and total <= 16)
    if success:
        critical = total <= 4 or (total == 5 and score >= 15) or (total == 6 and score >= 16)
    else:
        critical = total == 18 or (total == 17 and score <= 15) or (margin <= -10 and not ranged)
    roll = Roll(success, critical, margin, total)
    table.say("{} vs {}: {}", total, score, roll)
    return roll


def roll_3d6(table: Table, name: str) -> int:
    return table.roll(DICE, SIDES, name)


@step
def _best_of(table: Table, name: str, tries: int) -> int:
    total = roll_3d6(table, name)
    return min(total, _best_of(table, name, tries - 1)) if tries > 1 else total
