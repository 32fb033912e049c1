"""Finds rules by name, and answers questions about them."""

import os
from collections.abc import Mapping
from functools import partial
from importlib import import_module
from typing import Any

from rulebook import engine
from rulebook.engine import RulebookError, Ruling
from rulebook.engine.inputs.kinds import LONGEST_VALUE
from rulebook.engine.inputs.signature import read_inputs
from rulebook.engine.rules import Rule
from rulebook.engine.typed import as_text, choose, nearest, quote, squash, unknown
from rulebook.library.answer import Answer
from rulebook.library.games import find_games
from rulebook.library.shelf import Shelf, by_name
from rulebook.library.varying import each_odds, read_vary

_PACKAGE = Shelf("rulebook", os.path.dirname(os.path.dirname(__file__)))  # noqa: PTH120


class Catalog:
    """The packaged rules, and a table's own.

    Args:
        own: A table's `rules` folder. Its rules are named `house/...`, or after the game whose folder they are in.
    """

    def __init__(self, own: str | os.PathLike[str] | None = None) -> None:
        self.games = find_games(_PACKAGE, None if own is None else Shelf.at(own))
        self._rules: dict[str, tuple[str, Rule[..., Any]]] = {}
        self._rulings: dict[str, Ruling[Any]] = {}

    def ask(
        self,
        rule: str,
        inputs: Mapping[str, object] | None = None,
        *,
        dice: object = None,
        seed: object = None,
        odds: str | None = None,
        vary: Mapping[str, object] | str | None = None,
        rulings: Mapping[str, object] | None = None,
    ) -> Answer:
        """Roll a rule, replay it from dice already rolled, or find its exact odds.

        Args:
            rule: Its game and its name, as `rulebook list` prints them.
            inputs: Python values, or text as people type it.
            dice: A roll made elsewhere: its faces, as `"4 5 6"`, its total, as `"=15"`, or what a roller printed.
            seed: Makes random rolls repeat.
            odds: The result field to give odds for, in place of a roll.
            vary: With `odds`, one input and the values to compare. Its name alone takes every choice.
            rulings: Each ruling's key and value, where it is not the default.

        Raises:
            RulebookError: If anything given will not do.
        """
        name, found = self.find(rule)
        given, ours = _mapping(inputs, "inputs"), self.read_rulings(rulings)
        asked = partial(Answer, name, self.games[name.partition("/")[0]], found, self.ruling)
        if odds is None:
            if vary is not None:
                raise RulebookError("it compares odds, so name a field for those too.", "vary")
            values, table = read_inputs(found.inputs, given), engine.Table(dice, seed, ours)
            result = found.play(table, values)
            table.finish()
            return asked(values, table.used, table.exact, result, table.steps, table.rolled, table.drafted)
        if dice is not None or seed is not None:
            raise RulebookError("they cover every roll, so leave out dice and seed.", "odds")
        field = choose(odds, found.fields, "a field of this result", "odds")
        if vary is None:
            chances = found.odds(field, values := read_inputs(found.inputs, given), ours)
            return asked(values, dict(chances.used), chances.exact, field=field, odds=chances)
        varying, named = read_vary(vary, found.inputs)
        others = {key: one for key, one in found.inputs.items() if one is not varying}
        values = read_inputs(
            others, {key: one for key, one in given.items() if squash(str(key)) != squash(varying.name)}
        )
        varied = each_odds(
            varying, named, lambda one: found.odds(field, values | {varying.name: varying.read(one)}, ours)
        )
        used = {key: value for chances in varied.values() for key, value in chances.used.items()}
        exact = all(chances.exact for chances in varied.values())
        return asked(values, used, exact, field=field, vary=varying.name, varied=varied)

    def find(self, typed: object) -> tuple[str, Rule[..., Any]]:
        """A rule and its proper name. Spelled properly, it is found without importing the others."""
        name = as_text(typed)[:LONGEST_VALUE]
        if (key := squash(name)) not in self._rules:
            game, _, short = name.partition("/")
            found = self.games[game].shelf.rule(short) if game in self.games else None
            known = {f"{game}/{found.name}": found} if found else self.rules()
            self._rules |= {squash(proper): (proper, rule) for proper, rule in known.items()}
            if key not in self._rules:
                raise _no_such_rule(name, list(known), game in self.games and self.games[game].own)
        return self._rules[key]

    def rules(self) -> dict[str, Rule[..., Any]]:
        """Every rule, by name."""
        games = self.games.values()
        return {f"{game.key}/{name}": rule for game in games for name, rule in game.shelf.rules().items()}

    def rulings(self, mentioning: str = "") -> dict[str, Ruling[Any]]:
        """Every ruling, by key."""
        return by_name(pair for game in self.games.values() for pair in game.shelf.rulings(mentioning).items())

    def ruling(self, typed: object) -> Ruling[Any]:
        """One ruling, by its key as typed."""
        name = as_text(typed)[:LONGEST_VALUE]
        for mentioning in (f'"{name}"', ""):
            if squash(name) not in self._rulings:
                self._rulings |= {squash(key): ruling for key, ruling in self.rulings(mentioning).items()}
        if squash(name) not in self._rulings:
            raise unknown(name, list(self.rulings()), "a ruling")
        return self._rulings[squash(name)]

    def read_rulings(self, given: Mapping[str, object] | None) -> dict[str, str | int]:
        """Check rulings as typed."""
        chosen = [(self.ruling(key), value) for key, value in _mapping(given, "rulings").items()]
        return by_name((ruling.key, ruling.read(value)) for ruling, value in chosen)

    def forget(self) -> None:
        """Make the next `Catalog` read every rule from its file again."""
        for game in self.games.values():
            game.shelf.forget()


def _mapping(given: object, name: str) -> Mapping[str, object]:
    if given is not None and not isinstance(given, Mapping):
        raise RulebookError("give a dict of names and values.", name)
    return given or {}


def _no_such_rule(typed: str, names: list[str], own: bool) -> RulebookError:
    # Every name shares its game with many others, so resemblance is judged without it. The typed game wins a tie.
    game, _, short = typed.rpartition("/")
    by_short = {name.partition("/")[2]: name for name in sorted(names, key=lambda name: name[0] == game[:1].lower())}
    guess = nearest(short, by_short)
    advice = f"Did you mean {by_short[guess]}?" if guess else "`rulebook list` shows them all."
    advice += " If it is yours, see that it has `@rule` above it." * own
    return RulebookError(f"{quote(typed)} is not a rule. {advice}")


_packaged = Catalog()
ask = _packaged.ask
for _game in _packaged.games.values():
    vars(import_module(_game.shelf.package))["__getattr__"] = _game.shelf.attribute


class Table(engine.Table):
    """A table at which to call a packaged rule as a function.

    It takes `dice`, `seed` and `rulings` as `ask` does, and keeps the working in `steps`.
    """

    def __init__(self, dice: object = None, seed: object = None, rulings: Mapping[str, object] | None = None) -> None:
        super().__init__(dice, seed, _packaged.read_rulings(rulings))
