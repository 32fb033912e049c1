"""Dice of one kind that are thrown together, and what is done with them."""

from collections.abc import Iterable, Mapping, Sequence, Set
from operator import index
from typing import NamedTuple, TypeVar

from rulebook.engine.errors import RulebookError
from rulebook.engine.rolling.faces import MOST_FACES, Rolled, Roller
from rulebook.engine.working import fill

T = TypeVar("T")
MOST_SIDES = 1_000_000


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

    def thrown(self, faces: Roller | Rolled, name: str, alone: bool = False) -> list[list[int]]:
        """Each die's faces, in order. If the dice stand `alone`, a typed `5+3` is a mistake."""
        if self.acing:
            alone = alone or self.keep is not None or self.counts is not None
            return [faces.chain(self.sides, name, alone=alone) for _ in range(self.number)]
        return [[faces.fudge(name)] if self.fudge else self._rerolled(faces, name) for _ in range(self.number)]

    def result(self, dice: Sequence[list[int]]) -> tuple[int, str]:
        """What the dice come to, and the working for that."""
        values = [sum(die) if self.acing else die[-1] for die in dice]
        shown = ", ".join(("+" if self.acing else "→").join(map(self._face, die)) for die in dice)
        if self.kept < self.number:
            values = sorted(values, reverse=not self.lowest)[: self.kept]
            shown += f"; keeps {(', ' if self.counts else ' + ').join(map(str, values)) or 'none'}"
        elif not (self.acing or self.fudge or self.rerolls or self.counts):
            shown = shown.replace(",", " +")
        if self.counts:
            total = sum(map(self.counts.has, values))
            return total, fill("{}; {:success|successes}", shown, total)
        bare = len(values) == 1 and not (self.acing and len(dice) == 1 < len(dice[0]))
        return sum(values), shown if bare else fill("{} = {}", shown, sum(values))

    def _rerolled(self, faces: Roller | Rolled, name: str) -> list[int]:
        die = [faces.face(self.sides, name)]
        while die[-1] in self.rerolls and not (self.once and len(die) > 1):
            die.append(faces.face(self.sides, f"the reroll in {name}"))
        return die

    def _face(self, face: int) -> str:
        return fill("{:+}", face) if self.fudge and face else str(face)


def in_order(things: Iterable[T]) -> Sequence[T]:
    """Things to pick or draw from, each with a place that stays the same."""
    if isinstance(things, Mapping | Set):
        raise TypeError("give a list to pick or draw from, with each thing in it as often as it should come up")
    return things if isinstance(things, Sequence) else list(things)
