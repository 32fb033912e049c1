"""A natural 3 or 18 pushes the critical table toward its ends."""

from typing import Literal, NamedTuple

from rulebook.engine import Ruling, Table, fill, rule, step
from rulebook.gurps.basics.success_rolls import roll_3d6

Cause = Literal["attack-3", "attack-18", "parry-18", "melee-defense-3", "dodge-or-block-18", "ranged-defense-3"]

LOWEST, HIGHEST = 3, 18
TABLES = {
    "attack-3": "Critical Hit",
    "attack-18": "Critical Miss",
    "parry-18": "Critical Miss",
    "melee-defense-3": "attacker's Critical Miss",
}

TIE = Ruling(
    "extreme-tie",
    "Which total counts when the low three dice and the high three are equally extreme?",
    {"high": "The high one", "low": "The low one"},
    reason="The house rule does not say. It wants fewer dull rows, and high lands on them less often.",
)


class Effect(NamedTuple):
    name: str
    multiplier: int = 1
    dr_divisor: int = 1
    maximum: bool = False

    def __str__(self) -> str:
        return self.name


NOTHING_EXTRA = Effect("nothing extra")
EFFECTS = {
    row: effect
    for rows, effect in [
        ((3, 18), Effect("triple damage", multiplier=3)),
        ((4, 17), Effect("half DR", dr_divisor=2)),
        ((5, 16), Effect("double damage", multiplier=2)),
        ((6, 15), Effect("maximum damage", maximum=True)),
        ((7, 13, 14), Effect("major wound")),
        ((8,), Effect("double shock")),
        ((9, 10, 11), NOTHING_EXTRA),
        ((12,), Effect("drops what is held")),
    ]
    for row in rows
}


class Critical(NamedTuple):
    row: int | None
    table: str | None
    effect: str | None

    def __str__(self) -> str:
        if self.row is None:
            return "no table applies"
        return fill("row {} of the {} table{}", self.row, self.table, f": {self.effect}" if self.effect else "")


@rule
def extreme_critical(table: Table, cause: Cause = "attack-3") -> Critical:
    """After a natural 3 or 18, roll 4d6 for the critical table and keep the most extreme three.

    Args:
        cause: The roll that set it off

    Dice: 4d6.
    """
    if cause not in TABLES:
        table.say("The book has no table for {}", cause)
        return Critical(row=None, table=None, effect=None)
    row = _extreme_row(table)
    return Critical(row, TABLES[cause], EFFECTS[row].name if cause == "attack-3" else None)


def table_row(table: Table, natural_roll: int) -> int:
    """The row for any critical: extreme after a natural 3 or 18, and plain otherwise."""
    return _extreme_row(table) if natural_roll in (LOWEST, HIGHEST) else roll_3d6(table, "Critical table")


@step
def _extreme_row(table: Table) -> int:
    faces = table.faces(4, 6, "Extreme critical")
    low, high = sum(faces[:-1]), sum(faces[1:])
    table.say("The low three make {}, and the high three {}", low, high)
    if low - LOWEST == HIGHEST - high:
        return high if table.ruling(TIE) == "high" else low
    return low if low - LOWEST < HIGHEST - high else high
