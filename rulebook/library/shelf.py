"""Finds the rules and rulings in a folder, importing no more than it must."""

import os
import sys
from collections.abc import Iterable, Iterator
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar

from rulebook.engine.errors import RulebookError, place
from rulebook.engine.rules import Rule
from rulebook.engine.rulings import Ruling

T = TypeVar("T")
GAME_FILE = "game.toml"


class Shelf:
    """The modules of one package, less any that belong to a game inside it.

    `os` is used here because `pathlib` is slow to import.
    """

    def __init__(self, package: str, folder: str) -> None:
        self.package, self.folder = package, folder

    @classmethod
    def at(cls, folder: str | os.PathLike[str]) -> "Shelf":
        """Make any folder a package, without putting it on the path. Its modules may import each other relatively."""
        folder = os.path.abspath(folder)  # noqa: PTH100
        package = ModuleType(f"rulebook_own_{abs(hash(folder))}")
        package.__path__ = [folder]
        return cls(sys.modules.setdefault(package.__name__, package).__name__, folder)

    def games(self) -> Iterator[tuple[str, "Shelf"]]:
        """The folders directly inside that are games, by name."""
        for name in next(os.walk(self.folder), ("", [], []))[1]:
            if not name.startswith(".") and os.path.isfile(f"{self.folder}/{name}/{GAME_FILE}"):  # noqa: PTH113
                yield name, Shelf(f"{self.package}.{name}", f"{self.folder}/{name}")

    def files(self) -> list[str]:
        """The path of each file from the folder down, in order. Hidden ones are left out."""
        found, games = [], {game.folder.removeprefix(self.folder)[1:] for _, game in self.games()}
        for folder, inner, files in os.walk(self.folder):
            start = f"{folder.removeprefix(self.folder).replace(os.sep, '/')}/"[1:]
            inner[:] = [name for name in inner if not name.startswith((".", "__")) and start + name not in games]
            found += [start + name for name in files if not name.startswith(".")]
        return sorted(found, key=lambda path: path.rpartition("/"))

    def rules(self, mentioning: str = "") -> dict[str, Rule[..., Any]]:
        return by_name((rule.name, rule) for module in self.modules(mentioning) for rule in rules_in(module))

    def rulings(self, mentioning: str = "") -> dict[str, Ruling[Any]]:
        return by_name((one.key, one) for module in self.modules(mentioning) for one in rulings_in(module))

    def rule(self, name: str) -> Rule[..., Any] | None:
        return self.rules(mentioning=f"def {name.replace('-', '_')}(").get(name)

    def attribute(self, name: str) -> Rule[..., Any]:
        """Serves as a package's `__getattr__`, so that its rules are its attributes with no registering."""
        if found := self.rule(name.replace("_", "-")):
            return found
        raise AttributeError(f"{self.package} has no rule {name!r}")

    def forget(self) -> None:
        """Make the next import of each module read its file again."""
        for name in [name for name in sys.modules if name.startswith(f"{self.package}.")]:
            del sys.modules[name]
            parent, _, child = name.rpartition(".")
            if parent in sys.modules:  # Or `from parent import child` would still find the old one.
                vars(sys.modules[parent]).pop(child, None)

    def modules(self, mentioning: str = "") -> Iterator[ModuleType]:
        # Reading every source is many times quicker than importing it. A file that never names this package
        # has no rules, and may be some other project's, so it must not be run.
        needle = mentioning.encode(errors="replace")
        return (load(name) for name, source in self.sources.items() if needle in source and b"rulebook" in source)

    @cached_property
    def sources(self) -> dict[str, bytes]:
        """Each module's name and source."""
        found = {}
        for path in self.files():
            if path.endswith(".py") and not path.rpartition("/")[2].startswith("_"):
                with open(f"{self.folder}/{path}", "rb") as source:  # noqa: PTH123
                    found[f"{self.package}.{path.removesuffix('.py').replace('/', '.')}"] = source.read()
        return found


def load(name: str) -> ModuleType:
    """Import a module, or say which line of it is at fault."""
    try:
        return import_module(name)
    except Exception as error:
        if isinstance(error, RulebookError) and ", line " in str(error):
            raise
        from traceback import extract_tb  # Slow to import, and needed only for mistakes.

        file = f"{name.rpartition('.')[2]}.py"
        lines = [(one.filename, one.lineno) for one in extract_tb(error.__traceback__) if one.filename.endswith(file)]
        lines += [(error.filename or file, error.lineno)] if isinstance(error, SyntaxError) else []
        raise RulebookError(f"{type(error).__name__}: {error}", place(*lines[-1]) if lines else file) from error


def by_name(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    """Things by their names, none of which may be used twice. A thing's `place` says where it was declared."""
    named: dict[str, T] = {}
    for name, thing in pairs:
        if (first := named.setdefault(name, thing)) != thing:
            places = " and ".join(filter(None, (getattr(one, "place", "") for one in (first, thing))))
            raise RulebookError(f"{name} is declared twice. Keep or rename one.", places)
    return named


def rules_in(module: ModuleType) -> list[Rule[..., Any]]:
    """The rules that a module defines, in order."""
    found = vars(module).values()
    return [rule for rule in found if isinstance(rule, Rule) and rule.function.__module__ == module.__name__]


def rulings_in(module: ModuleType) -> list[Ruling[Any]]:
    """The rulings that a module declares, in order."""
    return [found for found in vars(module).values() if isinstance(found, Ruling) and found.home == module.__name__]
