"""Finds a package's rules and rulings from its folders, importing no more than it must."""

import os
from collections.abc import Iterable, Iterator
from functools import cached_property
from importlib import import_module
from types import ModuleType
from typing import Any, TypeVar

from rulebook.engine.errors import RulebookError
from rulebook.engine.rules import Rule
from rulebook.engine.rulings import Ruling

T = TypeVar("T")


class Shelf:
    """The modules under one package."""

    def __init__(self, package: ModuleType) -> None:
        self.package = package.__name__
        self.folder = package.__path__[0]

    def rules(self, mentioning: str = "") -> dict[str, Rule[..., Any]]:
        return by_name((rule.name, rule) for module in self._modules(mentioning) for rule in rules_in(module))

    def rulings(self, mentioning: str = "") -> dict[str, Ruling[Any]]:
        return by_name((one.key, one) for module in self._modules(mentioning) for one in rulings_in(module))

    def rule(self, name: str) -> Rule[..., Any] | None:
        return self.rules(mentioning=f"def {name.replace('-', '_')}(").get(name)

    def attribute(self, name: str) -> Rule[..., Any]:
        """Serves as a package's `__getattr__`, so that `rulebook.gurps.flinch` needs no registering."""
        if found := self.rule(name.replace("_", "-")):
            return found
        raise AttributeError(f"{self.package} has no rule {name!r}")

    def _modules(self, mentioning: str) -> Iterator[ModuleType]:
        # Reading every source is many times quicker than importing it. A file that never names this package
        # has no rules, and may be some other project's, so it must not be run.
        needle = mentioning.encode(errors="replace")
        return (load(name) for name, source in self.sources.items() if needle in source and b"rulebook" in source)

    @cached_property
    def sources(self) -> dict[str, bytes]:
        """Each module's name and source. `os` is used because `pathlib` is slow to import."""
        found = {}
        for folder, _, files in sorted(os.walk(self.folder)):
            inner = folder.removeprefix(self.folder).replace(os.sep, ".")
            for file in sorted(files):
                if file.endswith(".py") and not file.startswith(("_", ".")) and ".." not in inner:
                    with open(f"{folder}/{file}", "rb") as source:  # noqa: PTH123
                        found[f"{self.package}{inner}.{file.removesuffix('.py')}"] = source.read()
        return found


def load(name: str) -> ModuleType:
    """Import a module, or say which line of it is at fault."""
    try:
        return import_module(name)
    except Exception as error:
        from traceback import extract_tb  # Slow to import, and needed only for mistakes.

        file = f"{name.rpartition('.')[2]}.py"
        lines = [frame.lineno for frame in extract_tb(error.__traceback__) if frame.filename.endswith(file)]
        line = lines[-1] if lines else getattr(error, "lineno", 1)
        raise RulebookError(f"{type(error).__name__}: {error}", f"{file}, line {line}") from error


def by_name(pairs: Iterable[tuple[str, T]]) -> dict[str, T]:
    named: dict[str, T] = {}
    for name, thing in pairs:
        if named.setdefault(name, thing) is not thing:
            raise RulebookError(f"{name} is declared twice. Rename one.")
    return named


def rules_in(module: ModuleType) -> list[Rule[..., Any]]:
    """The rules that a module defines, in order."""
    found = vars(module).values()
    return [rule for rule in found if isinstance(rule, Rule) and rule.function.__module__ == module.__name__]


def rulings_in(module: ModuleType) -> list[Ruling[Any]]:
    """The rulings that a module declares, in order."""
    return [found for found in vars(module).values() if isinstance(found, Ruling) and found.home == module.__name__]
