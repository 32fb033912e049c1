"""An oracle for odds: play real rolls, with plain integers, for every sequence of faces."""

from collections import Counter
from fractions import Fraction
from heapq import heappop, heappush

from rulebook.engine import AtLeast, Table
from rulebook.engine.odds.finder import find_odds
from rulebook.engine.results import WHOLE, reading
from rulebook.engine.rolling.faces import Roller


class Wanted(BaseException):
    """Stops a roll, to say what die it wants next."""


class Scripted(Roller):
    def __init__(self, script):
        self.script = iter(script)

    def face(self, sides):
        if (face := next(self.script, None)) is None:
            raise Wanted(sides)
        return face


def every_roll(play, most=200_000, faintest=0):
    """Each result with its chance, likeliest rolls first, and the chance of those that were too long to follow."""
    results, scripts = [], [(1, ())]
    while scripts and (most := most - 1) and scripts[0][0] * faintest < 1:
        one_in, script = heappop(scripts)
        table = Table(dice="")
        table._faces = Scripted(script)
        try:
            results.append((play(table), Fraction(1, one_in)))
        except Wanted as wanted:
            for face in range(1, wanted.args[0] + 1):
                heappush(scripts, (one_in * wanted.args[0], (*script, face)))
    return results, sum(Fraction(times, one_in) for one_in, times in Counter(n for n, _ in scripts).items())


def odds_of(rule):
    return find_odds(rule.given(), WHOLE.get, {})


def assert_agrees(odds, results, unfollowed):
    """With every roll followed and exact odds, this asks for equality."""

    def name(value):
        if bucket is not None and isinstance(value, int | float) and value >= bucket:
            value = bucket
        return reading(value)

    bucket = next((value for value in odds.weights if isinstance(value, AtLeast)), None)
    chances, seen = {name(value): chance for value, chance in odds.chances.items()}, Counter()
    for value, chance in results:
        seen[name(value)] += chance
    slack = 0 if odds.exact else Fraction(1, 10**12)
    assert len(chances) == len(odds.weights)
    for value in chances.keys() | seen.keys():
        assert -slack <= chances.get(value, 0) - seen[value] <= unfollowed + slack, value
