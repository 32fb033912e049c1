"""Adds up the results of a function's branches."""

from collections.abc import Container
from math import gcd, isfinite
from numbers import Real
from typing import Any

from rulebook.engine.distribution import AtLeast, Distribution, Share, gather, mix
from rulebook.engine.odds.branches import Branches
from rulebook.engine.odds.frozen import Key, NotFrozen, decided, key_of, value_of
from rulebook.engine.odds.pending import Pending
from rulebook.engine.results import reading, spelled

# The last bucket of an open-ended field starts where no branch adds more than one chance in this many.
RARE = 10_000


class Tally:
    """Of a step's results, by their keys."""

    def __init__(self, branches: Branches, named: Container[int]) -> None:
        self.branches, self.named = branches, named
        self.shares: list[Share] = []

    def read(self, result: Any) -> Any:
        """What to add for a result. This is part of its branch, so it may still draw."""
        if type(result) is Pending and not result.endless:
            result.unknown.claim()
            return result
        return key_of(decided(result) if self.branches.has_pending else result, self.named)

    def add(self, found: Any) -> None:
        if type(found) is Pending:  # Its odds are at hand, so the rule need not be played for each of its values.
            self.shares.append(self._share(found.odds(), *self.branches.chance()))
        else:
            self.shares.append((((found, 1),), *self.branches.chance()))

    def distribution(self) -> Distribution:
        if not self.shares:  # Every branch was too faint, so the function never ends.
            raise RecursionError
        return mix(self.shares)

    def _share(self, odds: Distribution, numerator: int, denominator: int) -> Share:
        self.branches.effort.spend(2 * len(odds.weights))
        common = gcd(numerator, odds.total)
        return odds.weights.items(), numerator // common, denominator * odds.total // common


class FieldTally(Tally):
    """Of a rule's field, by its values as an answer shows them."""

    def __init__(self, branches: Branches, named: Container[int]) -> None:
        super().__init__(branches, named)
        self.endless: list[tuple[Pending, int, int]] = []

    def read(self, result: Any) -> Any:
        if type(result) is Pending:
            result.unknown.claim()
            return result
        try:
            return super().read(result)
        except NotFrozen:
            if " object at 0x" in (text := spelled(result)):
                raise TypeError("a result's class needs a __str__, or to be a NamedTuple or a dataclass") from None
            return text

    def add(self, found: Any) -> None:
        if type(found) is Pending and found.endless:
            self.endless.append((found, *self.branches.chance()))
        else:
            super().add(found)

    def distribution(self) -> Distribution:
        return _shown(self._with_last_bucket() if self.endless else super().distribution())

    def _with_last_bucket(self) -> Distribution:
        """End an open-ended field in one exact bucket, above every other value and holding little."""
        values = (value_of(key) for pairs, _, _ in self.shares for key, _ in pairs)
        others = [int(value) + 1 for value in values if isinstance(value, Real) and isfinite(value)]  # type: ignore[call-overload]
        cap = max([*others, *(value.far(max(RARE * top / bottom, 1)) for value, top, bottom in self.endless)])
        mixed = mix(self.shares + [self._share(value.odds(cap), top, bottom) for value, top, bottom in self.endless])
        return Distribution({key_of(AtLeast(cap), ()) if key == cap else key: w for key, w in mixed.weights.items()})


def _shown(by_key: Distribution) -> Distribution:
    """By value. Values that only Python takes for equal, as 0 and False, are told apart by their spellings."""
    if not any(type(key) is Key or key is None for key in by_key.weights) and len(set(map(type, by_key.weights))) < 2:
        return by_key
    first: dict[object, object] = {}
    pairs = [(first.setdefault(reading(value_of(key)), value_of(key)), w) for key, w in by_key.weights.items()]
    merged = gather(pairs)
    return merged if len(merged.weights) == len(first) else gather((spelled(value), w) for value, w in pairs)
