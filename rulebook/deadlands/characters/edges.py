"""The Edges and Hindrances that this table has changed."""

from typing import Annotated, Literal, NamedTuple

from rulebook.deadlands.basics.trait_rolls import ONEROUS, check
from rulebook.deadlands.limits import LONGEST_LIST, Count
from rulebook.deadlands.notation import Pool
from rulebook.engine import Labels, Several, Table, fill, rule

# From the lowest to the highest.
CHIP_NAMES = {"white": "white", "red": "red", "blue": "blue", "legend": "Legend"}
Chip = Annotated[Literal["white", "red", "blue", "legend"], Labels(CHIP_NAMES)]
Chips = Annotated[tuple[Chip, ...], Several(LONGEST_LIST)]

GAB_SKILL = 1
IRISH_CHIPS, IRISH_COST = 1, 5
TERRORS_TN = ONEROUS
SOLDIER_RANK = 5


class Nightmare(NamedTuple):
    lost: Chip | None
    vision: bool

    def __str__(self) -> str:
        if not self.lost:
            return "no chip lost, and no vision"
        return f"you lose a {CHIP_NAMES[self.lost]} chip, and have a vision"


class Language(NamedTuple):
    speak: int
    write: int

    def __str__(self) -> str:
        return fill("you speak at skill {}, and write at {}", self.speak, self.write)


class Standing(NamedTuple):
    rank: int

    def __str__(self) -> str:
        return fill("you count as Rank {}", self.rank)


@rule
def night_terrors(table: Table, spirit: Pool, chips: Chips = ()) -> Nightmare:
    """See whether nightmares cost you a Fate Chip this session.

    Args:
        spirit: Spirit, such as 2d8
        chips: Your chips, such as white, red. Leave it blank if you have none.

    Dice: die by die, with an ace's reroll right after it.
    """
    if check(table, "Spirit", spirit, TERRORS_TN).success:
        return Nightmare(lost=None, vision=False)
    if not chips:
        table.say("You have no chip to lose, and only a lost chip brings a vision")
        return Nightmare(lost=None, vision=False)
    table.say("The nightmares take your lowest chip")
    return Nightmare(min(chips, key=list(CHIP_NAMES).index), vision=True)


@rule
def gift_of_gab(table: Table, skill: Count = 0) -> Language:
    """Find your skill in a language after a few minutes of talk.

    Title: Gift o' Gab

    Args:
        skill: Your skill in it before
    """
    table.say("Gift o' Gab brings your speech up to skill {}, and does nothing for writing", GAB_SKILL)
    return Language(speak=max(skill, GAB_SKILL), write=skill)


@rule
def soldier_rank(table: Table, rank: Count = 0, military_issue: bool = False) -> Standing:
    """Find the Rank that a Soldier counts as.

    Args:
        rank: Your actual Rank, such as 1
        military_issue: For military-issue Belongin's, such as yes
    """
    table.say("A Soldier counts as at least Rank {} for military-issue gear, and for nothing else", SOLDIER_RANK)
    return Standing(max(rank, SOLDIER_RANK) if military_issue else rank)
