"""The table that a rule is played at while its odds are found."""

from collections import Counter
from collections.abc import Callable, Container, Iterable, Sequence
from contextlib import suppress
from functools import partial
from itertools import groupby
from math import inf
from operator import index
from typing import Any, Protocol

from rulebook.engine.distribution import Distribution, Odds
from rulebook.engine.odds import pools, repeats
from rulebook.engine.odds.branches import Branches, Unrepeatable
from rulebook.engine.odds.frozen import NotFrozen, decided, key_of, value_of
from rulebook.engine.odds.guards import Surroundings
from rulebook.engine.odds.pending import Pending, extreme
from rulebook.engine.odds.unknown import Law, Unknown
from rulebook.engine.results import Getter, field_named
from rulebook.engine.rolling.calls import Call, R
from rulebook.engine.rolling.handful import Handful, in_order
from rulebook.engine.rolling.table import K, Table
from rulebook.engine.rulings import Rulings
from rulebook.engine.working import Term, added_up

_PLAY_IT = object()
_UNMERGED = Distribution({_PLAY_IT: 1})


class Finder(Protocol):
    """What finds the odds of the calls inside a rule."""

    around: Surroundings
    rulings: Rulings

    def outcomes(self, call: Call[Any], get: Getter | None) -> Odds | None: ...

    def odds(self, call: Call[Any], get: Getter) -> Odds: ...


class OddsTable(Table):
    """A table whose dice show every face in turn. It keeps no working."""

    inside_rule = True
    _finder: Finder
    _branches: Branches

    def __init__(self, finder: Finder, branches: Branches) -> None:
        vars(self).update(_finder=finder, _branches=branches, _rulings=finder.rulings, used={}, exact=True)

    def __setattr__(self, name: str, value: object) -> None:
        """One table serves every branch, so whatever a rule kept on it would leak from one to the next."""
        if name not in ("used", "exact"):
            self._branches.effort.stop(Unrepeatable())
        vars(self)[name] = value

    def say(self, template: str, *values: object) -> None:
        pass

    add_on = heading = say

    def show(self, line: str) -> None:
        pass

    def draft(self, lines: Iterable[str], color: str = "") -> None:
        pass

    def add(self, name: str, base: Term, *terms: Term) -> int:
        return added_up(base[0], terms)

    def faces(self, count: int, sides: int, name: str = "") -> Any:
        return self._branches.fork(pools.faces, *Handful.of(count, sides)[:2])

    def pick(self, things: Iterable[R], name: str = "") -> Any:
        return (things := in_order(things))[self._branches.fork(_places, things, Handful.of(1, len(things)))]

    def best_acing(self, count: int, sides: int, name: str = "", safe_ones: int | None = None) -> Any:
        count, sides = Handful.of(count, sides, acing=True, fewest=1)[:2]
        most = count if safe_ones is None else min(max(index(safe_ones), -1), count)
        safe = self._branches.fork(pools.has_ones, count, sides, range(most + 1))
        ones = range(most + 1) if safe else range(most + 1, count + 1)
        return self._acing_total(partial(pools.best_acing, count, sides, ones), 1), not safe

    def lowest(self, totals: Iterable[int]) -> Any:
        return extreme(list(totals), min)

    def highest(self, totals: Iterable[int]) -> Any:
        return extreme(list(totals), max)

    def each(self, calls: Iterable[Call[R]], field: str = "value", name: str = "") -> Any:
        calls = list(calls)
        return repeats.each(self._branches, self._outcomes, calls, field_named(field)) or super().each(calls, field)

    def tally(self, call: Call[tuple[K, int]], times: int, keys: Iterable[K], most: int = 10**9, name: str = "") -> Any:
        asked = call, index(times), tuple(dict.fromkeys(keys)), index(most)
        return repeats.tally(self._branches, self._outcomes, *asked) or super().tally(*asked)

    def repeat(self, call: Call[R | None]) -> Any:
        end = repeats.repeat(self._branches, self._outcomes, call, partial(key_of, named=self._finder.around.named))
        return value_of(self._branches.fork(lambda: end)) if end else super().repeat(call)

    def replay(self, call: Call[R], dice: str) -> R:
        table = Table(dice, rulings=self._rulings)
        table.inside_rule, table.used = True, self.used
        return table.replay(call, dice)

    def merged(self, step: Callable[..., R], args: tuple[object, ...], kwargs: dict[str, object]) -> Any:
        branches, given = self._branches, (args, tuple(kwargs.items()) if kwargs else ())
        drawn = branches.fork(self._step_odds, step, given)
        if drawn is _PLAY_IT and branches.has_pending:
            with suppress(NotFrozen):
                drawn = branches.fork(self._step_odds, step, decided(given))
        if drawn is _PLAY_IT:
            return step(self, *args, **kwargs)
        return Pending(Unknown(branches, lambda _: drawn)) if type(drawn) is Distribution else value_of(drawn)

    def _step_odds(self, step: Callable[..., object], given: Any) -> Distribution:
        if (odds := self._outcomes(Call(step, *given), None)) is None:
            return _UNMERGED
        if any(type(value) is not int for value in odds.weights):
            return odds
        return Distribution({odds: 1}) if self._branches.shortcuts.plain else self._branches.mind_the_crowd(odds)

    def _outcomes(self, call: Call[Any], get: Getter | None) -> Distribution | None:
        odds = self._finder.outcomes(call, get)
        return odds and self._noted(odds).distribution

    def _odds(self, call: Call[Any], get: Getter) -> Odds:
        with suppress(NotFrozen):
            call = call.with_inputs(*decided((call.args, call.kwargs)))
        return self._finder.odds(call, get)

    def _total(self, dice: Handful, name: str) -> Any:
        if not dice.kept:
            return 0
        law, branches = partial(pools.total_of, dice), self._branches
        if dice.acing and dice.counts is None:
            return self._acing_total(law, dice.kept)
        if branches.shortcuts.plain:
            total = Pending(Unknown(branches, law))
        else:
            total = branches.fork(lambda: branches.mind_the_crowd(law(inf)))
        return total - 2 * dice.kept if dice.fudge else total  # Each is a d3, less 2.

    def _acing_total(self, law: Law | Callable[[int], Distribution], floor: int) -> Any:
        def rounded(cap: float) -> Distribution:  # Caps are rounded up, so that cached laws are reused.
            grain = max(16, 1 << (needed := int(max(cap, floor))).bit_length() >> 3)
            return law(-(-needed // grain) * grain)

        total = Pending(Unknown(self._branches, rounded, lambda: floor))
        total.unknown.low = floor
        return total if self._branches.shortcuts.acing else total.decide()

    def _hand(self, deck: Sequence[Any], order: list[int], count: int, kept: int, name: str) -> Any:
        runs = [list(run) for _, run in groupby(order, lambda place: _likeness(deck[place], self._finder.around.named))]
        hand = self._branches.fork(pools.hands, tuple(map(len, runs)), count, kept)
        return [place for run, times in Counter(hand).items() for place in runs[run][:times]]


def _places(things: Sequence[object], _: Handful) -> Distribution:
    """The odds of each thing, by the first place that holds it."""
    first: dict[int, int] = {}
    held = list(things)  # A range makes its numbers as it goes, and their ids would be reused.
    return Distribution(Counter(first.setdefault(id(thing), place) for place, thing in enumerate(held)))


def _likeness(card: object, named: Container[int]) -> object:
    try:
        return key_of(card, named)
    except NotFrozen:
        return [id(card)]
