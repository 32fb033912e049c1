"""The table that a rule is played at."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from operator import index
from typing import Any, TypeVar

from rulebook.engine.distribution import Odds
from rulebook.engine.errors import MoreDice, RulebookError
from rulebook.engine.results import Getter, field_named
from rulebook.engine.rolling.calls import Call, R
from rulebook.engine.rolling.faces import Faces, Roller
from rulebook.engine.rolling.handful import Handful, Thrown, in_order
from rulebook.engine.rolling.notation import Dice
from rulebook.engine.rolling.notes import Notes
from rulebook.engine.rolling.rolled import Rolled
from rulebook.engine.rulings import Ruling, Rulings, T
from rulebook.engine.working import Heading, fill

K = TypeVar("K", bound=Hashable)


class Table(Notes):
    """Gives a rule its dice and rulings, and keeps its working.

    Args:
        dice: Faces that were already rolled, in order; totals, as `=11`; or a roller's own lines.
        seed: Makes random rolls repeat. With neither this nor `dice`, they are random.
        rulings: Each ruling's key and value, where it is not the default.

    Attributes:
        steps: The working so far. It is for whoever made the table: a rule cannot read it.
        rolled: Every face used so far, in order. Nor can a rule read this.
        used: The rulings that were read.
        exact: False once a figure rests on odds that may be off by under 1e-12.
    """

    DICE = frozenset("roll throw faces pick draw best_acing sum_acing".split())
    inside_rule = False
    _refusal: RulebookError | None = None

    def __init__(self, dice: object = None, seed: object = None, rulings: Rulings | None = None) -> None:
        if dice is not None and seed is not None:
            raise RulebookError("Give dice or a seed, not both.")
        super().__init__()
        self._faces: Faces = Roller(seed) if dice is None else dice if isinstance(dice, Rolled) else Rolled(dice)
        self._rulings = rulings or {}
        self.rolled: list[int] = []
        self.used: dict[str, str | int] = {}
        self.exact = True

    def ruling(self, ruling: Ruling[T]) -> T:
        """This table's choice for a ruling."""
        chosen = ruling.read(self._rulings[ruling.key]) if ruling.key in self._rulings else ruling.default
        self.used[ruling.key] = chosen
        return chosen

    def roll(self, count: int, sides: int, name: str = "Roll") -> int:
        """Roll plain dice and add them."""
        return self._total(Handful.of(count, sides), name)

    def throw(self, dice: str | Dice, name: str = "Roll") -> int:
        """Roll dice that keep, count, reroll or explode, written as `4d6kh3`, `10d10cs>=8`, `2d6ro1` or `3d10!!kh2`."""
        total, working = Dice(str(dice)).thrown(lambda handful: self._total(handful, name))
        if working:
            self.say("{} = {}", working, total)
        return total

    def faces(self, count: int, sides: int, name: str = "Roll") -> tuple[int, ...]:
        """Roll plain dice and give their faces, lowest first."""
        dice = Handful.of(count, sides)
        faces = [face for (face,) in self._thrown(dice._replace(keep=dice.number), name)]
        self.say("{} ({}): {}", name, dice, ", ".join(map(str, faces)))
        return tuple(sorted(faces))

    def pick(self, things: Iterable[R], name: str = "Pick") -> R:
        """Take one of several things, by a die with a side for each. The rule says what was taken."""
        return (things := in_order(things))[self._place(things, name, numbered=True)]

    def draw(
        self,
        deck: Iterable[R],
        count: int,
        name: str = "Draw",
        *,
        highest: int | None = None,
        lowest: int | None = None,
    ) -> tuple[R, ...]:
        """Draw cards without putting any back, and give them lowest first. The deck itself is not changed.

        Cards are anything that sorts, such as numbers or tuples. `highest` or `lowest` keeps only that many.
        """
        deck, count, keep = in_order(deck), index(count), highest if lowest is None else lowest
        if not 0 <= count <= len(deck) or (highest is not None and lowest is not None):
            raise RulebookError(f"Draw from 0 to {len(deck)} cards, and keep either the highest or the lowest.")
        cards: Any = deck
        order = sorted(range(len(deck)), key=cards.__getitem__, reverse=highest is not None)
        kept = count if keep is None else min(max(index(keep), 0), count)
        hand = tuple(deck[place] for place in self._hand(deck, order, count, kept, name))
        return hand if highest is None else hand[::-1]

    def best_acing(self, count: int, sides: int, name: str = "Roll", safe_ones: int | None = None) -> tuple[int, bool]:
        """Roll acing dice. Give the highest, and whether over `safe_ones` first faces were ones."""
        dice = Handful.of(count, sides, acing=True, fewest=1)
        chains = self._thrown(dice, name, alone=True)
        self.say("{} ({}): {}", name, dice, ", ".join("+".join(map(str, chain)) for chain in chains))
        return max(map(sum, chains)), safe_ones is not None and chains.count([1]) > safe_ones

    def sum_acing(self, count: int, sides: int, name: str = "Roll") -> int:
        """Roll acing dice and add them."""
        return self._total(Handful.of(count, sides, acing=True), name)

    def lowest(self, totals: Iterable[int]) -> int:
        """Like `min`, but keeps the odds of acing totals exact."""
        return min(totals)

    def highest(self, totals: Iterable[int]) -> int:
        """Like `max`, but keeps the odds of acing totals exact."""
        return max(totals)

    def each(self, calls: Iterable[Call[R]], field: str = "value", name: str = "") -> tuple[tuple[R, ...], int]:
        """Play calls that do not affect each other. Give their results, and the total of one field.

        Odds are quick for any number of calls, so long as the rule does not look at the results. With a `name`, the
        working numbers and totals them, as in "Hit 2 of 3".
        """
        results = tuple(self._numbered(list(calls), name))
        amounts = list(map(field_named(field), results))
        if name and len(amounts) > 1:
            added = " + ".join(map(str, amounts))
            self.steps.append(Heading(fill("Total {}: {} = {}", field.replace("_", " "), added, sum(amounts))))
        return results, sum(amounts)

    def tally(
        self, call: Call[tuple[K, int]], times: int, keys: Iterable[K], most: int = 10**9, name: str = ""
    ) -> dict[K, int]:
        """Repeat a call that gives a key and an amount. Add up each key's amounts, to at `most`."""
        totals = dict.fromkeys(keys, 0)
        for key, amount in self._numbered([call] * times, name):
            totals[key] = min(totals[key] + amount, most)
        return totals

    def repeat(self, call: Call[R | None]) -> R:
        """A loop with quick odds. The step's first input is a state: it gives the next, or None to stop at this one."""
        while (state := call.play(self)) is not None:
            call = call.starting(state)
        return call.inputs[0]  # type: ignore[return-value]

    def odds(self, call: Call[Any], field: str = "value") -> Odds:
        """The exact odds of one field of a call, for a rule that reports chances. Rolls nothing."""
        return self._noted(self._odds(call, field_named(field)))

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

    def merged(self, step: Callable[..., R], args: tuple[object, ...], kwargs: dict[str, object]) -> R:
        """Play a step."""
        return step(self, *args, **kwargs)

    def finish(self) -> None:
        """Refuse faces that were given but never used, and repeat any refusal that the rule caught."""
        if self._refusal:
            raise self._refusal
        self._faces.finish()

    def _odds(self, call: Call[Any], get: Getter) -> Odds:
        return self._or_refused(call.find_odds, call, get, self._rulings)  # type: ignore[no-any-return]

    def _noted(self, odds: Odds) -> Odds:
        self.used |= odds.used
        self.exact &= odds.exact
        return odds

    def _total(self, dice: Handful, name: str) -> int:
        if not dice.number:
            return 0
        total, working = dice.result(self._thrown(dice, name))
        self.say("{} ({}): {}", name, dice, working)
        return total

    def _hand(self, deck: Sequence[object], order: list[int], count: int, kept: int, name: str) -> list[int]:
        """The places in the deck of the cards that are kept, which are the first in `order`."""
        left, numbered = list(range(len(deck))), any(type(card) is not int for card in deck)
        drawn = [left.pop(self._place([deck[place] for place in left], name, numbered)) for _ in range(count)]
        hand = sorted(drawn, key=order.index)[:kept]
        cards, keeps = (", ".join(fill("{}", deck[place]) for place in some) or "none" for some in (drawn, hand))
        self.say("{} ({} of {}): {}{}", name, count, len(deck), cards, f"; keeps {keeps}" * (kept < count))
        return hand

    def _place(self, things: Sequence[Any], name: str, numbered: bool) -> int:
        Handful.of(1, len(things))
        place = self._or_refused(self._faces.place, things, name, numbered)
        self.rolled.append(place + 1 if numbered else things[place])
        return place

    def _thrown(self, dice: Handful, name: str, alone: bool = False) -> Thrown:
        thrown = self._or_refused(self._faces.throw, dice, name, alone or bool(dice.counts) or dice.keep is not None)
        self.rolled += [face for die in thrown for face in die]
        return thrown

    def _numbered(self, calls: Sequence[Call[R]], name: str) -> Iterator[R]:
        """Play each call, under a heading of its own if they have a name and are several."""
        outer = self._part
        for number, call in enumerate(calls, 1):
            if name and len(calls) > 1:
                self.heading("{} {} of {}", name, number, len(calls))
            yield call.play(self)
        if name:
            self._part = outer

    def _or_refused(self, work: Callable[..., R], *args: object) -> R:
        try:
            return work(*args)
        except RulebookError as refusal:
            if isinstance(refusal, MoreDice):
                named = self._part and self._part not in refusal.wanted
                refusal.wanted, refusal.steps = f"{self._part}: " * bool(named) + refusal.wanted, self.steps
            self._refusal = refusal
            raise
