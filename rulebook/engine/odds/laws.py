"""The odds of dice, in closed form where there is one.

Acing dice have no highest total, so their laws take a `cap`: all weight from there up lies on the cap.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb, factorial, inf, prod

from rulebook.engine.distribution import Distribution, gather
from rulebook.engine.odds.effort import RUN, spend

ZERO = Distribution({0: 1})


@lru_cache(maxsize=256)
def added(first: Distribution, second: Distribution, cap: float = inf) -> Distribution:
    """The sum of two independent numbers."""
    spend(len(first.weights) * len(second.weights) * (1 + (first.total * second.total).bit_length() // 400))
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
    safe = _pools(count, range(safe_ones + 1), 1)(sides - 1)
    return Distribution({False: safe, True: sides**count - safe})


@lru_cache(maxsize=1024)
def best_acing(count: int, sides: int, ones: range, cap: int) -> Distribution:
    """The highest of acing dice, given that the number of ones among their first faces is in `ones`."""
    spend(cap * len(ones) * (1 + cap * count // 500))
    depth = (cap - 1) // sides
    pools, others = _pools(count, ones, sides**depth), (sides - 1) * sides**depth

    def below(number: int) -> int:
        # With number − 1 = aces × sides + rest, a die reaches it with chance (sides − rest) / sides^(aces + 1).
        aces, rest = divmod(number - 1, sides)
        return pools(others - (sides - rest) * sides ** (depth - aces)) if number > 1 else 0

    return Distribution.rising(range(1, cap + 1), below, pools(others))


def _pools(count: int, ones: range, one: int) -> Callable[[int], int]:
    """The weight of all pools with that many ones, as a polynomial in the weight of the other faces allowed."""
    coefficients = [comb(count, n) * one**n for n in ones]

    def weight(other: int) -> int:
        total = 0
        for coefficient in coefficients:
            total = total * other + coefficient
        return int(total * other ** (count - ones[-1]))

    return weight


@lru_cache(maxsize=256)
def sum_acing(count: int, sides: int, cap: int) -> Distribution:
    """The sum of acing dice: all their aces, which are negative binomial, plus the last face of each."""
    depth = cap // sides
    aces = {n * sides: comb(count + n - 1, n) * sides ** (depth - n) for n in range(depth + 1)}
    weights = dict(added(plain_sum(count, sides - 1), Distribution(aces), cap).weights)
    weights[cap] = weights.get(cap, 0) + sides ** (count + depth) - sum(weights.values())
    return Distribution(weights)


@lru_cache(maxsize=1024)
def tallied(amounts: Distribution, keys: tuple[object, ...], times: int, most: int) -> Distribution:
    """The counts of some keys, as tuples, after adding up this many draws of a key and an amount."""
    counts, moves = Distribution({(0,) * len(keys): 1}), _moves(amounts, keys)
    for _ in range(times):
        counts = _advanced(counts, moves, most)
    return counts


@lru_cache(maxsize=256)
def _moves(amounts: Distribution, keys: tuple[object, ...]) -> Distribution:
    """Each draw as a place among the keys and an amount. All that change nothing merge."""
    pairs = amounts.weights.items()
    return gather(((keys.index(key), n) if n and key in keys else (0, 0), weight) for (key, n), weight in pairs)


@lru_cache(maxsize=512)
def _advanced(counts: Distribution, moves: Distribution, most: int) -> Distribution:
    spend(len(counts.weights) * len(moves.weights) * (2 + counts.total.bit_length() // 500))
    weights: dict[tuple[int, ...], int] = defaultdict(int)
    steps, ways = tuple(moves.weights), moves.weights.values()
    for state, weight in counts.weights.items():
        for after, way in zip(_successors(state, steps, most), ways, strict=True):
            weights[after] += weight * way
    return Distribution(weights)


@lru_cache(maxsize=2048)
def _successors(state: tuple[int, ...], steps: tuple[tuple[int, int], ...], most: int) -> list[tuple[int, ...]]:
    return [(*state[:place], min(state[place] + amount, most), *state[place + 1 :]) for place, amount in steps]
