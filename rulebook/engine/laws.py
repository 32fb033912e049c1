"""The odds of dice, in closed form where there is one.

Acing dice have no highest total, so their laws take a `cap`: all weight from there up lies on the cap.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, inf, prod

from rulebook.engine.distribution import Distribution
from rulebook.engine.effort import RUN, spend

ZERO = Distribution({0: 1})


@lru_cache(maxsize=256)
def added(first: Distribution, second: Distribution, cap: float = inf) -> Distribution:
    """The sum of two independent numbers."""
    spend(len(first.weights) * len(second.weights) * (1 + first.total.bit_length() // 500))
    weights: dict[float, int] = defaultdict(int)
    rising = sorted(first.weights.items())
    for amount, ways in second.weights.items():
        for value, weight in rising:
            if value + amount >= cap:
                break
            weights[value + amount] += weight * ways
    weights[cap] = first.total * second.total - sum(weights.values())
    return Distribution(weights)


def total(parts: Iterable[Distribution]) -> Distribution:
    """The sum of independent numbers. The commonest go first, so that like sums share cached work."""
    result = ZERO
    for part, times in Counter(parts).most_common():
        for _ in range(times):
            result = added(result, part)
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


@lru_cache(maxsize=256)
def plain_sum(count: int, sides: int) -> Distribution:
    return total([Distribution(dict.fromkeys(range(1, sides + 1), 1))] * count)


@lru_cache(maxsize=64)
def plain_faces(count: int, sides: int) -> Distribution:
    """Each set of faces, lowest first, with the number of orders that it can fall in."""
    spend(comb(count + sides - 1, count) * RUN)
    rolls = combinations_with_replacement(range(1, sides + 1), count)
    return Distribution({roll: factorial(count) // prod(map(factorial, Counter(roll).values())) for roll in rolls})


@lru_cache(maxsize=1024)
def too_many_ones(count: int, sides: int, safe_ones: int) -> Distribution:
    safe = _pools(count, range(safe_ones + 1), 1, sides - 1)
    return Distribution({False: safe, True: sides**count - safe})


@lru_cache(maxsize=1024)
def best_acing(count: int, sides: int, ones: range, cap: int) -> Distribution:
    """The highest of acing dice, given that the number of ones among their first faces is in `ones`."""
    spend(cap * len(ones) * (1 + cap * count // 500))
    depth = (cap - 1) // sides
    one = sides**depth
    others = one * (sides - 1)

    def below(number: int) -> int:
        # With number − 1 = aces × sides + rest, a die reaches it with chance (sides − rest) / sides^(aces + 1).
        aces, rest = divmod(number - 1, sides)
        return _pools(count, ones, one, others - (sides - rest) * sides ** (depth - aces)) if number > 1 else 0

    return Distribution.rising(range(1, cap + 1), below, _pools(count, ones, one, others))


def _pools(count: int, ones: range, one: int, other: int) -> int:
    """The weight of all pools with that many ones, from the weights of a one and of any other allowed die."""
    return int(sum([comb(count, n) * one**n * other ** (count - n) for n in ones]))


@lru_cache(maxsize=256)
def sum_acing(count: int, sides: int, cap: int) -> Distribution:
    """The sum of acing dice: all their aces, which are negative binomial, plus the last face of each."""
    depth = cap // sides
    aces = {n * sides: comb(count + n - 1, n) * sides ** (depth - n) for n in range(depth + 1)}
    weights = dict(added(plain_sum(count, sides - 1), Distribution(aces), cap).weights)
    weights[cap] = weights.get(cap, 0) + sides ** (count + depth) - sum(weights.values())
    return Distribution(weights)


@lru_cache(maxsize=512)
def tallied(counts: Distribution, moves: Distribution, most: int) -> Distribution:
    """Tuples of counts, after one more move adds its amount at its place."""
    spend(len(counts.weights) * len(moves.weights) * (2 + counts.total.bit_length() // 500))
    weights: dict[tuple[int, ...], int] = defaultdict(int)
    for state, weight in counts.weights.items():
        for (place, amount), ways in moves.weights.items():
            weights[_moved(state, place, amount, most)] += weight * ways
    return Distribution(weights)


@lru_cache(maxsize=8192)
def _moved(state: tuple[int, ...], place: int, amount: int, most: int) -> tuple[int, ...]:
    return (*state[:place], min(state[place] + amount, most), *state[place + 1 :])
