"""Making yourself harder to hit, and how long it lasts."""

from typing import Annotated, Literal, NamedTuple

from rulebook.deadlands.basics.trait_rolls import FAIR, best_die
from rulebook.deadlands.limits import TN
from rulebook.deadlands.notation import Pool
from rulebook.engine import Labels, Ruling, Table, fill, rule

DODGE_LASTS = Ruling(
    "dodge-lasts",
    "How long does a Dodge last?",
    {"next-card": "Until your next card", "next-action": "Until your next action"},
    reason="A post last edited in `#!aside 2018` says your next action, and another from `#!aside 2020` says your next "
    "card. The later post wins.",
)

DEFENSES = {"dodge": "Dodge", "fightin": "Fightin'", "dive": "Dive for cover"}
Kind = Annotated[Literal["dodge", "fightin", "dive"], Labels(DEFENSES)]
_UNTIL = {"next-card": "until your next card", "next-action": "until your next action", "once": "for this attack only"}


class Defense(NamedTuple):
    tn: int
    lasts: Annotated[str | None, Labels(_UNTIL)]

    def __str__(self) -> str:
        return fill("TN {} to hit you, {}", self.tn, _UNTIL[self.lasts] if self.lasts else "as it was")


@rule
def dodge(table: Table, pool: Pool, tn: TN = FAIR, defense: Kind = "dodge") -> Defense:
    """Roll a defense, and find the attacker's new TN.

    Args:
        pool: Dodge or Fightin', such as 3d8
        tn: The attacker's usual TN
        defense: Defense

    Dice: die by die, with an ace's reroll right after it.
    """
    best, bust = best_die(table, DEFENSES[defense], pool)
    if bust:
        table.say("A bust gains nothing")
        return Defense(tn, lasts=None)
    total = table.add("Total", (best, ""), (pool.bonus, ""))
    if total <= tn:
        table.say("{} is no higher than the attacker's usual TN of {}", total, tn)
        return Defense(tn, lasts=None)
    table.say("{} is higher than the attacker's usual TN of {}, and takes its place", total, tn)
    if defense == "dodge":
        return Defense(total, table.ruling(DODGE_LASTS))
    return Defense(total, "next-action" if defense == "fightin" else "once")
