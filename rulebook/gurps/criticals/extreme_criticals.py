"""The lowest or highest roll pushes the critical table toward its ends."""

from typing import Annotated, NamedTuple

from rulebook.engine import Labels, OneOf, Ruling, Table, fill, rule, step
from rulebook.gurps.basics.success_rolls import DICE, HIGHEST_ROLL, LOWEST_ROLL, SIDES, roll_3d6

EXTREME_DICE = 4
EXTREME_ROLL = f"{EXTREME_DICE}d{SIDES}"
DULL_ROWS = (9, 10, 11)

CAUSES = {
    "attack-3": f"{LOWEST_ROLL} on an attack",
    "attack-18": f"{HIGHEST_ROLL} on an attack",
    "parry-18": f"{HIGHEST_ROLL} on a Parry",
    "melee-defense-3": f"{LOWEST_ROLL} on a defense in melee",
    "dodge-or-block-18": f"{HIGHEST_ROLL} on a Dodge or Block",
    "ranged-defense-3": f"{LOWEST_ROLL} against a ranged attack",
}
Cause = Annotated[str, OneOf(CAUSES), Labels(CAUSES)]
TABLES = {
    "attack-3": "Critical Hit",
    "attack-18": "Critical Miss",
    "parry-18": "Critical Miss",
    "melee-defense-3": "attacker's Critical Miss",
}

TIE = Ruling(
    "extreme-tie",
    "Which total counts when the lowest dice and the highest are equally extreme?",
    {"high": "The high total", "low": "The low total"},
    reason="The house rule does not say. It wants fewer dull rows, and the high total lands on them less often.",
)


class Effect(NamedTuple):
    """What a row of the Critical Hit table does. One that multiplies or divides is named for that."""

    name: str
    multiplier: int = 1
    dr_divisor: int = 1
    maximum: bool = False

    def __str__(self) -> str:
        return self.name


def _more_damage(multiplier: int) -> Effect:
    word = {2: "double", 3: "triple"}[multiplier]
    return Effect(f"{word} damage", multiplier=multiplier)


def _less_armor(divisor: int) -> Effect:
    return Effect(fill("{:part} DR", divisor), dr_divisor=divisor)


NOTHING_EXTRA = Effect("nothing extra")
EFFECTS = {
    row: effect
    for rows, effect in [
        ((3, 18), _more_damage(3)),
        ((4, 17), _less_armor(2)),
        ((5, 16), _more_damage(2)),
        ((6, 15), Effect("maximum damage", maximum=True)),
        ((7, 13, 14), Effect("major wound")),
        ((8,), Effect("double shock")),
        (DULL_ROWS, NOTHING_EXTRA),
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
    """Find the row of the critical table, after a natural `#!value LOWEST_ROLL` or `#!value HIGHEST_ROLL`.

    Args:
        cause: You rolled

    Dice: `#!value EXTREME_ROLL`.
    """
    if cause not in TABLES:
        table.say("The book has no table for a roll of {}", CAUSES[cause])
        return Critical(row=None, table=None, effect=None)
    row = _extreme_row(table)
    return Critical(row, TABLES[cause], EFFECTS[row].name if cause == "attack-3" else None)


def table_row(table: Table, natural_roll: int) -> int:
    """The row for any critical: extreme after the lowest or highest roll, and plain otherwise."""
    if natural_roll not in (LOWEST_ROLL, HIGHEST_ROLL):
        return roll_3d6(table, "Critical table")
    table.say("A natural {} makes it an extreme critical", natural_roll)
    return _extreme_row(table)


@step
def _extreme_row(table: Table) -> int:
    faces = table.faces(EXTREME_DICE, SIDES, "Extreme critical")
    low, high = sum(faces[:DICE]), sum(faces[-DICE:])
    from_bottom, from_top = low - LOWEST_ROLL, HIGHEST_ROLL - high
    table.say("The lowest {:word} make {}, which is {} away from {}", DICE, low, from_bottom, LOWEST_ROLL)
    table.say("The highest {:word} make {}, which is {} away from {}", DICE, high, from_top, HIGHEST_ROLL)
    if from_bottom == from_top:
        winner = table.ruling(TIE)
        table.say("They are equally extreme, so the ruling takes the {} total", winner)
        return high if winner == "high" else low
    row = low if from_bottom < from_top else high
    table.say("{} is nearer its end of the table", row)
    return row
