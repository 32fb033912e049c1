"""Walking, running and picking up the pace."""

from typing import NamedTuple

from rulebook.deadlands.limits import Pace, Yards
from rulebook.engine import RulebookError, Ruling, Table, fill, rule

RUNNING_PACES = 2
WIND_COST = 1

RUNNING_PENALTY = Ruling(
    "running-penalty",
    "What does running cost each action on the card?",
    {-4: "−4", -6: "−6"},
    reason="−4 was set on purpose, in 2014, when turns went to one card. The revised book agrees. "
    "−6 is an aside in a post last edited in 2020, next to another leftover from the first edition.",
)


class Movement(NamedTuple):
    running: bool
    penalty: int

    def __str__(self) -> str:
        return fill("running: {} on every action of this card", self.penalty) if self.running else "walking: no penalty"


class Sprint(NamedTuple):
    yards: int
    wind: int
    penalty: int

    def __str__(self) -> str:
        return fill("up to {} yards, for an action and {} Wind; running, at {}", *self)


@rule
def movement(table: Table, pace: Pace, yards: Yards) -> Movement:
    """See whether a move is a run, and what it costs.

    Args:
        pace: Pace, such as 8
        yards: Yards moved this turn, such as 12
    """
    limit = pace * RUNNING_PACES
    if yards > limit:
        raise RulebookError(f"{yards} is over twice Pace. Move up to {limit}, or Pick up the Pace.", "yards")
    table.say("{:yard|yards} at Pace {}, which allows up to {}", yards, pace, limit)
    running = is_run(pace, yards)
    return Movement(running, table.ruling(RUNNING_PENALTY) if running else 0)


@rule
def pick_up_the_pace(table: Table, pace: Pace) -> Sprint:
    """Spend an action and Wind to run past your limit.

    Args:
        pace: Pace, such as 8

    Dice: 1d4, which does not ace.
    """
    extra = table.roll(1, 4, "Extra yards")
    yards = table.add("Yards", (pace * RUNNING_PACES, "for twice Pace"), (extra, ""))
    return Sprint(yards, WIND_COST, table.ruling(RUNNING_PENALTY))


def is_run(pace: int, yards: int) -> bool:
    return yards > pace
