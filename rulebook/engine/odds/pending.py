"""An undecided number, as a rule meets it.

It passes for an int. Adding, scaling and comparing leave it undecided; anything else decides it first, and then does
just what an int would.
"""

import operator
from collections.abc import Callable, Sequence
from fractions import Fraction
from math import ceil, floor, inf, isfinite
from numbers import Number
from typing import Any

from rulebook.engine.distribution import Distribution
from rulebook.engine.odds import laws
from rulebook.engine.odds.unknown import View


def _comparison(plain: Callable[[Any, Any], bool], lazy: Callable[[View, Any], bool]) -> Any:
    def compare(self: "Pending", other: Any) -> Any:
        if type(other) is Pending:
            return plain(self - other, 0)
        if isinstance(other, int) or (isinstance(other, float | Fraction) and isfinite(other)):
            return lazy(self, other)
        return plain(self.decide(), other) if isinstance(other, Number) else NotImplemented

    return compare


class Pending(View):
    __slots__ = ()
    __class__ = int  # type: ignore[assignment]  # For `isinstance` and `match`.

    __ge__ = _comparison(operator.ge, lambda self, n: self.reaches(ceil(n)))
    __gt__ = _comparison(operator.gt, lambda self, n: self.reaches(floor(n) + 1))
    __lt__ = _comparison(operator.lt, lambda self, n: not self.reaches(ceil(n)))
    __le__ = _comparison(operator.le, lambda self, n: not self.reaches(floor(n) + 1))
    __eq__ = _comparison(operator.eq, lambda self, n: self.reaches(ceil(n)) and not self.reaches(floor(n) + 1))

    def __bool__(self) -> bool:
        return self != 0

    def __add__(self, other: Any) -> Any:
        if type(other) is not Pending and isinstance(other, int):
            return Pending(self.unknown, self.times, self.shift + other * self.divisor, self.divisor)
        return _added(self, other) if _can_join([self, other]) else self.decide() + other

    def __radd__(self, other: Any) -> Any:
        return self + other if isinstance(other, int) else other + self.decide()

    def __sub__(self, other: Any) -> Any:
        return self + -other if isinstance(other, int) else self.decide() - other

    def __rsub__(self, other: Any) -> Any:
        return -self + other if isinstance(other, int) else other - self.decide()

    def __neg__(self) -> Any:
        if self.endless or self.unknown.alone:
            return -self.decide()
        return Pending(self.joined([], "-", lambda _: laws.negated(self.given(inf)), None))

    def __abs__(self) -> Any:
        return self if self >= 0 else -self

    def __mul__(self, other: Any) -> Any:
        if not isinstance(other, int) or (self.divisor > 1 and self.unknown.alone):
            return self.decide() * other
        if (times := int(other)) == 1:
            return self
        whole = self if self.divisor == 1 else Pending(self.joined([], "//", self.given, self.least))
        scaled = Pending(whole.unknown, whole.times * abs(times), whole.shift * abs(times))
        return scaled if times > 0 else -scaled if times else 0

    def __rmul__(self, other: Any) -> Any:
        return self * other if isinstance(other, int) else other * self.decide()

    def __floordiv__(self, other: Any) -> Any:
        if isinstance(other, int) and other > 0:
            return Pending(self.unknown, self.times, self.shift, self.divisor * int(other))
        return self.decide() // other

    def __getattr__(self, name: str) -> Any:
        return getattr(self.decide() if hasattr(int, name) else 0, name)

    def __reduce_ex__(self, protocol: object) -> Any:
        return int, (self.decide(),)

    __index__ = __int__ = View.decide


def _once_decided(operation: Callable[..., object], *, flipped: bool = False) -> Callable[..., object]:
    return lambda self, *rest: operation(*rest, self.decide()) if flipped else operation(self.decide(), *rest)


for _name in "truediv floordiv mod pow divmod lshift rshift and or xor".split():
    _operation: Any = {"pow": pow, "divmod": divmod}.get(_name) or getattr(operator, f"__{_name}__")
    setattr(Pending, f"__r{_name}__", _once_decided(_operation, flipped=True))
    if _name != "floordiv":
        setattr(Pending, f"__{_name}__", _once_decided(_operation))
for _name in "hash repr format float round trunc floor ceil pos invert".split():
    setattr(Pending, f"__{_name}__", _once_decided(getattr(int, f"__{_name}__")))


def extreme(totals: Sequence[Any], pick: Callable[..., Any]) -> Any:
    """The `min` or `max` of some totals, itself still undecided if it can be."""
    pending, known = [n for n in totals if type(n) is Pending], [n for n in totals if type(n) is not Pending]
    if len(pending) < 2 or not _can_join(pending) or any(type(n) is not int for n in known):
        return pick(totals)
    combine = laws.lowest if pick is min else laws.highest
    joined = pending[0].joined(
        pending[1:],
        pick,
        lambda cap: combine([total.given(cap) for total in pending]),
        lambda: pick(total.least() for total in pending),
    )
    return pick([Pending(joined), *known])


def _added(first: Pending, second: Pending) -> Pending:
    def needed(part: Pending, other: Pending, cap: float) -> Distribution:
        return part.given(max(cap - other.least(), part.least()) if part.endless else inf)

    def law(cap: float) -> Distribution:
        return laws.added(needed(first, second, cap), needed(second, first, cap), cap)

    return Pending(first.joined([second], "+", law, lambda: first.least() + second.least()))


def _can_join(totals: Sequence[Any]) -> bool:
    unknowns = {total.unknown for total in totals if type(total) is Pending and not total.unknown.alone}
    return len(unknowns) == len(totals) and len({unknown.forks for unknown in unknowns}) == 1
