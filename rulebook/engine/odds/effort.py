"""A bound on the work that one question about odds may take, so that none hangs.

Work is charged whether it is done or remembered, so what is in a cache never decides whether a question is answered.
"""

from collections.abc import Callable, Hashable
from contextvars import ContextVar
from functools import lru_cache, wraps
from typing import Any, NoReturn, TypeVar, TypeVarTuple

R = TypeVar("R")
Args = TypeVarTuple("Args")

# A unit is about one multiplication of weights. All of them take a second or two.
MOST_WORK = 8_000_000
RUN = 80
DEEPEST_STEP = 60


class Stop(BaseException):
    """Ends a run of a rule from inside. If the rule catches it, it is raised again when the run ends."""


class TooMuch(Stop):
    """The question's allowance is spent."""


class TooDeep(Stop):
    """Steps call steps further down than their odds can be followed."""


class Bill:
    """A remembered value, the work that it took, and the other remembered values that went into it."""

    __slots__ = ("cost", "height", "parts", "value")
    value: Any

    def __init__(self) -> None:
        self.cost = self.height = 0
        self.parts: dict[Hashable, Bill] = {}


class Effort:
    """What one question has left to spend."""

    def __init__(self) -> None:
        self.left = MOST_WORK
        self.stopped: Stop | None = None
        self._paid: dict[Hashable, Bill] = {}
        self._open: list[tuple[Bill, set[Hashable]]] = [(Bill(), set())]

    def stop(self, signal: Stop) -> NoReturn:
        self.stopped = self.stopped or signal
        raise self.stopped

    def spend(self, work: int) -> None:
        self._open[-1][0].cost += work
        self._deduct(work)

    def spend_once(self, key: Hashable, price: Callable[..., int], args: tuple[object, ...]) -> None:
        if key not in (seen := self._open[-1][1]):
            seen.add(key)
            self.spend(price(*args))

    def recall(self, key: Hashable, find: Callable[[], R]) -> R:
        """A value that is found once and kept for later questions, each of which pays for it once."""
        slot = _slot(key)
        bill = self._paid.get(key) or (slot[0] if slot else self._billed(key, find))
        slot[:] = [bill]
        if len(self._open) + bill.height > DEEPEST_STEP:
            self.stop(TooDeep())
        self._pay(key, bill)
        asker = self._open[-1][0]
        asker.parts[key], asker.height = bill, max(asker.height, bill.height + 1)
        return bill.value  # type: ignore[no-any-return]

    def _billed(self, key: Hashable, find: Callable[[], object]) -> Bill:
        if len(self._open) > DEEPEST_STEP:
            self.stop(TooDeep())
        self._open.append((bill := Bill(), set()))
        try:
            bill.value = find()
        finally:
            self._open.pop()
        return self._paid.setdefault(key, bill)

    def _pay(self, key: Hashable, bill: Bill) -> None:
        if key not in self._paid:
            self._paid[key] = bill
            self._deduct(bill.cost)
            for part in bill.parts.items():
                self._pay(*part)

    def _deduct(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            self.stop(TooMuch())


_current: ContextVar[Effort] = ContextVar("effort")
current = _current.get


@lru_cache(maxsize=2048)
def _slot(key: Hashable) -> list[Bill]:
    return []


def within_bounds(work: Callable[[], R]) -> R:
    """Do some work, counting it against a new allowance, or against that of the question that it is part of."""
    token = _current.set(current(Effort()))
    try:
        return work()
    finally:
        _current.reset(token)


def priced(price: Callable[..., int]) -> Callable[[Callable[[*Args], R]], Callable[[*Args], R]]:
    """Cache a law, and charge for it beforehand by its arguments. It must call no other priced law."""

    def decorate(law: Callable[[*Args], R]) -> Callable[[*Args], R]:
        cached: Any = lru_cache(maxsize=256)(law)
        CACHES.append(cached)

        @wraps(law)
        def charged(*args: *Args) -> R:
            current().spend_once((law, args), price, args)
            return cached(*args)  # type: ignore[no-any-return]

        return charged

    return decorate


CACHES: list[Any] = [_slot]


def forget() -> None:
    """Empty every cache of odds."""
    for cache in CACHES:
        cache.cache_clear()
