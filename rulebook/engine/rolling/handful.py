"""Dice of one kind that are thrown together, and what is done with them."""

from collections.abc import Iterable, Mapping, Sequence, Set
from operator import index
from typing import NamedTuple, TypeVar

from rulebook.engine.errors import RulebookError
from rulebook.engine.working import fill

T = TypeVar("T")
MOST_FACES, MOST_SIDES = 10_000, 1_000_000

Thrown = list[list[int]]
"""Each die's faces, in order."""


class Total(int):
    """Stands for all the faces of a roll of which only the total is known."""

    def __str__(self) -> str:
        return f"={int(self)}"

    __repr__ = __str__


class Counts(NamedTuple):
    """The values that count as a success: from `start` to just under `stop`, or from `start` `upward`."""

    start: int
    stop: int
    upward: bool = False

    def has(self, value: int) -> bool:
        return value >= self.start and (self.upward or value < self.stop)


class Handful(NamedTuple):
    """Each die is rerolled or aces; then some are kept; then those are added, or counted."""

    number: int
    sides: int
    acing: bool = False
    fudge: bool = False
    rerolls: frozenset[int] = frozenset()
    once: bool = False
    keep: int | None = None
    lowest: bool = False
    counts: Counts | None = None
    spelling: str = ""

    @classmethod
    def of(cls, count: int, sides: int, acing: bool = False, fewest: int = 0) -> "Handful":
        """Dice as a rule asks for them. Fewer than none are none."""
        count, sides = max(index(count), 0), index(sides)
        if not (fewest <= count <= MOST_FACES and 1 + acing <= sides <= MOST_SIDES):
            limits = f"{fewest} to {MOST_FACES:,} dice, of {1 + acing} to {MOST_SIDES:,} sides"
            raise RulebookError(f"{count}d{sides} cannot be rolled here. It takes {limits}.")
        return cls(count, sides, acing)

    @property
    def kept(self) -> int:
        return self.number if self.keep is None else min(self.keep, self.number)

    def __str__(self) -> str:
        return self.spelling or f"{self.number}d{self.sides}"

    @property
    def shown(self) -> range:
        return range(-1, 2) if self.fudge else range(1, self.sides + 1)

    @property
    def only_added(self) -> bool:
        """Whether their total is all that matters."""
        return not (self.acing or self.fudge or self.rerolls or self.counts) and self.keep is None

    def goes_on(self, die: list[int]) -> bool:
        """Whether a die with these faces is rolled again."""
        if self.acing:
            return die[-1] == self.sides
        return die[-1] in self.rerolls and not (self.once and len(die) > 1)

    def result(self, dice: Thrown) -> tuple[int, str]:
        """What the dice come to, and the working for that."""
        values = [sum(die) if self.acing else die[-1] for die in dice]
        shown = ", ".join(("+" if self.acing else "→").join(map(self._face, die)) for die in dice)
        if self.kept < self.number:
            values = sorted(values, reverse=not self.lowest)[: self.kept]
            shown += f"; keeps {(', ' if self.counts else ' + ').join(map(str, values)) or 'none'}"
        elif self.only_added:
            shown = shown.replace(",", " +")
        if self.counts:
            total = sum(map(self.counts.has, values))
            return total, fill("{}; {:success|successes}", shown, total)
        bare = len(values) == 1 and not (self.acing and len(dice) == 1 < len(dice[0]))
        return sum(values), shown if bare else fill("{} = {}", shown, sum(values))

    def _face(self, face: int) -> str:
        return fill("{:+}", face) if self.fudge and face else str(int(face))


def in_order(things: Iterable[T]) -> Sequence[T]:
    """Things to pick or draw from, each with a place that stays the same."""
    if isinstance(things, Mapping | Set):
        raise TypeError("give a list to pick or draw from, with each thing in it as often as it should come up")
    return things if isinstance(things, Sequence) else list(things)
