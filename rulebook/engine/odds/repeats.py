"""The odds of `each`, `tally` and `repeat`, which follow repeated rolls without visiting their combinations.

Each gives None where that cannot be done, and the calls are then played one by one.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from math import inf
from typing import Any, NamedTuple, NoReturn

from rulebook.engine.distribution import Distribution, gather
from rulebook.engine.odds import chain, laws
from rulebook.engine.odds.branches import Branches
from rulebook.engine.odds.effort import Stop
from rulebook.engine.odds.frozen import NotFrozen, decided, value_of
from rulebook.engine.odds.pending import Pending
from rulebook.engine.odds.unknown import Unknown
from rulebook.engine.results import Getter
from rulebook.engine.rolling.calls import Call

Outcomes = Callable[[Call[Any], Getter | None], Distribution | None]
CEILINGS = [round(4 * 1.2**n) for n in range(30)]


class ToldApart(Stop):
    """A call can tell apart the values that a `Beyond` stands for."""


class Beyond(NamedTuple):
    """An input that stands for every number from `ceiling` up. If a call has odds with it, they all play alike."""

    ceiling: int

    def pending(self, branches: Branches) -> Pending:
        def law(cap: float) -> Distribution:
            return Distribution({self.ceiling: 1}) if cap <= self.ceiling else branches.effort.stop(ToldApart())

        return Pending(Unknown(branches, law, lambda: self.ceiling))


def each(branches: Branches, outcomes: Outcomes, calls: Sequence[Call[Any]], get: Getter) -> Any:
    parts = _odds_of(branches, outcomes, calls, get, lambda amount: isinstance(amount, int))
    return parts and (_Unrolled(branches), Pending(Unknown(branches, lambda _: laws.total(parts))))


def tally(branches: Branches, outcomes: Outcomes, call: Call[Any], times: int, keys: Sequence[Any], most: int) -> Any:
    def fits(result: Any) -> bool:
        return isinstance(result, tuple) and len(result) == 2 and result[0] in keys and isinstance(result[1], int)

    if times < 1 or most < 0 or not (found := _odds_of(branches, outcomes, [call], None, fits)):
        return None
    counts: dict[object, Unknown] = {}

    def law(key: object, _: float) -> Distribution:
        """Only the counts that the rule has looked at are followed with this one."""
        seen = {other: n for other, n in counts.items() if other != key and (n.low, n.high) != (-inf, inf)}
        pairs = list(laws.tallied(found[0], (*seen, key), times, most).weights.items())
        branches.effort.spend(len(pairs))
        for place, count in enumerate(seen.values()):
            pairs = [(state, weight) for state, weight in pairs if count.low <= state[place] <= count.high]
        return gather((state[-1], weight) for state, weight in pairs)

    counts.update({key: Unknown(branches, partial(law, key), alone=True) for key in keys})
    return {key: Pending(count) for key, count in counts.items()}


def repeat(branches: Branches, outcomes: Outcomes, call: Call[Any], key: Callable[[Any], Any]) -> Distribution | None:
    """The odds of the state that it stops at, by key."""

    def moves(state: object) -> Distribution:
        if odds := outcomes(call.starting(value_of(state)), None):
            return odds
        raise NotFrozen

    def find() -> Distribution | None:
        try:
            ends, exact = chain.last_state(key(call.inputs[0]), cache(moves))
        except NotFrozen:
            return None
        branches.exact &= exact
        return ends

    try:
        call = call.mapped(decided)
    except NotFrozen:
        return None
    return branches.once(find) if branches.shortcuts.repeats else None


def _odds_of(
    branches: Branches, outcomes: Outcomes, calls: Sequence[Call[Any]], get: Getter | None, fits: Callable[[Any], bool]
) -> list[Distribution] | None:
    def find(calls: Sequence[Call[Any]]) -> list[Distribution] | None:
        found = [_values(odds) for call in calls if (odds := outcomes(call, get))]
        return found if len(found) == len(calls) and all(fits(n) for odds in found for n in odds.weights) else None

    if not branches.shortcuts.repeats:
        return None
    found = branches.once(find, calls)
    if found is None and branches.has_pending:
        with suppress(NotFrozen):
            return branches.once(find, [_decided(branches, outcomes, call, get) for call in calls])
    return found


def _values(odds: Distribution) -> Distribution:
    return gather((value_of(key), weight) for key, weight in odds.weights.items())


def _decided(branches: Branches, outcomes: Outcomes, call: Call[Any], get: Getter | None) -> Call[Any]:
    """The call with its inputs decided. One of them may be endless: it is decided only as far as the call can tell."""
    endless = next((value for value in call.inputs if type(value) is Pending and value.endless), None)
    known = call.mapped(lambda value: value if value is endless else decided(value))

    def with_value(number: object) -> Call[Any]:
        return known.mapped(lambda value: number if value is endless else value)

    if endless is None:
        return known
    if not (top := branches.once(lambda: next((n for n in CEILINGS if outcomes(with_value(Beyond(n)), get)), 0))):
        raise NotFrozen
    return with_value(top if endless >= top else int(endless))


class _Unrolled:
    """Stands in for the results of `each`. A rule that looks at them is followed again without the shortcut."""

    __class__ = tuple  # type: ignore[assignment]

    def __init__(self, branches: Branches) -> None:
        self._branches = branches

    def _look(self, *_: object) -> NoReturn:
        self._branches.again(repeats=False)

    __iter__ = __len__ = __getitem__ = __getattr__ = __eq__ = __hash__ = __repr__ = __reduce_ex__ = _look
    __add__ = __radd__ = __mul__ = __rmul__ = __lt__ = __le__ = __gt__ = __ge__ = _look
