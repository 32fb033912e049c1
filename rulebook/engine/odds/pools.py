"""The odds of dice and cards, in closed form. The laws of acing dice take a `cap`, as in `laws`."""

from collections import Counter
from collections.abc import Callable
from itertools import combinations_with_replacement
from math import comb, factorial, prod

from rulebook.engine.distribution import Distribution, gather
from rulebook.engine.odds import laws, series
from rulebook.engine.odds.effort import RUN, priced
from rulebook.engine.rolling.handful import Handful


def total_of(dice: Handful, cap: float) -> Distribution:
    if dice.counts is not None:
        return _counted(dice)
    if not dice.acing:
        return _summed(dice, dice.kept * dice.sides + 1)
    return _summed(dice, int(cap)) if dice.kept < dice.number else _acing_sum(dice.number, dice.sides, int(cap))


def _die(dice: Handful, cap: int) -> Distribution:
    """One die of a handful."""
    sides = dice.sides
    if dice.acing:
        return _best_acing(1, sides, range(2), cap)
    again = len(dice.rerolls) if dice.once else 0
    return Distribution({n: again + (n not in dice.rerolls) * (sides if again else 1) for n in range(1, sides + 1)})


@priced(lambda dice, cap: series.work(dice, cap))
def _summed(dice: Handful, cap: int) -> Distribution:
    return series.kept_sum(_die(dice, cap), dice, cap)


@priced(lambda dice: dice.number ** (2 if dice.kept == dice.number else 3) + 10 * dice.counts.stop)
def _counted(dice: Handful) -> Distribution:
    """How many kept dice count. Only the dice that are kept before them can crowd them out."""
    assert dice.counts is not None
    die, number = _die(dice, dice.counts.stop), dice.number
    under = die.below(dice.counts.start)
    over = 0 if dice.counts.upward else die.total - die.below(dice.counts.stop)
    within = die.total - under - over
    better = 0 if dice.kept == number else under if dice.lowest else over
    worse = under + over - better
    return gather(
        (
            min(max(dice.kept - first, 0), hits),
            comb(number, first) * comb(number - first, hits) * better**first * within**hits * worse**rest,
        )
        for first in range(number + 1 if better else 1)
        for hits, rest in enumerate(range(number - first, -1, -1))
    )


def _acing_sum(count: int, sides: int, cap: int) -> Distribution:
    """All their aces, which are negative binomial, plus the last face of each."""
    return laws.added(total_of(Handful(count, sides - 1), cap), _aces(count, sides, cap), cap)


@priced(lambda count, sides, cap: cap * (1 + cap // 100))
def _aces(count: int, sides: int, cap: int) -> Distribution:
    depth = cap // sides
    weights = {n * sides: comb(count + n - 1, n) * sides ** (depth - n) for n in range(depth + 1)}
    weights = {value: weight * (sides - 1) ** count for value, weight in weights.items()}
    return Distribution(weights | {(depth + 1) * sides: sides ** (count + depth) - sum(weights.values())})


@priced(lambda count, sides: comb(count + sides - 1, count) * RUN)
def faces(count: int, sides: int) -> Distribution:
    """Each set of faces, lowest first, with the number of orders that it can fall in."""
    rolls = combinations_with_replacement(range(1, sides + 1), count)
    return Distribution({roll: factorial(count) // prod(map(factorial, Counter(roll).values())) for roll in rolls})


@priced(lambda count, sides, ones: count * len(ones))
def has_ones(count: int, sides: int, ones: range) -> Distribution:
    """Whether the number of ones among some dice is in a range."""
    weight = _pools(count, ones, 1)(sides - 1) if ones else 0
    return Distribution({True: weight, False: sides**count - weight})


def _best_acing(count: int, sides: int, ones: range, cap: int) -> Distribution:
    """The highest of acing dice, given that the number of ones among their first faces is in `ones`."""
    depth = (cap - 1) // sides
    pools, others = _pools(count, ones, sides**depth), (sides - 1) * sides**depth

    def below(number: int) -> int:
        # With number − 1 = aces × sides + rest, a die reaches it with chance (sides − rest) / sides^(aces + 1).
        aces, rest = divmod(number - 1, sides)
        return pools(others - (sides - rest) * sides ** (depth - aces)) if number > 1 else 0

    return Distribution.rising(range(1, cap + 1), below, pools(others))


best_acing = priced(lambda count, sides, ones, cap: cap * len(ones) * (1 + cap * count // 500))(_best_acing)


def _pools(count: int, ones: range, one: int) -> Callable[[int], int]:
    """The weight of all pools with that many ones, as a polynomial in the weight of the other faces allowed."""
    coefficients = [comb(count, n) * one**n for n in ones]

    def weight(other: int) -> int:
        total = 0
        for coefficient in coefficients:
            total = total * other + coefficient
        return int(total * other ** (count - ones[-1]))

    return weight


@priced(lambda runs, count, kept: 20 * min(comb(sum(runs) + 1, kept), comb(len(runs) + kept, kept)))
def hands(runs: tuple[int, ...], count: int, kept: int) -> Distribution:
    """The first few of some cards drawn from a deck that has runs of like cards. A hand lists each card's run."""
    whole: dict[tuple[int, ...], int] = {}
    begun: dict[tuple[int, ...], int] = {(): 1}
    later = sum(runs)
    for run, size in enumerate(runs):
        later -= size
        for hand, ways in list(begun.items()):
            wanted, left = kept - len(hand), count - len(hand)
            begun |= {hand + (run,) * n: ways * comb(size, n) for n in range(1, min(size + 1, wanted))}
            endings = (comb(size, n) * comb(later, left - n) for n in range(wanted, min(size, left) + 1))
            whole[hand + (run,) * wanted] = ways * sum(endings)
    return Distribution(whole)
