"""The table that a rule is played at."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from rulebook.engine.distribution import Odds
from rulebook.engine.errors import RulebookError
from rulebook.engine.rolling.faces import Rolled, Roller
from rulebook.engine.rulings import Ruling, Rulings, T
from rulebook.engine.working import Beside, Draft, Heading, Rings, Sum, Term, added_up, fill

R = TypeVar("R")
K = TypeVar("K", bound=Hashable)


class Call(NamedTuple, Generic[R]):
    """A rule or step with its inputs, not yet played. `rule.given(...)` makes one."""

    function: Callable[..., R]
    args: tuple[object, ...]
    kwargs: tuple[tuple[str, object], ...]
    find_odds: Callable[["Call[Any]", str, Rulings], Odds]  # Handed in, since odds build on this module.

    def play(self, table: "Table") -> R:
        return self.function(table, *self.args, **dict(self.kwargs))


class Table:
    """Gives a rule its dice and rulings, and keeps its working.

    Args:
        dice: Faces that were already rolled, in order.
        seed: Makes random rolls repeat. With neither this nor `dice`, they are random.
        rulings: Each ruling's key and value, where it is not the default.

    Attributes:
        steps: The working so far.
        rolled: Every face used so far, in order.
        used: The rulings that were read.
        exact: False once a figure rests on comparing two acing totals, and may be off by under 1e-12.
        rolling: False while odds are being found, when a rule may skip dice that cannot change its result.
    """

    DICE = frozenset("roll faces pick best_acing sum_acing".split())
    rolling = True
    inside_rule = False
    drafted: Draft | None = None

    def __init__(self, dice: object = None, seed: object = None, rulings: Rulings | None = None) -> None:
        if dice is not None and seed is not None:
            raise RulebookError("Give dice or a seed, not both.")
        self._faces = Roller(seed) if dice is None else Rolled(dice)
        self._rulings = rulings or {}
        self.steps: list[str] = []
        self.rolled: list[int] = []
        self.used: dict[str, str | int] = {}
        self.exact = True

    def say(self, template: str, *values: object) -> None:
        """Add a line of working. Pass the values apart, as to `fill`, so that odds can skip the line."""
        self.steps.append(fill(template, *values))

    def add_on(self, template: str, *values: object) -> None:
        """Like `say`, but goes on with the last line."""
        self.steps[-1] += fill(template, *values)

    def heading(self, template: str, *values: object) -> None:
        """Start a part of the working."""
        self.steps.append(Heading(fill(template, *values)))

    def show(self, line: Beside | Rings) -> None:
        """Add a line of working that a page lays out or draws."""
        self.steps.append(line)

    def draft(self, lines: Iterable[str], color: str = "") -> None:
        """Write a post for the user to paste, headed by its first line. The working becomes remarks on it."""
        self.drafted = Draft(tuple(lines), color)

    def add(self, name: str, base: Term, *terms: Term) -> int:
        """Apply named modifiers to a number, and show the sum if there are any."""
        if self.rolling and any(amount for amount, _ in terms):
            self.say("{}: {}", name, Sum(base[0], terms, base[1]))
        return added_up(base[0], terms)

    def ruling(self, ruling: Ruling[T]) -> T:
        """This table's choice for a ruling."""
        chosen = ruling.read(self._rulings[ruling.key]) if ruling.key in self._rulings else ruling.default
        self.used[ruling.key] = chosen
        return chosen

    def roll(self, count: int, sides: int, name: str = "Roll") -> int:
        """Roll plain dice and add them."""
        faces = self._plain(count, sides, name)
        if faces:
            self._show(count, sides, name, _added(faces))
        return sum(faces)

    def faces(self, count: int, sides: int, name: str = "Roll") -> tuple[int, ...]:
        """Roll plain dice and give their faces, lowest first."""
        faces = self._plain(count, sides, name)
        self._show(count, sides, name, ", ".join(map(str, faces)))
        return tuple(sorted(faces))

    def pick(self, things: Sequence[R], name: str) -> R:
        """Draw one of several things, by a die with a side for each. The rule says what was drawn."""
        return things[self._plain(1, len(things), name)[0] - 1]

    def best_acing(self, count: int, sides: int, name: str, safe_ones: int) -> tuple[int, bool]:
        """Roll acing dice. Give the highest, and whether over `safe_ones` first faces were ones."""
        chains = self._acing(count, sides, name, alone=True)
        self._show(count, sides, name, ", ".join("+".join(map(str, chain)) for chain in chains))
        return max(map(sum, chains)), chains.count([1]) > safe_ones

    def sum_acing(self, count: int, sides: int, name: str = "Roll") -> int:
        """Roll acing dice and add them."""
        chains = self._acing(count, sides, name, alone=False)
        shown = ", ".join("+".join(map(str, chain)) for chain in chains)
        total = sum(map(sum, chains))
        self._show(count, sides, name, shown if shown == str(total) else f"{shown} = {total}")
        return total

    def lowest(self, totals: Sequence[int]) -> int:
        """Like `min`, but keeps the odds of acing totals exact."""
        return min(totals)

    def highest(self, totals: Sequence[int]) -> int:
        """Like `max`, but keeps the odds of acing totals exact."""
        return max(totals)

    def each(self, calls: Iterable[Call[R]], field: str) -> tuple[tuple[R, ...], int]:
        """Play calls that do not affect each other. Give their results, and the total of one field.

        Odds follow the total alone, so pass the results on without looking at them.
        """
        results = tuple(call.play(self) for call in calls)
        return results, sum(getattr(result, field) for result in results)

    def tally(self, call: Call[tuple[K, int]], times: int, keys: Sequence[K], most: int) -> dict[K, int]:
        """Repeat a call that gives a key and an amount. Add up each key's amounts, to at `most`."""
        totals = dict.fromkeys(keys, 0)
        for _ in range(times):
            key, amount = call.play(self)
            totals[key] = min(totals[key] + amount, most)
        return totals

    def odds(self, call: Call[Any], field: str) -> Odds:
        """The exact odds of one field of a call, for a rule that reports chances. Rolls nothing."""
        odds = call.find_odds(call, field, self._rulings)
        self.used |= odds.used
        self.exact &= odds.exact
        return odds

    def replay(self, call: Call[R], dice: str) -> R:
        """Play one call from faces of its own."""
        usual, rolled = self._faces, self.rolled
        self._faces, self.rolled = Rolled(dice), []
        try:
            result = call.play(self)
            self._faces.finish()
            return result
        finally:
            self._faces, self.rolled = usual, rolled

    def merged(self, step: Callable[..., R], args: tuple[object, ...], kwargs: dict[str, object], number: bool) -> R:
        """Play a step, whose result may be a plain `number`."""
        return step(self, *args, **kwargs)

    def finish(self) -> None:
        """Refuse faces that were given but never used."""
        self._faces.finish()

    def _plain(self, count: int, sides: int, name: str) -> list[int]:
        faces = [self._faces.face(sides, _named(count, sides, name)) for _ in range(count)]
        self.rolled += faces
        return faces

    def _acing(self, count: int, sides: int, name: str, *, alone: bool) -> list[list[int]]:
        if sides < 2:
            raise RulebookError("An acing die needs two sides or more.")
        chains = [self._faces.chain(sides, _named(count, sides, name), alone=alone) for _ in range(count)]
        self.rolled += [face for chain in chains for face in chain]
        return chains

    def _show(self, count: int, sides: int, name: str, faces: str) -> None:
        self.say("{}: {}", _named(count, sides, name), faces)


def _named(count: int, sides: int, name: str) -> str:
    return f"{name} ({count}d{sides})"


def _added(faces: list[int]) -> str:
    return f"{' + '.join(map(str, faces))} = {sum(faces)}" if len(faces) > 1 else str(faces[0])
