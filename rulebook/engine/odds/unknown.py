"""Numbers that odds leave undecided, and what a rule has been told about them.

An acing total has no highest value, so its values cannot be tried one by one. But `total >= 7` has just two answers.
Each such answer narrows the range that an `Unknown` lies in, and later questions are weighed within that range.

A sum of unknowns is an unknown with `parts`. Once it has been looked at, it owns them: they make a tree, and a question
about any one of them is weighed by how likely it leaves everything that was said of the tree.
"""

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import ceil, inf
from typing import Any, Protocol

from rulebook.engine.distribution import Distribution, gather, mix
from rulebook.engine.odds.effort import Effort

Law = Callable[[float], Distribution]
"""The odds of a number, told apart at least up to a cap. Weight beyond that may lie on the last value."""


class Forks(Protocol):
    """What follows a rule's branches."""

    effort: Effort
    has_pending: bool
    exact: bool

    def fork(self, find: Callable[..., Distribution], *args: object) -> Any: ...

    def negligible(self) -> float: ...


class Unknown:
    """A number that is known so far to lie from `low` to `high`.

    Args:
        floor: Gives a number that it cannot be under. One with no floor and no parts has a highest value.
        alone: Its law depends on other unknowns, so it cannot be part of a sum.
    """

    def __init__(
        self,
        forks: Forks,
        law: Law,
        floor: Callable[[], float] | None = None,
        parts: Sequence["View"] = (),
        alone: bool = False,
    ) -> None:
        self.forks, self.law, self.floor, self.parts, self.alone = forks, law, floor, parts, alone
        self.acing: bool = any(part.unknown.acing for part in parts) if parts else floor is not None
        self.low, self.high = -inf, inf
        self.owner: Unknown | None = None
        self.made: dict[object, Unknown] = {}  # So that a sum that is written twice is one unknown.
        forks.has_pending = True

    @property
    def endless(self) -> bool:
        return self.acing and self.high == inf and (not self.parts or any(part.endless for part in self.parts))

    def least(self) -> float:
        return max(self.low, self.floor() if self.floor else min(self.law(inf).weights))

    def reaches(self, number: int) -> bool:
        if self.low < number <= self.high:
            self.claim()
            if self.forks.fork(self._reaching, number):
                self.low = number
            else:
                self.high = number - 1
        return self.low >= number

    def claim(self) -> None:
        """Own its parts. One that another sum owns would make more than a tree, so that one is decided."""
        for part in (view.unknown for view in self.parts):
            if part.owner is None:
                part.owner = self
                part.claim()
            elif part.owner is not self:
                View(part).decide()

    def given(self, cap: float) -> Distribution:
        """Its odds, given what was said of it and of its parts."""
        if self.low == self.high:
            return Distribution({self.low: 1})
        law = self._law(cap)
        self.forks.effort.spend(len(law.weights))
        if (self.low, self.high) == (-inf, inf):
            return law
        return Distribution({n: weight for n, weight in law.weights.items() if self.low <= n <= self.high})

    def odds(self, cap: float) -> Distribution:
        """Its odds, given all that the rule has been told."""
        if self.owner is None:
            return self.given(cap)
        *values, last = sorted(self.given(cap).weights)
        return self._weighed([*((n, n, n) for n in values), (last, last, self.high)])

    def _law(self, cap: float) -> Distribution:
        return self.law(self.high + 1 if self.high < inf else max(cap, self.low) if self.endless else inf)

    def _reaching(self, number: int) -> Distribution:
        if self.owner is not None:
            return self._weighed([(False, self.low, number - 1), (True, number, self.high)])
        below = self._law(number).below
        return Distribution({False: below(number) - below(self.low), True: below(self.high + 1) - below(number)})

    def _weighed(self, ranges: Iterable[tuple[object, float, float]]) -> Distribution:
        """The odds of lying in each of some named ranges, for a part of a tree."""
        root, known, shares = self, (self.low, self.high), []
        while root.owner is not None:
            root = root.owner
        for name, self.low, self.high in ranges:
            shares.append((((name, 1),), *root._likelihood().as_integer_ratio()))
        self.low, self.high = known
        return mix(shares)

    def _likelihood(self) -> Fraction:
        """The chance of all that was said of it and of its parts."""
        self.forks.effort.spend(100)
        chance = Fraction(1)
        for part in (view.unknown for view in self.parts if view.unknown.owner is self):
            chance = chance and chance * part._likelihood()
        if not chance or (self.low, self.high) == (-inf, inf):
            return chance
        law = self._law(self.low)
        return chance * Fraction(law.below(self.high + 1) - law.below(self.low), law.total)


class View:
    """`(unknown × times + shift) // divisor`, which never falls as the unknown rises."""

    __slots__ = ("divisor", "shift", "times", "unknown")

    def __init__(self, unknown: Unknown, times: int = 1, shift: int = 0, divisor: int = 1) -> None:
        self.unknown, self.times, self.shift, self.divisor = unknown, times, shift, divisor

    @property
    def endless(self) -> bool:
        return self.unknown.endless

    def joined(self, others: Sequence["View"], how: object, law: Law, floor: Callable[[], float] | None) -> Unknown:
        """The unknown that is made of this and some others."""
        parts = [self, *others]
        key = how, *((part.unknown, part.times, part.shift, part.divisor) for part in parts)
        return self.unknown.made.setdefault(key, Unknown(self.unknown.forks, law, floor, parts))

    def least(self) -> int:
        return self._at(self.unknown.least())

    def reaches(self, number: int) -> bool:
        return self.unknown.reaches(self._start(number))

    def given(self, cap: float) -> Distribution:
        return self._seen(self.unknown.given, cap)

    def odds(self, cap: float = inf) -> Distribution:
        return self._seen(self.unknown.odds, cap)

    def decide(self) -> int:
        unknown = self.unknown
        if unknown.low == -inf or unknown.high >= self._start(self._at(unknown.low) + 1):
            unknown.claim()
            value = unknown.forks.fork(self._values)
            unknown.low = max(unknown.low, self._start(value))
            unknown.high = min(unknown.high, self._start(value + 1) - 1)
        return self._at(unknown.low)

    def far(self, rarity: float) -> int:
        """The first value that an endless number reaches less than once in `rarity` times."""
        least, reach = self.least(), 8 * self.times
        while True:
            odds = self.odds(least + reach)
            for value in sorted(odds.weights):
                if (odds.total - odds.below(value)) * ceil(rarity) < odds.total:
                    return int(value)
            if value < least + reach:  # It has an end after all, as when every die shows a one.
                return int(value) + 1
            reach += reach // 2

    def _values(self) -> Distribution:
        """The odds of its exact value. An endless number loses a tail that is too faint to matter."""
        if not self.endless:
            return self.odds()
        weights = dict(self.odds(cap := self.far(1 / self.unknown.forks.negligible())).weights)
        self.unknown.forks.exact &= not weights.pop(cap, 0)
        return Distribution(weights)

    def _seen(self, law: Law, cap: float) -> Distribution:
        odds = law(inf if cap == inf else self._start(int(cap)))
        if (self.times, self.shift, self.divisor, cap) == (1, 0, 1, inf):
            return odds
        return gather((min(self._at(n), cap), weight) for n, weight in odds.weights.items())

    def _at(self, unknown: float) -> int:
        return (int(unknown) * self.times + self.shift) // self.divisor

    def _start(self, value: int) -> int:
        """The least unknown that gives this value or more."""
        return -((self.shift - value * self.divisor) // self.times)
