"""The sum of the highest or lowest few of many dice, by generating functions.

A die is a power series in x, whose coefficients are its weights. Call v the worst value that is kept, and j the number
of dice that beat it. Their sum is (the die's values that beat v)^j, and the other kept dice all show v.

Those powers are long, but a die's weights come in runs, and an acing die's repeat with each ace. So times
D = (1 − x)(sides − x^sides) a die has only a few terms. The short powers are added up for each j, and D^j is divided
out once, at the end.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import accumulate
from math import comb

from rulebook.engine.distribution import Distribution
from rulebook.engine.rolling.handful import Handful

Sparse = dict[int, int]
"""A polynomial, as the coefficient of each power."""


def kept_sum(die: Distribution, dice: Handful, cap: int) -> Distribution:
    """The odds of the kept dice's sum, with all weight from the cap up lying on the cap."""
    short = _times({0: 1, 1: -1}, {0: dice.sides, dice.sides: -1} if dice.acing else {0: 1}, dice.sides + 2)
    by_power = [[0] * cap for _ in range(dice.kept + 1)]
    for better, base, terms in _cases(die, dice, cap):
        limit = cap - dice.kept * base
        factor, power = _times({value - base: weight for value, weight in better.items()}, short, limit), {0: 1}
        for j, (start, ways) in enumerate(terms):
            power = _times(power, factor, limit) if j else power
            for exponent, coefficient in power.items() if ways else ():
                if start + exponent < cap:
                    by_power[j][start + exponent] += ways * coefficient
    weights = by_power.pop()
    while by_power:
        weights = list(map(int.__add__, _divided(weights, dice), by_power.pop()))
    return Distribution({**dict(enumerate(weights)), cap: die.total**dice.number - sum(weights)})


def work(dice: Handful, cap: int) -> int:
    """Roughly what `kept_sum` costs."""
    kept, values = dice.kept, cap if dice.acing else dice.sides
    cases = 1 if kept == dice.number else min(values, cap // kept) if dice.acing and not dice.lowest else values
    terms = min(cap, kept * dice.sides if dice.acing else kept * kept // 2 if dice.rerolls else kept)
    bits = dice.number * dice.sides.bit_length() * (1 + dice.acing * cap // dice.sides)
    return (cases * (values + kept * (terms + dice.number - kept)) + kept * cap // 2) * (1 + bits // 2000)


def _cases(die: Distribution, dice: Handful, cap: int) -> Iterator[tuple[Sparse, int, list[tuple[int, int]]]]:
    """For each v: the values that beat it, a floor under all kept dice, and for each j a shift and a number of ways."""
    number, kept = dice.number, dice.kept
    if kept == number:
        yield die.weights, 0, [(0, 0)] * kept + [(0, 1)]
        return
    for worst, weight in die.weights.items():
        if kept * (base := 0 if dice.lowest else worst) < cap and worst < cap:
            better = {n: w for n, w in die.weights.items() if (n < worst if dice.lowest else n > worst)}
            worse = die.total - weight - sum(better.values())
            # Some of the dice that are dropped tie with v, and the rest are worse.
            dropped = [weight**tied * worse ** (number - kept - tied) for tied in range(number - kept + 1)]
            ways = (
                comb(number, j) * weight ** (kept - j) * sum(comb(number - j, kept - j + n) * w for n, w in ties)
                for j in range(kept)
                for ties in [enumerate(dropped)]
            )
            yield better, base, [((kept - j) * worst + j * base, way) for j, way in enumerate(ways)]


def _times(first: Sparse, second: Sparse, limit: int) -> Sparse:
    product: Sparse = defaultdict(int)
    for shift, scale in second.items():
        for exponent, coefficient in first.items():
            if exponent + shift < limit:
                product[exponent + shift] += coefficient * scale
    return {exponent: coefficient for exponent, coefficient in product.items() if coefficient}


def _divided(series: list[int], dice: Handful) -> list[int]:
    """A series over D, which always comes out whole."""
    series, sides = list(accumulate(series)), dice.sides
    for n in range(len(series) if dice.acing else 0):
        series[n] = (series[n] + (series[n - sides] if n >= sides else 0)) // sides
    return series
