"""Values with whole-number weights."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import accumulate, pairwise
from math import gcd, lcm
from numbers import Real
from typing import Any, NamedTuple


class AtLeast(int):
    """The last bucket of an open-ended field: this number or more."""

    def __str__(self) -> str:
        return f"{int(self)}+"

    __repr__ = __str__


class Distribution:
    """Each value that can happen, and its share of `total`. Never changed once made."""

    def __init__(self, weights: Mapping[Any, int]) -> None:
        self.weights = {value: weight for value, weight in weights.items() if weight}
        self.total = sum(self.weights.values())
        self._hash = 0

    @classmethod
    def rising(cls, values: Iterable[int], below: Callable[[int], int], total: int) -> "Distribution":
        """From rising values, and the weight below each. The last takes all that is left."""
        values = list(values)
        edges = pairwise([*map(below, values), total])
        return cls({value: high - low for value, (low, high) in zip(values, edges, strict=True)})

    def below(self, number: float) -> int:
        """The weight of all values under a number."""
        values, sums = self._running
        return sums[bisect_left(values, number)]

    @cached_property
    def _running(self) -> tuple[list[int], list[int]]:
        values = sorted(self.weights)
        return values, [0, *accumulate(map(self.weights.__getitem__, values))]

    def __hash__(self) -> int:
        self._hash = self._hash or hash(frozenset(self.weights.items()))
        return self._hash

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Distribution) and self.weights == other.weights


def gather(pairs: Iterable[tuple[Any, int]]) -> Distribution:
    """Merge the weights of equal values."""
    weights: dict[Any, int] = defaultdict(int)
    for value, weight in pairs:
        weights[value] += weight
    return Distribution(weights)


Share = tuple[Iterable[tuple[Any, int]], int, int]
"""Values with weights, and the numerator and denominator that turn those weights into chances."""


def mix(shares: Sequence[Share]) -> Distribution:
    """Put shares over one denominator, in lowest terms."""
    denominators = {denominator for _, _, denominator in shares}
    common = lcm(*denominators)
    scales = {denominator: common // denominator for denominator in denominators}
    weights: dict[Any, int] = defaultdict(int)
    for pairs, numerator, denominator in shares:
        scale = numerator * scales[denominator]
        for value, weight in pairs:
            weights[value] += weight * scale
    factor = gcd(*weights.values())
    return Distribution({value: weight // factor for value, weight in weights.items()})


class Odds(NamedTuple):
    """The odds of one field of a result.

    Attributes:
        used: The rulings that were read.
        exact: False if something endless was cut short, so that a figure may be off by under 1e-12.
    """

    distribution: Distribution
    used: Mapping[str, str | int]
    exact: bool

    @property
    def weights(self) -> dict[Any, int]:
        """Each value and its whole-number weight, as `icepool.Die` takes them."""
        return dict(self.distribution.weights)

    @property
    def chances(self) -> dict[Any, Fraction]:
        """Each value that can happen, and its chance."""
        return {value: self.chance(value) for value in self.values}

    @property
    def values(self) -> list[Any]:
        """Each value that can happen, numbers first and in order."""
        try:
            return sorted(self.distribution.weights)
        except TypeError:  # As with None among numbers.
            return sorted(self.distribution.weights, key=_in_order)

    def chance(self, value: object = True) -> Fraction:
        """The chance of one value."""
        return Fraction(self.distribution.weights.get(value, 0), self.distribution.total)

    def mean(self) -> Fraction:
        """The average value. A last bucket counts as its lowest number."""
        weights = self.distribution.weights
        return Fraction(sum(value * weight for value, weight in weights.items()), self.distribution.total)


def _in_order(value: object) -> tuple[bool, Any]:
    return (False, value) if isinstance(value, Real) else (True, str(value))
