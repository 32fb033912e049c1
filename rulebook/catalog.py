"""Finds rules by name, and answers questions about them."""

import os
import sys
from collections.abc import Mapping
from importlib import import_module
from types import ModuleType
from typing import Any

from rulebook import engine
from rulebook.answer import Answer
from rulebook.engine import RulebookError, Ruling
from rulebook.engine.discovery import Shelf, by_name
from rulebook.engine.games import Game
from rulebook.engine.inputs import read_inputs
from rulebook.engine.kinds import LONGEST_VALUE
from rulebook.engine.rules import Rule
from rulebook.engine.table import Call
from rulebook.engine.typed import as_text, choose, nearest, quote, squash, unknown

GAMES = ("gurps", "deadlands")
OWN = "house"


class Catalog:
    """The packaged rules, and a table's own.

    Args:
        own: A folder of modules, whose rules are named `house/...`.
    """

    def __init__(self, own: str | os.PathLike[str] | None = None) -> None:
        packages = {game: import_module(f"rulebook.{game}") for game in GAMES}
        self.games: dict[str, Game] = {game: package.GAME for game, package in packages.items()}
        if own is not None:
            packages[OWN] = _package_at(os.fspath(own))
            self.games[OWN] = Game("Our table", {}, {})
        self.shelves = {game: Shelf(package) for game, package in packages.items()}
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
        rulings: Mapping[str, object] | None = None,
    ) -> Answer:
        """Roll a rule, replay it from dice already rolled, or find its exact odds.

        Args:
            rule: Its name, such as `gurps/flinch`.
            inputs: Python values, or text as people type it.
            dice: The faces of a roll made elsewhere, such as `"4 5 6"`.
            seed: Makes random rolls repeat.
            odds: The result field to give odds for, in place of a roll.
            rulings: Each ruling's key and value, where it is not the default.

        Raises:
            RulebookError: If anything given will not do.
        """
        name, found = self.find(rule)
        values = read_inputs(found.inputs, _mapping(inputs, "inputs"))
        asked = name, self.games[name.partition("/")[0]].title, found, values
        if odds is None:
            table = engine.Table(dice, seed, self.read_rulings(rulings))
            result = found.play(table, values)
            table.finish()
            return Answer(*asked, table.used, table.exact, result, table.steps, table.rolled, table.drafted)
        if dice is not None or seed is not None:
            raise RulebookError("they cover every roll, so leave out dice and seed.", "odds")

        from rulebook.engine.odds import find_odds  # Rolls start sooner without it.

        field = choose(odds, found.fields, "a field of this result", "odds")
        if field not in found.odds_fields:
            raise RulebookError(f"{field} is a list of rolled results, too varied to have odds.", "odds")
        chances = find_odds(Call(found.function, (), tuple(values.items())), field, self.read_rulings(rulings))
        return Answer(*asked, dict(chances.used), chances.exact, field=field, odds=chances)

    def find(self, typed: object) -> tuple[str, Rule[..., Any]]:
        """A rule and its proper name. Spelled properly, it is found without importing the others."""
        name = as_text(typed)[:LONGEST_VALUE]
        if (key := squash(name)) not in self._rules:
            game, _, short = name.partition("/")
            found = self.shelves[game].rule(short) if game in self.shelves else None
            known = {f"{game}/{found.name}": found} if found else self.rules()
            self._rules |= {squash(proper): (proper, rule) for proper, rule in known.items()}
            if key not in self._rules:
                raise _no_such_rule(name, list(known))
        return self._rules[key]

    def rules(self) -> dict[str, Rule[..., Any]]:
        """Every rule, by name."""
        return {f"{game}/{name}": rule for game, shelf in self.shelves.items() for name, rule in shelf.rules().items()}

    def rulings(self, mentioning: str = "") -> dict[str, Ruling[Any]]:
        """Every ruling, by key."""
        return by_name(pair for shelf in self.shelves.values() for pair in shelf.rulings(mentioning).items())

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


def _mapping(given: object, name: str) -> Mapping[str, object]:
    if given is not None and not isinstance(given, Mapping):
        raise RulebookError("give a dict of names and values.", name)
    return given or {}


def _no_such_rule(typed: str, names: list[str]) -> RulebookError:
    # Every name shares its game with many others, so resemblance is judged without it. The typed game wins a tie.
    game, _, short = typed.rpartition("/")
    by_short = {name.partition("/")[2]: name for name in sorted(names, key=lambda name: name[0] == game[:1].lower())}
    guess = nearest(short, by_short)
    advice = f"Did you mean {by_short[guess]}?" if guess else "`rulebook list` shows them all."
    return RulebookError(f"{quote(typed)} is not a rule. {advice}")


def _package_at(folder: str) -> ModuleType:
    """Make a folder a package, without putting it on the path. Its modules may import each other relatively."""
    folder = os.path.abspath(folder)  # noqa: PTH100
    package = ModuleType(f"rulebook_{OWN}_{abs(hash(folder))}")
    package.__path__ = [folder]
    return sys.modules.setdefault(package.__name__, package)


def forget_rules() -> None:
    """Make the next `Catalog` read every rule from its file again."""
    for name in list(sys.modules):
        if name.startswith((*(f"rulebook.{game}." for game in GAMES), f"rulebook_{OWN}_")):
            del sys.modules[name]
            parent, _, child = name.rpartition(".")
            if parent in sys.modules:  # Or `from parent import child` would still find the old one.
                vars(sys.modules[parent]).pop(child, None)


_packaged = Catalog()
ask = _packaged.ask


class Table(engine.Table):
    """A table at which to call a packaged rule as a function: `gurps.flinch(Table(dice="4 5 6"), will=11)`.

    It takes `dice`, `seed` and `rulings` as `ask` does, and keeps the working in `steps`.
    """

    def __init__(self, dice: object = None, seed: object = None, rulings: Mapping[str, object] | None = None) -> None:
        super().__init__(dice, seed, _packaged.read_rulings(rulings))
