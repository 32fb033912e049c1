"""Dice as Deadlands writes them."""

import re
from typing import NamedTuple

from rulebook.engine.typed import tidy

DIE_TYPES = (4, 6, 8, 10, 12, 20)
SMALLEST_DIE = f"d{DIE_TYPES[0]}"
DIE_LADDER = ", ".join(f"d{sides}" for sides in DIE_TYPES)
MOST_DICE = 40
MOST_BONUS = 40


class Pool(NamedTuple):
    """Dice of one type, and a bonus that is added once."""

    dice: int
    sides: int
    bonus: int = 0

    @classmethod
    def parse(cls, text: str) -> "Pool | None":
        """dice such as 3d8 or 4d12+2: up to 40, of d4, d6, d8, d10, d12 or d20"""
        # Scanned rulebooks turn 1d6 into ld6.
        found = re.fullmatch(r"([0-9]{0,3}|l) ?d ?([0-9]{1,2}) ?([+-] ?[0-9]{1,2})?", tidy(text))
        if not found:
            return None
        pool = cls(int(found[1].replace("l", "1") or 1), int(found[2]), int((found[3] or "0").replace(" ", "")))
        fits = 1 <= pool.dice <= MOST_DICE and pool.sides in DIE_TYPES and abs(pool.bonus) <= MOST_BONUS
        return pool if fits else None

    def __str__(self) -> str:
        return f"{self.dice}d{self.sides}{self.bonus:+}".removesuffix("+0")

    @property
    def type_above_d4(self) -> int:
        """How many times the die type can be lowered."""
        return DIE_TYPES.index(self.sides)

    def lowered(self, types: int) -> "Pool":
        """With a smaller die type, but none below d4."""
        return self._replace(sides=DIE_TYPES[max(self.type_above_d4 - types, 0)])
