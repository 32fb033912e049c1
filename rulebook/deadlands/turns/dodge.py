"""Making yourself harder to hit, and how long it lasts."""

from typing import Literal, NamedTuple

from rulebook.deadlands.basics.trait_rolls import FAIR, check
from rulebook.deadlands.limits import TN
from rulebook.deadlands.notation import Pool
from rulebook.engine import Ruling, Table, fill, rule

DODGE_LASTS = Ruling(
    "dodge-lasts",
    "How long does a Dodge last?",
    {"next-card": "Until your next card", "next-action": "Until your next action"},
    reason="Both are stated as rules. The next card is the later word: 2020, against 2018.",
)

_UNTIL = {"next-card": "until your next card", "next-action": "until your next action", "once": "for this attack only"}


class Defense(NamedTuple):
    tn: int
    lasts: str | None

    def __str__(self) -> str:
        return fill("TN {} to hit you, {}", self.tn, _UNTIL[self.lasts] if self.lasts else "as it was")


@rule
def dodge(table: Table, pool: Pool, tn: TN = FAIR, defense: Literal["dodge", "fightin", "dive"] = "dodge") -> Defense:
    """Roll a defense, and find the attacker's new TN.

    Args:
        pool: Dodge or Fightin', such as 3d8
        tn: The attacker's usual TN
        defense: Defense

    Dice: die by die, with an ace's reroll right after it.
    """
    roll = check(table, "Defense", pool, tn)
    if roll.bust or roll.total <= tn:
        return Defense(tn, lasts=None)
    if defense == "dodge":
        return Defense(roll.total, table.ruling(DODGE_LASTS))
    return Defense(roll.total, "next-action" if defense == "fightin" else "once")
