"""Looks through a rule's code for what would make its odds wrong."""

from collections import deque
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from importlib.machinery import SourceFileLoader
from itertools import chain
from types import CodeType, ModuleType
from typing import Any

from rulebook.engine.errors import place
from rulebook.engine.reach import Use, uses_in

_CHANCE = {"random", "_random", "secrets", "uuid", "urandom", "getrandom", "time", "datetime"}


class Surroundings:
    """All that a function can get at by name, as it stood when this was made.

    Attributes:
        fault: Where it takes chance from elsewhere or changes something outside itself, and what to do about it.
        sees_types: It calls `type`, which would see through an undecided number.
    """

    def __init__(self, function: Callable[..., object]) -> None:
        uses = list(uses_in(function))
        self.code = {use.code for use in uses}
        self.named = {id(use.thing): use.thing for use in uses}
        self.fault = next(filter(None, map(_outside_chance, chain(uses, _at_import(uses)))), None)
        self.sees_types = any(use.name == "type" and _line(use, "LOAD_GLOBAL") for use in uses)
        self._watched = [(use, look, look()) for use, look in _changeable(uses)]

    def changed(self) -> Use | None:
        for use, look, then in self._watched:
            if (now := look()) is not then and now != then:
                return use
        return None

    def note_changes(self) -> None:
        if use := self.changed():
            advice = "Keep what changes in a variable of the function."
            self.fault = _where(use), f"{use.name} is outside the function, and changes as it is played. {advice}"


def surroundings(function: Callable[..., object]) -> Surroundings:
    """They are part of every cached step's key, so a change between questions leaves nothing stale."""
    known = _known(function)
    if not known or (not known[0].fault and known[0].changed()):
        known[:] = [Surroundings(function)]
    return known[0]


@lru_cache(maxsize=512)
def _known(function: Callable[..., object]) -> list[Surroundings]:
    return []


def _changeable(uses: list[Use]) -> Iterator[tuple[Use, Callable[[], object]]]:
    """A way to look at each variable of a module or a class, and at each collection."""
    for use in {(id(use.scope), use.name): use for use in reversed(uses)}.values():
        if use.scope and use.name in use.scope and not callable(use.thing) and not isinstance(use.thing, ModuleType):
            yield use, partial(use.scope.get, use.name)
    for use in {id(use.thing): use for use in reversed(uses)}.values():
        if isinstance(use.thing, dict | list | set | deque):
            yield use, use.thing.copy


def _at_import(uses: list[Use]) -> Iterator[Use]:
    """Chance that a module takes as it is loaded, as by shuffling a deck."""
    for scope in {id(use.scope): use.scope for use in uses if use.scope and "__loader__" in use.scope}.values():
        suspects = [name for name, thing in scope.items() if _is_chance(name, thing)]
        if suspects and isinstance(loader := scope["__loader__"], SourceFileLoader) and loader.name != "__main__":
            code: Any = loader.get_code(loader.name)
            found = (Use(code, name, scope[name]) for name in suspects)
            yield from (use for use in found if _line(use, "LOAD_NAME"))


def _is_chance(name: str, thing: object) -> bool:
    home = thing.__name__ if isinstance(thing, ModuleType) else getattr(thing, "__module__", None)
    homes = home, type(getattr(thing, "__self__", None)).__module__, name * (home in ("posix", "nt"))
    return any(_CHANCE.intersection(str(one).split(".")) for one in homes)


def _outside_chance(use: Use) -> tuple[str, str] | None:
    thing = use.thing
    if thing is None:
        outside = use.name in _CHANCE and bool(_line(use, "IMPORT_NAME"))
    else:
        outside = isinstance(thing, Iterator) or _is_chance(use.name, thing)
    advice = "Take every die from the table, as with `table.roll`, `table.pick` or `table.draw`."
    return (_where(use), f"{use.name} can differ from one play to the next. {advice}") if outside else None


def _where(use: Use) -> str:
    return place(use.code.co_filename, _line(use, "LOAD") or _line(use, "") or use.code.co_firstlineno)


def _line(use: Use, operation: str) -> int | None:
    """The first line that uses the name in some way."""
    from dis import get_instructions  # Slow, so it is kept for names that are suspect.

    code: CodeType = use.code
    found = (one for one in get_instructions(code) if one.argval == use.name and one.opname.startswith(operation))
    return next((one.positions.lineno for one in found if one.positions), None)
