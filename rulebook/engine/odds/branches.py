"""Plays a function again along every branch of its draws, depth first."""

from collections.abc import Callable, Iterator
from math import gcd
from typing import Any, NamedTuple, NoReturn, TypeVar

from rulebook.engine.distribution import Distribution
from rulebook.engine.odds.effort import RUN, Effort, Stop, TooMuch

R = TypeVar("R")

# Past this many branches, plain rolls are left undecided too. Past this many draws, a loop may have no end.
CROWDED, LONG = 2000, 100
MOST_DRAWS = 5000
# All that is ever cut from one function's odds adds up to less. A rule may use a thousand of them, and be off by 1e-12.
NEGLIGIBLE = 1e-15


class Shortcuts(NamedTuple):
    """The shortcuts in use. When one fails or is needed, the branches are followed afresh with it switched."""

    acing: bool = True  # Acing totals are undecided.
    plain: bool = False  # So are plain totals.
    repeats: bool = True  # `each`, `tally` and `repeat` work from their calls' odds.
    steps: bool = True  # A step is one draw from its own odds.
    cut: bool = False  # Branches that are too faint to matter are dropped.


class Again(Stop):
    """Start over, with other shortcuts."""

    def __init__(self, branches: "Branches", shortcuts: Shortcuts) -> None:
        self.branches, self.shortcuts = branches, shortcuts


class Unrepeatable(Stop):
    """The same dice led somewhere else the second time."""


class _Faint(Stop):
    """This branch is dropped."""


class _Fork:
    """A draw on the current branch: the value being tried, the chance of getting this far, and what is left."""

    __slots__ = ("before", "denominator", "left", "numerator", "value", "width")
    numerator: int
    denominator: int
    width: int

    def __init__(self, odds: Distribution, last: "_Fork | None") -> None:
        numerator, denominator, width = (last.numerator, last.denominator, last.width) if last else (1, 1, 1)
        # A split of a pending number divides by a weight that an earlier draw multiplied by.
        common = gcd(numerator, odds.total)
        self.before, self.denominator = numerator // common, denominator * odds.total // common
        self.left, self.width = iter(odds.weights.items()), min(width * len(odds.weights), CROWDED)
        self.advance()

    def advance(self) -> bool:
        for self.value, weight in self.left:  # noqa: B020
            self.numerator = self.before * weight
            return True
        return False


def _certain(find: Callable[..., object], args: tuple[object, ...]) -> Distribution:
    found = find(*args)
    return Distribution({lambda: found: 1})  # Wrapped, since it may have no hash.


class Branches:
    def __init__(self, effort: Effort, shortcuts: Shortcuts) -> None:
        self.effort, self.shortcuts = effort, shortcuts
        self.has_pending, self.exact = False, True
        self._path: list[_Fork] = []
        self._depth = self._cuts = 0

    def follow(self, play: Callable[[], R]) -> Iterator[R]:
        """The result on each branch. While one is in hand, `chance` gives its chance."""
        path, effort = self._path, self.effort
        while True:
            self._depth, self.has_pending = 0, False
            try:
                result = play()
            except BaseException:
                if not effort.stopped:
                    raise
            if type(effort.stopped) is _Faint:
                effort.stopped, self.exact = None, False
            elif effort.stopped or self._depth < len(path):
                effort.stop(Unrepeatable())
            else:
                yield result
            while path and not path[-1].advance():
                path.pop()
            if not path:
                return

    def chance(self) -> tuple[int, int]:
        return (self._path[-1].numerator, self._path[-1].denominator) if self._path else (1, 1)

    def fork(self, find: Callable[..., Distribution], *args: object) -> Any:
        """One value of a distribution, which is looked for only the first time that a branch gets here."""
        depth = self._depth
        if depth == len(self._path):
            self._grow(find, args)
        self._depth = depth + 1
        return self._path[depth].value

    def once(self, find: Callable[..., R], *args: object) -> R:
        """A value that is the same each time that a branch gets here."""
        return self.fork(_certain, find, args)()  # type: ignore[no-any-return]

    def mind_the_crowd(self, odds: Distribution) -> Distribution:
        """Before drawing a plain total, start over with such totals undecided if there are too many branches."""
        if self.shortcuts.acing and (self._path[-1].width if self._path else 1) * len(odds.weights) >= CROWDED:
            self.again(plain=True)
        return odds

    def negligible(self) -> float:
        """The share of this branch that may be dropped. Each one asked for is less, so that all add up to little."""
        self._cuts += 1
        return min(self._allowed(self._cuts), 0.5)

    def again(self, **switched: bool) -> NoReturn:
        self.effort.stop(Again(self, self.shortcuts._replace(**switched)))

    def _allowed(self, cut: int) -> float:
        numerator, denominator = self.chance()
        return NEGLIGIBLE / (cut * (cut + 1)) / max(numerator / denominator, 1e-200)

    def _grow(self, find: Callable[..., Distribution], args: tuple[object, ...]) -> None:
        path, effort = self._path, self.effort
        if effort.stopped or len(path) == MOST_DRAWS:
            effort.stop(TooMuch())
        if not self.shortcuts.cut and len(path) == LONG:
            self.again(cut=True)
        if self.shortcuts.cut and self._allowed(self._cuts + 1) >= 1:
            self._cuts += 1
            effort.stop(_Faint())
        odds = find(*args)
        effort.spend(RUN // 4 + (len(odds.weights) - 1) * (RUN + 10 * len(path)))
        path.append(_Fork(odds, path[-1] if path else None))
