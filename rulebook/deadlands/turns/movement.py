"""Walking, running and picking up the pace."""

from typing import NamedTuple

from rulebook.deadlands.limits import Pace, Yards
from rulebook.engine import RulebookError, Ruling, Table, fill, rule

RUNNING_PACES = 2
WIND_COST = 1
EXTRA_DICE, EXTRA_SIDES = 1, 4
EXTRA_YARDS = f"{EXTRA_DICE}d{EXTRA_SIDES}"
REVISED_PENALTY, OLDER_PENALTY = -4, -6

RUNNING_PENALTY = Ruling(
    "running-penalty",
    "What does running cost each action on the card?",
    {REVISED_PENALTY: "`#!value REVISED_PENALTY`", OLDER_PENALTY: "`#!value OLDER_PENALTY`"},
    reason="A post last edited in `#!aside 2014` sets `#!value REVISED_PENALTY` as the house rule for a single-card "
    "turn, and the revised book agrees. A post last edited in `#!aside 2020` says `#!value OLDER_PENALTY`, but only in "
    "passing, beside a leftover from the first edition.",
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
        problem = fill("{} is over {:times} Pace. Move up to {}, or Pick up the Pace.", yards, RUNNING_PACES, limit)
        raise RulebookError(problem, "yards")
    table.say("{:yard|yards} at Pace {}, which allows a walk of {} or a run of {}", yards, pace, pace, limit)
    running = is_run(pace, yards)
    return Movement(running, table.ruling(RUNNING_PENALTY) if running else 0)


@rule
def pick_up_the_pace(table: Table, pace: Pace) -> Sprint:
    """Spend an action and Wind to run past your limit.

    Title: Pick up the Pace

    Args:
        pace: Pace, such as 8

    Dice: `#!value EXTRA_YARDS`, which does not ace.
    """
    extra = table.roll(EXTRA_DICE, EXTRA_SIDES, "Extra yards")
    yards = table.add("Yards", (pace * RUNNING_PACES, fill("for {:times} Pace", RUNNING_PACES)), (extra, ""))
    return Sprint(yards, WIND_COST, table.ruling(RUNNING_PENALTY))


def is_run(pace: int, yards: int) -> bool:
    return yards > pace
