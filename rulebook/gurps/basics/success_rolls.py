"""Success rolls: dice at or under a score."""

from typing import Literal, NamedTuple

from rulebook.engine import Table, fill, rule, step
from rulebook.gurps.limits import Skill

DICE, SIDES = 3, 6
ROLL = f"{DICE}d{SIDES}"
LOWEST_ROLL, HIGHEST_ROLL = DICE, DICE * SIDES
LOWEST_SKILL = 3
SURE_SUCCESS, SURE_FAILURE = 4, 17
CRITICAL_AT_SKILL = {5: 15, 6: 16}  # A roll, and the skill that makes it a critical success.
EXPERT_SKILL = 16  # From here up, only the highest roll is a critical failure.
CRITICAL_MARGIN = 10
LUCKY_TRIES = 3

Reason = tuple[str, *tuple[int, ...]] | None  # Words for the working, and their numbers.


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
    """Roll `#!value ROLL` against a skill or an attribute.

    Args:
        skill: Effective skill, such as 12. Count every modifier.
        luck: Use Luck
        ranged_attack: A ranged attack, in 4th edition

    Dice: `#!value ROLL`, or `#!value LUCKY_TRIES:word` sets of them with Luck.
    """
    return attempt(table, "Roll", skill, luck=luck, ranged=ranged_attack)


@rule
def quick_contest(table: Table, skill: Skill, opponent: Skill) -> Contest:
    """Roll for both sides, and see who does better.

    Args:
        skill: Your skill, such as 12
        opponent: Their skill, such as 11

    Dice: your `#!value ROLL`, then theirs.
    """
    yours = _standing(attempt(table, "You", skill))
    theirs = _standing(attempt(table, "Opponent", opponent))
    table.say("A success beats a failure; otherwise the better margin wins")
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
    if luck:
        table.say("Luck keeps the best roll, which is the lowest: {}", total)
    success, critical, reason = _judge(total, score, ranged)
    roll = Roll(success, critical, score - total, total)
    table.say("{} vs {}: {}", total, score, roll)
    if reason:
        table.add_on(*reason)
    return roll


def _judge(total: int, score: int, ranged: bool) -> tuple[bool, bool, Reason]:
    """Whether a roll succeeds, whether it is critical, and why, where the numbers alone do not show it."""
    if total <= SURE_SUCCESS:
        return True, True, (", since {} or less is always critical", SURE_SUCCESS)
    if total in CRITICAL_AT_SKILL and score >= CRITICAL_AT_SKILL[total]:
        return True, True, (", since {} is critical at skill {} or more", total, CRITICAL_AT_SKILL[total])
    if total == HIGHEST_ROLL:
        return False, True, (", since {} is always critical", total)
    if total >= SURE_FAILURE:
        if score < EXPERT_SKILL:
            return False, True, (", since {} is critical under skill {}", total, EXPERT_SKILL)
        return False, False, (", since {} or more always fails", SURE_FAILURE)
    if total - score >= CRITICAL_MARGIN and not ranged:
        return False, True, (", since it fails by {} or more", CRITICAL_MARGIN)
    return total <= score, False, None


def roll_3d6(table: Table, name: str) -> int:
    return table.roll(DICE, SIDES, name)


@step
def _best_of(table: Table, name: str, tries: int) -> int:
    total = roll_3d6(table, name)
    return min(total, _best_of(table, name, tries - 1)) if tries > 1 else total
