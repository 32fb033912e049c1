"""Everything that a rule's code can get at by name, found without running it."""

import sys
from collections.abc import Iterable, Iterator
from functools import partial
from types import CodeType, FunctionType, ModuleType
from typing import NamedTuple


class Use(NamedTuple):
    """A name in some code, and what it stands for. An attribute or a builtin stands for None."""

    code: CodeType
    name: str
    thing: object


def uses_in(function: object) -> Iterator[Use]:
    """The names in a function, and in all the functions, classes and collections that those lead to."""
    seen: dict[int, object] = {}
    left = [function]
    while left:
        if id(thing := left.pop()) in seen:
            continue
        seen[id(thing)] = thing
        left += _inside(thing)
        if isinstance(thing, FunctionType) and not _is_library(thing.__module__):
            for use in _uses(thing.__code__, thing.__globals__ | _enclosed(thing)):
                left.append(use.thing)
                yield use


def _uses(code: CodeType, scope: dict[str, object]) -> Iterator[Use]:
    found = [Use(code, name, scope.get(name)) for name in code.co_names + code.co_freevars]
    modules = [use.thing for use in found if isinstance(use.thing, ModuleType)]
    for module in modules:  # The list grows, to follow `a.b.c`.
        inner = [Use(code, name, vars(module)[name]) for name in code.co_names if name in vars(module)]
        modules += [use.thing for use in inner if isinstance(use.thing, ModuleType) and use.thing not in modules]
        found += inner
    yield from found
    for nested in code.co_consts:
        if isinstance(nested, CodeType):
            yield from _uses(nested, scope)


def _enclosed(function: FunctionType) -> dict[str, object]:
    cells = zip(function.__code__.co_freevars, function.__closure__ or (), strict=True)
    return {name: cell.cell_contents for name, cell in cells}


def _inside(thing: object) -> Iterable[object]:
    if isinstance(thing, int | str | ModuleType | None):
        return ()
    if isinstance(thing, dict):
        return thing.values()
    if isinstance(thing, list | tuple | set | frozenset):
        return *thing, type(thing)
    if isinstance(thing, property):
        return [thing.fget]
    if isinstance(thing, partial):
        return thing.func, thing.args, thing.keywords
    if isinstance(thing, type):
        return () if _is_library(thing.__module__) else (*vars(thing).values(), *thing.__bases__)
    own = () if _is_library(type(thing).__module__) else (type(thing), getattr(thing, "__dict__", None))
    return *own, *(getattr(thing, name, None) for name in ("__wrapped__", "__func__", "__defaults__"))


def _is_library(module: str | None) -> bool:
    return not module or module.startswith("rulebook.engine") or module.partition(".")[0] in sys.stdlib_module_names
