"""Laying an ambush, spotting one, and getting over it."""

from typing import Annotated, Literal, NamedTuple

from rulebook.deadlands.basics.trait_rolls import FAIR, INCREDIBLE, best_die, check
from rulebook.deadlands.limits import LONGEST_LIST, TN, Modifier
from rulebook.deadlands.notation import Pool
from rulebook.engine import AtLeast, Labels, RulebookError, Ruling, Several, Table, fill, rule, step

Ambushers = Annotated[tuple[Pool, ...], Several(LONGEST_LIST)]
Awareness = Annotated[
    Literal["normal", "forewarned", "unaware"], Labels({"normal": "able to spot it", "unaware": "wholly unaware"})
]

ALERT_TN, OFF_GUARD_TN = FAIR, INCREDIBLE
RECOVERY_TN = FAIR
LOWEST_SEARCH_TN = 1
LONGEST_DAZE = AtLeast(30)

AMBUSH_TN = Ruling(
    "ambush-tn",
    "When several ambushers roll Sneak, which roll sets the TN?",
    {"lowest": "The lowest", "average": "The average, rounded down", "highest": "The highest"},
    reason="The house rule has everyone roll, but names a single TN. "
    "An ambush is as well hidden as its clumsiest member.",
)


class Ambush(NamedTuple):
    tn: int | None
    obvious: bool

    def __str__(self) -> str:
        return "the ambush is obvious" if self.obvious else fill("Search against TN {} spots it", self.tn)


class Surprise(NamedTuple):
    surprised: bool

    def __str__(self) -> str:
        return "surprised: you lose this turn" if self.surprised else "not surprised"


class Recovery(NamedTuple):
    turns_lost: int

    def __str__(self) -> str:
        return fill("{:turn|turns} lost", self.turns_lost)


@rule
def surprise(
    table: Table,
    cognition: Pool,
    search: Pool | None = None,
    tn: TN | None = None,
    awareness: Awareness = "normal",
) -> Surprise:
    """See whether an ambush costs you your turn.

    Args:
        cognition: Cognition, such as 3d8
        search: Search, such as 2d8
        tn: The ambush's TN, such as 7. It comes from their Sneak, or from the Marshal.
        awareness: You are. An obvious ambush counts as forewarned.

    Dice: Search, if it is rolled; then Cognition.
    """
    if awareness == "normal":
        alert = _spots_it(table, search, tn)
        why = "You spot the ambush" if alert else "You miss the ambush"
    else:
        alert = awareness == "forewarned"
        why = "You are forewarned and skip Search" if alert else "You are wholly unaware and get no Search"
    needed = ALERT_TN if alert else OFF_GUARD_TN
    table.say("{}, so Cognition is against TN {}", why, needed)
    return Surprise(not check(table, "Cognition", cognition, needed).success)


@rule
def ambush(table: Table, sneak: Ambushers, modifier: Modifier = 0) -> Ambush:
    """Roll the ambushers' Sneak, to set the TN for spotting them.

    Args:
        sneak: Each ambusher's Sneak, such as 3d8, 2d6
        modifier: Modifier for time, cover and distance

    Dice: each ambusher's Sneak, in turn.
    """
    if not sneak:
        raise RulebookError("give each ambusher's dice, such as 3d8.", "sneak")  # aside
    totals = []
    for place, pool in enumerate(sneak, 1):
        total, bust = _sneak(table, pool, modifier)
        if bust:
            for other in sneak[place:]:
                _sneak_in_vain(table, other, modifier)
            table.say("A bust gives them away")
            return Ambush(tn=None, obvious=True)
        totals.append(total)
    which = table.ruling(AMBUSH_TN)
    if which == "average":
        tn = sum(totals) // len(totals)
    else:
        tn = table.lowest(totals) if which == "lowest" else table.highest(totals)
    table.say("The {} roll is {}", which, tn)
    if tn < LOWEST_SEARCH_TN:
        table.say("A TN is never below {}", LOWEST_SEARCH_TN)
        tn = LOWEST_SEARCH_TN
    return Ambush(tn, obvious=False)


@rule
def recovery(table: Table, guts: Pool, leadership: Pool | None = None) -> Recovery:
    """Count the turns that a surprised character loses.

    Args:
        guts: Guts, such as 3d8
        leadership: An alert leader's Leadership

    Dice: for each turn, the leader's Leadership, if there is a leader; then Guts, if that fails.
    """
    for turn in range(1, LONGEST_DAZE):
        table.heading("End of lost turn {}", turn)
        if _snaps_out(table, guts, leadership):
            return Recovery(turn)
    return Recovery(LONGEST_DAZE)


def _spots_it(table: Table, search: Pool | None, tn: int | None) -> bool:
    if search is None:
        raise RulebookError("your Search dice are needed, unless you are forewarned or unaware.", "search")
    if tn is None:
        raise RulebookError("the ambush's TN is needed, unless you are forewarned or unaware.", "tn")
    return check(table, "Search", search, tn).success


def _sneak(table: Table, pool: Pool, modifier: int) -> tuple[int, bool]:
    best, bust = best_die(table, "Sneak", pool)
    return table.add("Sneak", (best, ""), (pool.bonus, ""), (modifier, "modifier")), bust


@step
def _sneak_in_vain(table: Table, pool: Pool, modifier: int) -> None:
    """They all roll together, but after a bust nothing hangs on the rest."""
    _sneak(table, pool, modifier)


@step
def _snaps_out(table: Table, guts: Pool, leadership: Pool | None) -> bool:
    roused = leadership is not None and check(table, "Leadership", leadership, RECOVERY_TN).success
    return roused or check(table, "Guts", guts, RECOVERY_TN).success
