"""The odds of independent numbers put together.

A number with no highest value has a law that takes a `cap`: all weight from there up lies on the cap.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import inf, prod

from rulebook.engine.distribution import Distribution, gather
from rulebook.engine.odds.effort import priced

ZERO = Distribution({0: 1})


def _pairs(first: Distribution, second: Distribution, *_: object) -> int:
    return len(first.weights) * len(second.weights) * (1 + (first.total * second.total).bit_length() // 400)


@priced(_pairs)
def added(first: Distribution, second: Distribution, cap: float) -> Distribution:
    weights: dict[float, int] = defaultdict(int)
    rising = sorted(first.weights.items())
    for amount, ways in second.weights.items():
        for value, weight in rising:
            if value + amount >= cap:
                break
            weights[value + amount] += weight * ways
    weights[cap] = first.total * second.total - sum(weights.values())
    return Distribution(weights)


def negated(part: Distribution) -> Distribution:
    return Distribution({-value: weight for value, weight in part.weights.items()})


def total(parts: Iterable[Distribution]) -> Distribution:
    """The sum of many. The commonest go first, so that like sums share cached work."""
    result = ZERO
    for part, times in Counter(parts).most_common():
        for _ in range(times):
            result = added(result, part, inf)
    return result


def lowest(parts: Sequence[Distribution]) -> Distribution:
    whole = prod(part.total for part in parts)
    return Distribution.rising(
        _values(parts), lambda n: whole - prod(part.total - part.below(n) for part in parts), whole
    )


def highest(parts: Sequence[Distribution]) -> Distribution:
    whole = prod(part.total for part in parts)
    return Distribution.rising(_values(parts), lambda n: prod(part.below(n) for part in parts), whole)


def _values(parts: Sequence[Distribution]) -> list[int]:
    return sorted({value for part in parts for value in part.weights})


def tallied(amounts: Distribution, keys: tuple[object, ...], times: int, most: int) -> Distribution:
    """The counts of some keys, as tuples, after adding up this many draws of a key and an amount."""
    counts, moves = Distribution({(0,) * len(keys): 1}), _moves(amounts, keys)
    for _ in range(times):
        counts = _advanced(counts, moves, most)
    return counts


@priced(lambda amounts, keys: len(amounts.weights))
def _moves(amounts: Distribution, keys: tuple[object, ...]) -> Distribution:
    """Each draw as a place among the keys and an amount. All that change nothing merge."""
    pairs = amounts.weights.items()
    return gather(((keys.index(key), n) if n and key in keys else (0, 0), weight) for (key, n), weight in pairs)


@priced(lambda *args: 2 * _pairs(*args))
def _advanced(counts: Distribution, moves: Distribution, most: int) -> Distribution:
    weights: dict[tuple[int, ...], int] = defaultdict(int)
    steps, ways = tuple(moves.weights), moves.weights.values()
    for state, weight in counts.weights.items():
        for after, way in zip(_successors(state, steps, most), ways, strict=True):
            weights[after] += weight * way
    return Distribution(weights)


@lru_cache(maxsize=2048)
def _successors(state: tuple[int, ...], steps: tuple[tuple[int, int], ...], most: int) -> list[tuple[int, ...]]:
    return [(*state[:place], min(state[place] + amount, most), *state[place + 1 :]) for place, amount in steps]
