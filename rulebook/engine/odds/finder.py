"""Finds a rule's exact odds, or says why it cannot."""

from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any

from rulebook.engine.distribution import Odds
from rulebook.engine.errors import RulebookError, TooManyOutcomes, last_line, place
from rulebook.engine.odds import effort
from rulebook.engine.odds.branches import Again, Branches, Shortcuts, Unrepeatable
from rulebook.engine.odds.effort import RUN, Stop, TooDeep
from rulebook.engine.odds.frozen import NotFrozen, key_of
from rulebook.engine.odds.guards import Surroundings, surroundings
from rulebook.engine.odds.repeats import Beyond, ToldApart
from rulebook.engine.odds.table import OddsTable
from rulebook.engine.odds.tallies import FieldTally, Tally
from rulebook.engine.results import Getter
from rulebook.engine.rolling.calls import Call
from rulebook.engine.rulings import Rulings

_TOO_MANY = (
    "there are too many outcomes to count. Use fewer dice or targets. In a rule, write a loop with `table.repeat`, "
    "a pool with `table.throw`, the best of acing totals with `table.highest`, and other parts as a `@step`."
)
_UNREPEATABLE = "one play can differ from the next. Take every die from the table, and keep nothing on it or outside."


class Faulty(Stop):
    """The rule's surroundings have a fault."""


def find_odds(call: Call[Any], get: Getter, rulings: Rulings) -> Odds:
    """The odds of one field of a call's result."""
    return effort.within_bounds(partial(_answered, call, get, rulings))


def _answered(call: Call[Any], get: Getter, rulings: Rulings) -> Odds:
    around, spending = surroundings(call.function), effort.current()
    name, code = call.function.__name__.replace("_", "-"), call.function.__code__
    shortcuts, allowance = Shortcuts(acing=not around.sees_types, repeats=not around.sees_types), spending.left
    try:
        try:
            return Finder(around, rulings, shortcuts).odds(call, get)
        except TooDeep:  # A step that calls itself without end is a loop.
            spending.stopped, spending.left = None, allowance
            return Finder(around, rulings, shortcuts._replace(steps=False, repeats=False)).odds(call, get)
    except RulebookError:
        raise
    except (Stop, Exception) as error:
        spending.stopped = None
        where = last_line(error, around.code) or place(code.co_filename, code.co_firstlineno)
        if around.fault:
            where, problem = around.fault
        elif isinstance(error, Unrepeatable):
            problem = _UNREPEATABLE
        elif isinstance(error, Stop | RecursionError):
            raise TooManyOutcomes(f"for {name}, {_TOO_MANY} ({where})", "odds") from None
        else:
            problem = f"some rolls raise {error!r}. Give a result for every roll."
        raise RulebookError(f"for {name}, {problem} ({where})", "odds") from error


class Finder:
    """Finds the odds of the calls in one question, and remembers them for later ones."""

    def __init__(self, around: Surroundings, rulings: Rulings, shortcuts: Shortcuts) -> None:
        self.around, self.rulings, self.shortcuts, self.effort = around, rulings, shortcuts, effort.current()
        self._setting = around, tuple(rulings.items()), shortcuts

    def odds(self, call: Call[Any], get: Getter) -> Odds:
        if self.around.fault:
            self.effort.stop(Faulty())
        try:
            key = self._key(call, get, FieldTally)
        except NotFrozen:  # The rule may change such inputs, so each play gets its own.
            return self._followed(call, get, FieldTally, fresh=True)
        return self.effort.recall(key, partial(self._followed, call, get, FieldTally))

    def outcomes(self, call: Call[Any], get: Getter | None) -> Odds | None:
        """A step's odds, by key. It has none if it could raise, or take or give something that can change."""

        def find() -> Odds | None:
            try:
                return self._followed(call, get, Tally)
            except (ToldApart, Exception):
                self.effort.stopped = None
                return None

        try:
            return self.effort.recall(self._key(call, get, Tally), find) if self.shortcuts.steps else None
        except NotFrozen:
            return None

    def _key(self, call: Call[Any], *asked: object) -> tuple[object, ...]:
        if call.function.__closure__ or "<locals>" in call.function.__code__.co_qualname:
            raise NotFrozen  # It can read variables that are not among its inputs.
        return call.function, key_of((call.args, call.kwargs), self.around.named), asked, self._setting

    def _followed(self, call: Call[Any], get: Getter | None, kind: type[Tally], fresh: bool = False) -> Odds:
        self.effort.spend(10 * RUN)
        shortcuts = self.shortcuts
        while True:
            branches = Branches(self.effort, shortcuts)
            try:
                return self._tallied(call, get, kind(branches, self.around.named), fresh)
            except Again as again:
                if again.branches is not branches:
                    raise
                self.effort.stopped, shortcuts = None, again.shortcuts
            except (TypeError, AttributeError):
                if not (branches.has_pending and shortcuts.acing):
                    raise
                # Some library took nothing but a true int. Or the fault is the rule's, and will come up again.
                shortcuts = shortcuts._replace(acing=False, plain=False, repeats=False)

    def _tallied(self, call: Call[Any], get: Getter | None, tally: Tally, fresh: bool) -> Odds:
        table = OddsTable(self, branches := tally.branches)
        play = _player(call, table, branches, fresh)
        for run, found in enumerate(branches.follow(lambda: tally.read(get(play()) if get else play()))):
            tally.add(found)
            if run == 0:
                self._watch(tally)
        self._watch(tally)
        return Odds(tally.distribution(), table.used, table.exact and branches.exact)

    def _watch(self, tally: Tally) -> None:
        if type(tally) is FieldTally:  # Whatever a step changes, its rule has changed.
            self.around.note_changes()
            if self.around.fault:
                self.effort.stop(Faulty())


def _player(call: Call[Any], table: OddsTable, branches: Branches, fresh: bool) -> Callable[[], object]:
    if fresh:
        return lambda: call.with_inputs(*deepcopy((call.args, call.kwargs))).play(table)
    if any(type(value) is Beyond for value in call.inputs):
        return lambda: call.mapped(lambda n: n.pending(branches) if type(n) is Beyond else n).play(table)
    return partial(call.function, table, *call.args, **dict(call.kwargs))
