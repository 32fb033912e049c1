"""Numbers that odds leave undecided until a rule asks something of them.

An acing total has no highest value, so its values cannot be tried one by one. But `total >= 7` has just
two answers. A `Pending` stands in for the total, splits the odds at each comparison, and remembers what it
has told the rule. That is what keeps odds exact with no cut-off, and rules free of bookkeeping.
"""

import operator
from collections.abc import Callable, Sequence
from math import ceil, floor, inf
from typing import Any, Protocol

from rulebook.engine.distribution import Distribution, gather
from rulebook.engine.errors import RulebookError
from rulebook.engine.odds import laws

Law = Callable[[int], Distribution]
"""The odds of a number, with all weight from a given cap up lying on the cap."""

# An endless number that must be known in full is cut off where one chance in this many is left.
NEGLIGIBLE = 10**15


class Forks(Protocol):
    """The table that follows the branches."""

    has_pending: bool
    exact: bool

    def draw(self, find: Callable[..., Distribution], *args: object) -> Any: ...


class Unknown:
    """A number that is known so far to lie from `low` to `high`."""

    def __init__(self, table: Forks, law: Law, low: float = -inf, parts: Sequence["Unknown"] = ()) -> None:
        self.table, self.law, self.parts = table, law, parts
        self.low, self.high = low, inf
        # Acing totals come with a floor. Other laws are finite, and ignore their cap.
        self.acing = low > -inf
        self.owner: Unknown | None = None
        table.has_pending = True

    @property
    def narrowed(self) -> bool:
        return self.low > -inf or self.high < inf

    def odds(self, cap: float) -> Distribution:
        """Its law, told apart at least up to the cap. Caps on dice are rounded up, so that cached laws are reused."""
        if not self.acing:
            return self.law(0)
        needed = int(self.high + 1 if self.high < inf else max(cap, self.low))
        grain = 1 if self.parts else max(16, 1 << needed.bit_length() >> 2)
        return self.law(max(-(-needed // grain), 1) * grain)

    def reaches(self, number: int) -> bool:
        if self.low < number <= self.high:
            self.claim()
            if self.table.draw(self._reaching, number):
                self.low = number
            else:
                self.high = number - 1
        return self.low >= number

    def claim(self, owner: "Unknown | None" = None) -> None:
        """Once a sum has been looked at, its parts are no longer independent, so they are out of reach."""
        if self.owner is not None and self.owner is not owner:
            raise RulebookError(
                "an acing total is used alone after it was added to another. Use it alone first.", "odds"
            )
        self.owner = owner
        for part in self.parts:
            part.claim(self)

    def _reaching(self, number: int) -> Distribution:
        below = self.odds(number).below
        return Distribution({False: below(number) - below(self.low), True: below(self.high + 1) - below(number)})


def _once_known(operation: Callable[[Any, Any], Any], *, flipped: bool = False) -> Callable[["Pending", Any], Any]:
    return lambda self, other: operation(other, int(self)) if flipped else operation(int(self), other)


class Pending:
    """`(unknown + shift) // divisor`. It passes for an int, and stays undecided through `+`, `-` and `//`."""

    __slots__ = ("divisor", "shift", "unknown")

    def __init__(self, unknown: Unknown, shift: int = 0, divisor: int = 1) -> None:
        self.unknown, self.shift, self.divisor = unknown, shift, divisor

    @property
    def low(self) -> int:
        return (int(self.unknown.low) + self.shift) // self.divisor

    @property
    def endless(self) -> bool:
        return self.unknown.acing and self.unknown.high == inf

    def odds(self, cap: float = inf) -> Distribution:
        """Its odds, given all that the rule has been told."""
        low, high, shift, divisor = self.unknown.low, self.unknown.high, self.shift, self.divisor
        law = self.unknown.odds(cap * divisor - shift)
        if (low, high, shift, divisor, cap) == (-inf, inf, 0, 1, inf):
            return law
        pairs = law.weights.items()
        return gather((min((n + shift) // divisor, cap), weight) for n, weight in pairs if low <= n <= high)

    def far(self, rarity: float) -> int:
        """The first value that an endless number reaches less than once in `rarity` times."""
        reach = 8
        while True:
            odds = self.odds(self.low + reach)
            for value in sorted(odds.weights):
                if (odds.total - odds.below(value)) * ceil(rarity) < odds.total:
                    return int(value)
            if value < self.low + reach:  # It has an end after all, as when every die shows a one.
                return int(value) + 1
            reach += reach // 2

    def __index__(self) -> int:
        unknown = self.unknown
        if unknown.low == -inf or unknown.high + self.shift >= (self.low + 1) * self.divisor:
            unknown.claim()
            start = unknown.table.draw(self.values) * self.divisor - self.shift
            unknown.low, unknown.high = max(unknown.low, start), min(unknown.high, start + self.divisor - 1)
        return self.low

    def values(self) -> Distribution:
        """The odds of its exact value, which for an endless number cannot quite be listed."""
        self.unknown.claim()
        if not self.endless:
            return self.odds()
        self.unknown.table.exact = False
        return self.odds(self.far(NEGLIGIBLE))

    def __ge__(self, other: float) -> bool:
        return self.unknown.reaches(ceil(other) * self.divisor - self.shift)

    def __gt__(self, other: float) -> bool:
        return self >= floor(other) + 1

    def __lt__(self, other: float) -> bool:
        return not self >= other

    def __le__(self, other: float) -> bool:
        return not self > other

    def __eq__(self, other: Any) -> bool:
        return isinstance(other, int | float | Pending) and self >= (number := _number(other)) and self <= number

    def __bool__(self) -> bool:
        return self != 0

    def __hash__(self) -> int:
        return hash(int(self))

    def __format__(self, spec: str) -> str:
        return format(int(self), spec)

    def __str__(self) -> str:
        return format(self)

    def __add__(self, other: Any) -> Any:
        if isinstance(other, int):
            return Pending(self.unknown, self.shift + other * self.divisor, self.divisor)
        return _added(self, other) if _can_join([self, other]) else int(self) + other

    def __sub__(self, other: Any) -> Any:
        return self + -other

    def __floordiv__(self, other: Any) -> Any:
        if isinstance(other, int) and other > 0:
            return Pending(self.unknown, self.shift, self.divisor * other)
        return int(self) // other

    def __neg__(self) -> int:
        return -int(self)

    def __abs__(self) -> Any:
        return self if self >= 0 else -self

    __int__ = __ceil__ = __floor__ = __round__ = __index__
    __radd__ = __add__
    __rsub__ = _once_known(operator.sub, flipped=True)
    __mul__ = __rmul__ = _once_known(operator.mul)
    __mod__ = _once_known(operator.mod)
    __pow__ = _once_known(operator.pow)
    __divmod__ = _once_known(divmod)
    __truediv__ = _once_known(operator.truediv)
    __rtruediv__ = _once_known(operator.truediv, flipped=True)
    __rfloordiv__ = _once_known(operator.floordiv, flipped=True)


def _number(value: "float | Pending") -> float:
    return int(value) if isinstance(value, Pending) else value


def extreme(totals: Sequence[Any], pick: Callable[[Any], Any]) -> Any:
    """The `min` or `max` of acing totals, itself still pending."""
    if not _can_join(totals):
        return pick(totals)
    law = laws.lowest if pick is min else laws.highest
    return _joined(totals, lambda cap: law([total.odds(cap) for total in totals]), pick(t.low for t in totals))


def _added(first: Pending, second: Pending) -> Pending:
    def law(cap: int) -> Distribution:
        return laws.added(first.odds(cap - second.low), second.odds(cap - first.low), cap)

    return _joined([first, second], law, first.low + second.low)


def _can_join(totals: Sequence[object]) -> bool:
    acing = {total.unknown for total in totals if isinstance(total, Pending) and total.unknown.acing}
    return len(acing) == len(totals)


def _joined(parts: Sequence[Pending], law: Law, low: int) -> Pending:
    return Pending(Unknown(parts[0].unknown.table, law, low, [part.unknown for part in parts]))


def pending_in(values: tuple[Any, ...]) -> list[Pending]:
    found = []
    for value in values:
        if type(value) is Pending:
            found.append(value)
        elif isinstance(value, tuple):
            found += pending_in(value)
    return found


def settled(value: Any) -> Any:
    """The value, with every pending number in it decided."""
    if isinstance(value, Pending):
        return int(value)
    if isinstance(value, tuple):
        return tuple.__new__(type(value), map(settled, value))
    return value
