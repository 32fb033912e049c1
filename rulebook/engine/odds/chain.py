"""Where a loop stops, found round by round with all the ways to reach each state merged."""

from collections import Counter
from collections.abc import Callable
from math import lcm

from rulebook.engine.distribution import Distribution
from rulebook.engine.odds.branches import LONG, NEGLIGIBLE
from rulebook.engine.odds.effort import RUN, current


def last_state(start: object, moves: Callable[[object], Distribution]) -> tuple[Distribution, bool]:
    """`moves` gives the odds of the next state, or of None to stop. Also gives whether every way was followed."""
    going, ended, whole, rounds = Counter({start: 1}), Counter[object](), 1, 0
    while going and (rounds < LONG or going.total() / whole > NEGLIGIBLE):
        now = [(state, weight, moves(state)) for state, weight in going.items()]
        scale = lcm(*(odds.total for _, _, odds in now))
        size = len(ended) + sum(len(odds.weights) for _, _, odds in now)
        current().spend(RUN + size * (2 + whole.bit_length() // 1000))
        going, ended = Counter(), Counter({state: weight * scale for state, weight in ended.items()})
        for state, weight, odds in now:
            share = weight * (scale // odds.total)
            for reached, ways in odds.weights.items():
                if reached is None:
                    ended[state] += share * ways
                else:
                    going[reached] += share * ways
        whole, rounds = whole * scale, rounds + 1
    return Distribution(ended), not going
