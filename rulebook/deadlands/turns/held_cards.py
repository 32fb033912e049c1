"""The one action that you may keep up your sleeve, and the four things that it buys."""

from typing import Annotated, Literal, NamedTuple

from rulebook.deadlands.basics.trait_rolls import FAIR, check, winner
from rulebook.deadlands.limits import Count
from rulebook.deadlands.notation import Pool
from rulebook.deadlands.turns.initiative import MOST_ACTIONS
from rulebook.engine import Labels, RulebookError, Table, fill, rule

MOST_HELD = 1
ADDED_ACTIONS = 1
HIP_FIRE_BONUS = 2

USES = {
    "dodge": "dodge, dive for cover or vamoose",
    "extra-action": fill("add {:action|actions} to your card", ADDED_ACTIONS),
    "better-card": "move your card up to any card",
    "opportunity-fire": "attack a target that has just appeared",
}
Use = Annotated[Literal["dodge", "extra-action", "better-card", "opportunity-fire"], Labels(USES)]
FIRST = {"you": "you act first", "opponent": "they act first", "together": "you act together"}


class Spent(NamedTuple):
    actions: int
    contest: bool

    def __str__(self) -> str:
        contest = "; roll a Quickness contest" if self.contest else ""
        return fill("{:action|actions} on your card{}", self.actions, contest)


class Interrupt(NamedTuple):
    first: Annotated[Literal["you", "opponent", "together"], Labels(FIRST)]

    def __str__(self) -> str:
        return FIRST[self.first]


@rule
def interrupt(
    table: Table, quickness: Pool, opponent: Pool, hip_fire: bool = False, opponent_hip_fire: bool = False
) -> Interrupt:
    """Roll the Quickness contest that settles who acts first.

    Args:
        quickness: Your Quickness, such as 3d8
        opponent: Their Quickness, such as 2d10
        hip_fire: You fire from the hip
        opponent_hip_fire: They fire from the hip

    Dice: yours, then theirs.
    """
    yours = check(table, "Your Quickness", quickness, FAIR, (HIP_FIRE_BONUS * hip_fire, "hip fire"))
    theirs = check(table, "Their Quickness", opponent, FAIR, (HIP_FIRE_BONUS * opponent_hip_fire, "hip fire"))
    first = winner(yours, theirs)
    table.say(
        "The best successful roll goes first" if first else "Neither side has a successful roll that beats the other's"
    )
    if hip_fire or opponent_hip_fire:
        table.say("Whoever declared hip fire takes the hip penalty on the shot")
    return Interrupt(first or "together")


@rule
def spend_held_card(table: Table, use: Use, actions: Count, ahead_of_opponent: bool = False) -> Spent:
    """See what spending your held card does to this turn.

    Title: Spend a held card

    Args:
        use: Spend it to, such as extra-action
        actions: Actions that you rolled, such as 2
        ahead_of_opponent: Moving up would get you ahead of an opponent
    """
    if actions > MOST_ACTIONS:
        raise RulebookError(f"a Quickness roll gives at most {MOST_ACTIONS}.", "actions")
    table.say("You spend your held card to {}", USES[use])
    contest = use == "opportunity-fire" or (use == "better-card" and ahead_of_opponent)
    added = ADDED_ACTIONS if use == "extra-action" else 0
    return Spent(table.add("Actions", (actions, "rolled"), (added, "held card")), contest)
