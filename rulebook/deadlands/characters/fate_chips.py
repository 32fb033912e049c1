"""Drawing Fate Chips, and what they may be spent on."""

from typing import Literal, NamedTuple

from rulebook.deadlands.basics.trait_rolls import FAIR, TraitRoll, best_die, check, judge
from rulebook.deadlands.characters.edges import IRISH_CHIPS, Chip
from rulebook.deadlands.limits import TN
from rulebook.deadlands.notation import Pool
from rulebook.engine import Sum, Table, rule

POT = {"white": 50, "red": 25, "blue": 10}
CHIPS_A_SESSION = 3


class Hand(NamedTuple):
    white: int
    red: int
    blue: int

    def __str__(self) -> str:
        return ", ".join(f"{count} {color}" for color, count in zip(POT, self, strict=True) if count)


class ChipUse(NamedTuple):
    allowed: bool
    effect: str | None

    def __str__(self) -> str:
        return self.effect or "not allowed"


@rule
def chip_use(
    table: Table, chip: Chip, roll: Literal["trait", "melee-strength", "other-damage", "table"] = "trait"
) -> ChipUse:
    """See whether a chip may be spent on a roll, and what it does.

    Args:
        chip: Chip
        roll: Roll, such as melee-strength. Overload and Brainburn are tables.
    """
    table.say("A {} chip, on a roll of this kind: {}", chip, roll.replace("-", " "))
    if chip == "legend":
        return ChipUse(True, "roll again")
    if roll in ("other-damage", "table"):
        return ChipUse(False, None)
    return ChipUse(True, "one more die in the pool" if chip == "white" else "add a die to your best")


@rule
def chip_roll(table: Table, pool: Pool, chip: Chip, tn: TN = FAIR) -> TraitRoll:
    """Make a Trait roll with a chip spent on it.

    Args:
        pool: Dice, such as 3d8
        chip: Chip, such as red. A Legend chip is spent only if the roll fails.
        tn: TN, such as 9

    Dice: the pool, with a white chip's die last; then a red or blue chip's die, or a Legend chip's reroll.
    """
    if chip == "white":
        return check(table, "Roll with a white chip", pool._replace(dice=pool.dice + 1), tn)
    if chip == "legend":
        roll = check(table, "Roll", pool, tn)
        return roll if roll.success else check(table, "Legend chip reroll", pool, tn)
    best, bust = best_die(table, "Roll", pool)
    extra = table.sum_acing(1, pool.sides, f"The {chip} chip")
    return judge(table, Sum(best, ((pool.bonus, ""), (extra, f"{chip} chip"))), bust, tn)


@rule
def draw_chips(table: Table, luck_of_the_irish: bool = False) -> Hand:
    """Draw a session's chips from a full pot.

    Args:
        luck_of_the_irish: Luck o' the Irish

    Dice: for each chip, its place in what is left of the pot, counting white, then red, then blue.
    """
    pot = [color for color, count in POT.items() for _ in range(count)]
    drawn = []
    for _ in range(CHIPS_A_SESSION + IRISH_CHIPS * luck_of_the_irish):
        drawn.append(chip := table.pick(pot, "Chip"))
        table.say("A {} chip, from a pot of {}", chip, len(pot))
        pot.remove(chip)
    return Hand(*map(drawn.count, POT))
