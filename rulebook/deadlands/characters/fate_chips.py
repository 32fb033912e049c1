"""Drawing Fate Chips, and what they may be spent on."""

from typing import Annotated, Literal, NamedTuple

from rulebook.deadlands.basics.trait_rolls import FAIR, TraitRoll, best_die, check, judge
from rulebook.deadlands.characters.edges import CHIP_NAMES, IRISH_CHIPS, Chip
from rulebook.deadlands.limits import TN
from rulebook.deadlands.notation import Pool
from rulebook.engine import Labels, Sum, Table, fill, rule

POT = {"white": 50, "red": 25, "blue": 10}
CHIPS_A_SESSION = 3
CHIP_DICE = 1

KINDS_OF_ROLL = {
    "trait": "Trait or skill",
    "melee-strength": "melee Strength",
    "other-damage": "other damage",
    "table": "a table",
}
KindOfRoll = Annotated[Literal["trait", "melee-strength", "other-damage", "table"], Labels(KINDS_OF_ROLL)]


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
def chip_use(table: Table, chip: Chip, roll: KindOfRoll = "trait") -> ChipUse:
    """See whether a chip may be spent on a roll, and what it does.

    Args:
        chip: Chip
        roll: Kind of roll, such as melee-strength. Overload and Brainburn are tables.
    """
    if chip == "legend":
        table.say("A Legend chip works on any roll")
        return ChipUse(True, "roll again")
    table.say("A {} chip works only on Trait and skill rolls, including Strength in hand-to-hand", CHIP_NAMES[chip])
    if roll in ("other-damage", "table"):
        return ChipUse(False, None)
    if chip == "white":
        return ChipUse(True, fill("{:word} more die in the pool", CHIP_DICE))
    return ChipUse(True, fill("add {} to your best", "a die" if CHIP_DICE == 1 else f"{CHIP_DICE} dice"))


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
        table.say("The white chip adds {:die|dice} to your {}", CHIP_DICE, pool)
        return check(table, "Roll with a white chip", pool._replace(dice=pool.dice + CHIP_DICE), tn)
    if chip == "legend":
        roll = check(table, "Roll", pool, tn)
        if roll.success:
            table.say("There is no need to reroll, so you keep the Legend chip")
            return roll
        return check(table, "Legend chip reroll", pool, tn)
    best, bust = best_die(table, "Roll", pool)
    extra = table.sum_acing(CHIP_DICE, pool.sides, f"The {chip} chip")
    return judge(table, Sum(best, ((pool.bonus, ""), (extra, f"{chip} chip"))), bust, tn)


@rule
def draw_chips(table: Table, luck_of_the_irish: bool = False) -> Hand:
    """Draw a session's chips from a full pot.

    Args:
        luck_of_the_irish: Luck o' the Irish

    Dice: each chip's color.
    """
    pot = [color for color, count in POT.items() for _ in range(count)]
    luck = IRISH_CHIPS * luck_of_the_irish, "Luck o' the Irish"
    drawn = []
    for _ in range(table.add("Chips to draw", (CHIPS_A_SESSION, ""), luck)):
        drawn.append(chip := table.pick(pot, "Chip"))
        table.say("A {} chip, from a pot of {}", chip, len(pot))
        pot.remove(chip)
    return Hand(*map(drawn.count, POT))
