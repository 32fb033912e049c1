"""Exact odds, found by playing a rule again along every branch of its draws."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import count as counting
from itertools import repeat
from math import gcd
from typing import Any, NoReturn

from rulebook.engine.distribution import AtLeast, Distribution, Odds, Share, gather, mix
from rulebook.engine.errors import RulebookError
from rulebook.engine.odds import effort, laws
from rulebook.engine.odds.pending import Pending, Unknown, extreme, pending_in, settled
from rulebook.engine.results import fields_of
from rulebook.engine.rolling.table import Call, K, R, Table
from rulebook.engine.rulings import Rulings

# The last bucket of an open-ended field starts where no branch adds more than one chance in this many.
RARE = 10_000
MOST_DRAWS = 1000


def find_odds(call: Call[Any], field: str | None, rulings: Rulings) -> Odds:
    """The odds of one field of a call's result, or of the whole result."""
    return effort.within_bounds(_find_odds, call, field, tuple(rulings.items()))


@lru_cache(maxsize=2048)
def _find_odds(call: Call[Any], field: str | None, rulings: tuple[tuple[str, str | int], ...]) -> Odds:
    effort.spend(10 * effort.RUN)
    table = OddsTable(rulings)
    shares: list[Share] = []
    endless: list[tuple[Pending, int, int]] = []
    for result in table.branches(call):
        kind: Any = type(result)
        value = result if field is None else fields_of(kind)[field].get(result)
        if not isinstance(value, Pending):
            value = settled(value) if table.has_pending else value
            shares.append((((value, 1),), *table.chance()))
        elif value.endless and field is not None:
            value.unknown.claim()
            endless.append((value, *table.chance()))
        else:
            # Its odds are at hand, so the rule need not be played again for each of its values.
            shares.append(_share(value.values(), *table.chance()))
    return Odds(_with_last_bucket(shares, endless) if endless else mix(shares), table.used, table.exact)


def _share(odds: Distribution, numerator: int, denominator: int) -> Share:
    effort.spend(len(odds.weights))
    common = gcd(numerator, odds.total)
    return odds.weights.items(), numerator // common, denominator * odds.total // common


def _with_last_bucket(shares: list[Share], endless: list[tuple[Pending, int, int]]) -> Distribution:
    """End an open-ended field in one exact bucket, above every other value and holding little."""
    others = [value + 1 for pairs, _, _ in shares for value, _ in pairs if isinstance(value, int)]
    cap = max([*others, *(value.far(RARE * top / bottom) for value, top, bottom in endless)])
    mixed = mix(shares + [_share(value.odds(cap), top, bottom) for value, top, bottom in endless])
    return Distribution({AtLeast(cap) if value == cap else value: w for value, w in mixed.weights.items()})


class _Fork:
    """A draw on the current branch: the value being tried, the chance of getting this far, and what is left."""

    __slots__ = ("before", "denominator", "left", "numerator", "value")

    def __init__(self, odds: Distribution, numerator: int, denominator: int) -> None:
        # A split of a pending number divides by a weight that an earlier draw multiplied by.
        common = gcd(numerator, odds.total)
        self.before, self.denominator = numerator // common, denominator * odds.total // common
        self.left = iter(odds.weights.items())
        self.advance()

    def advance(self) -> bool:
        for self.value, weight in self.left:  # noqa: B020
            self.numerator = self.before * weight
            return True
        return False


class OddsTable(Table):
    """A table whose dice show every face in turn, depth first. It keeps no working."""

    rolling = False
    inside_rule = True

    def __init__(self, rulings: tuple[tuple[str, str | int], ...]) -> None:
        self._frozen_rulings, self._rulings = rulings, dict(rulings)
        self._path: list[_Fork] = []
        self._depth = 0
        self.has_pending = False
        self.used, self.exact = {}, True

    def branches(self, call: Call[R]) -> Iterator[R]:
        """The call's result on each branch. While one is in hand, `chance` gives its chance."""
        function, args, kwargs = call[:3]
        play, path = partial(function, self, *args, **dict(kwargs)), self._path
        for runs in counting(1):
            if runs % 64 == 0:
                effort.spend(64 * (effort.RUN + 10 * len(path)))
            self._depth, self.has_pending = 0, False
            yield play()
            while path and not path[-1].advance():
                path.pop()
            if not path:
                return

    def chance(self) -> tuple[int, int]:
        return (self._path[-1].numerator, self._path[-1].denominator) if self._path else (1, 1)

    def draw(self, find: Callable[..., Distribution], *args: object) -> Any:
        """One value of a distribution, which is looked for only the first time that a branch gets here."""
        depth = self._depth
        if depth == len(self._path):
            if depth == MOST_DRAWS:
                raise effort.too_much()
            self._path.append(_Fork(find(*args), *self.chance()))
        self._depth = depth + 1
        return self._path[depth].value

    def say(self, template: str, *values: object) -> None:
        pass

    add_on = heading = say

    def show(self, line: str) -> None:
        pass

    def roll(self, count: int, sides: int, name: str = "") -> Any:
        return self.draw(laws.plain_sum, int(count), int(sides))

    def faces(self, count: int, sides: int, name: str = "") -> Any:
        return self.draw(laws.plain_faces, int(count), int(sides))

    def pick(self, things: Sequence[R], name: str) -> Any:
        return self.draw(gather, zip(things, repeat(1)))

    def best_acing(self, count: int, sides: int, name: str, safe_ones: int) -> Any:
        count = int(count)
        too_many = self.draw(laws.too_many_ones, count, sides, safe_ones)
        ones = range(safe_ones + 1, count + 1) if too_many else range(safe_ones + 1)
        return Pending(Unknown(self, partial(laws.best_acing, count, sides, ones), low=1)), too_many

    def sum_acing(self, count: int, sides: int, name: str = "") -> Any:
        count = int(count)
        return Pending(Unknown(self, partial(laws.sum_acing, count, sides), low=count)) if count else 0

    def lowest(self, totals: Sequence[int]) -> Any:
        return extreme(totals, min)

    def highest(self, totals: Sequence[int]) -> Any:
        return extreme(totals, max)

    def each(self, calls: Iterable[Call[R]], field: str) -> Any:
        fixed = [self._fixed(call) for call in calls]
        total = Unknown(self, lambda _: laws.total(self._bounded(call, field) for call in fixed))
        return _Unrolled(), Pending(total)

    def tally(self, call: Call[tuple[K, int]], times: int, keys: Sequence[K], most: int) -> Any:
        call, times = self._fixed(call), int(times)
        counts: dict[K, Unknown] = {}

        def law(key: K, _: int) -> Distribution:
            return _count_of(key, counts, self._odds(call), times, most)

        counts.update({key: Unknown(self, partial(law, key)) for key in keys})
        return {key: Pending(count) for key, count in counts.items()}

    def odds(self, call: Call[Any], field: str) -> Odds:
        return super().odds(self._fixed(call), field)

    def replay(self, call: Call[R], dice: str) -> R:
        table = Table(dice, rulings=self._rulings)
        table.inside_rule, table.used = True, self.used
        return table.replay(call, dice)

    def merged(self, step: Callable[..., R], args: tuple[object, ...], kwargs: dict[str, object], number: bool) -> Any:
        call: Any = (step, args, tuple(kwargs.items()) if kwargs else ())
        if self.has_pending and (pending := pending_in(call[1:])):
            if any(value.endless for value in pending):
                return step(self, *args, **kwargs)  # No cache could be keyed on it.
            call = settled(call)
        # A number is not drawn until the rule needs it. Often it is only passed on as a field of the result.
        return Pending(Unknown(self, lambda _: self._odds(call))) if number else self.draw(self._odds, call)

    def _fixed(self, call: Call[R]) -> Any:
        return settled(call) if self.has_pending and pending_in(call) else call

    def _odds(self, call: Call[Any], field: str | None = None) -> Distribution:
        odds = _find_odds(call, field, self._frozen_rulings)
        self.used |= odds.used
        self.exact &= odds.exact
        return odds.distribution

    def _bounded(self, call: Call[Any], field: str) -> Distribution:
        odds = self._odds(call, field)
        if any(isinstance(value, AtLeast) for value in odds.weights):
            raise RulebookError(f"{field} has no highest value, so it cannot be totaled. Bound it with min().", "odds")
        return odds


def _count_of(key: K, counts: dict[K, Unknown], amounts: Distribution, times: int, most: int) -> Distribution:
    """The odds of one count in a tally. Only the counts that the rule has looked at are followed with it."""
    seen = {other: count for other, count in counts.items() if other != key and count.narrowed}
    pairs = list(laws.tallied(amounts, (*seen, key), times, most).weights.items())
    for place, count in enumerate(seen.values()):
        pairs = [(state, weight) for state, weight in pairs if count.low <= state[place] <= count.high]
    return gather((state[-1], weight) for state, weight in pairs)


class _Unrolled:
    """Stands in for the results of `each`, so that a rule that looks at them fails loudly."""

    def _refuse(self, *_: object) -> NoReturn:
        raise RulebookError("odds follow only the total from `each`, not its results.", "odds")

    __iter__ = __len__ = __getitem__ = __eq__ = __hash__ = _refuse
