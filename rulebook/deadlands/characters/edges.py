"""The Edges and Hindrances that this table has changed."""

from typing import Annotated, Literal, NamedTuple, get_args

from rulebook.deadlands.basics.trait_rolls import ONEROUS, check
from rulebook.deadlands.limits import LONGEST_LIST, Count
from rulebook.deadlands.notation import Pool
from rulebook.engine import Several, Table, fill, rule

Chip = Literal["white", "red", "blue", "legend"]
Chips = Annotated[tuple[Chip, ...], Several(LONGEST_LIST)]

GAB_SKILL = 1
IRISH_CHIPS, IRISH_COST = 1, 5
SOLDIER_RANK = 5


class Nightmare(NamedTuple):
    lost: Chip | None
    vision: bool

    def __str__(self) -> str:
        return f"you lose a {self.lost} chip, and have a vision" if self.lost else "no chip lost, and no vision"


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
    sleeps_soundly = check(table, "Spirit", spirit, ONEROUS).success
    lost = None if sleeps_soundly else min(chips, key=get_args(Chip).index, default=None)
    return Nightmare(lost, vision=lost is not None)


@rule
def gift_of_gab(table: Table, skill: Count = 0) -> Language:
    """Find your skill in a language after a few minutes of talk.

    Args:
        skill: Your skill in it before
    """
    table.say("Gift o' Gab gives skill {}, in speech alone", GAB_SKILL)
    return Language(speak=max(skill, GAB_SKILL), write=skill)


@rule
def soldier_rank(table: Table, rank: Count = 0, military_issue: bool = False) -> Standing:
    """Find the Rank that a Soldier counts as.

    Args:
        rank: Your actual Rank, such as 1
        military_issue: For military-issue Belongin's, such as yes
    """
    table.say("Soldier counts as Rank {} for military issue, and for nothing else", SOLDIER_RANK)
    return Standing(max(rank, SOLDIER_RANK) if military_issue else rank)
