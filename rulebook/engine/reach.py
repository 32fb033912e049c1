"""Everything that a rule's code can get at by name, found without running it."""

import sys
from collections import deque
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType, ModuleType
from typing import Any, NamedTuple


class Use(NamedTuple):
    """A name in some code, and a thing that it leads to. An attribute or a builtin leads to None.

    Where the name stands for the thing itself, `scope` is the namespace that says so.
    """

    code: CodeType
    name: str
    thing: object
    scope: Mapping[str, object] | None = None


def uses_in(function: Any) -> Iterator[Use]:
    """The names in a function, and in all the functions, classes and collections that those lead to."""
    seen: dict[int, object] = {}
    left = deque([Use(function.__code__, function.__name__, function)])
    while left:
        yield (use := left.popleft())
        if id(thing := use.thing) not in seen:
            seen[id(thing)] = thing
            left += (Use(use.code, use.name, inner) for inner in _inside(thing) if type(inner) not in (int, str))
            if isinstance(thing, FunctionType) and not _is_library(thing.__module__):
                left += _uses(thing.__code__, thing.__globals__)
            elif isinstance(thing, type) and not _is_library(thing.__module__):
                left += _attributes(use.code, vars(thing))


def _uses(code: CodeType, scope: Mapping[str, object]) -> Iterator[Use]:
    found = [Use(code, name, scope.get(name), scope) for name in code.co_names]
    modules = [use.thing for use in found if isinstance(use.thing, ModuleType)]
    for module in modules:  # The list grows, to follow `a.b.c`.
        inner = [Use(code, name, vars(module)[name], vars(module)) for name in code.co_names if name in vars(module)]
        modules += [use.thing for use in inner if isinstance(use.thing, ModuleType) and use.thing not in modules]
        found += inner
    yield from found
    for nested in code.co_consts:
        if isinstance(nested, CodeType):
            yield from _uses(nested, scope)


def _attributes(code: CodeType, scope: Mapping[str, object]) -> Iterator[Use]:
    for name, value in scope.items():
        if hasattr(value, "__get__"):  # A method, a property or a field.
            yield Use(code, "", value)
        elif not name.startswith("_"):
            yield Use(code, name, value, scope)


def _inside(thing: object) -> Iterable[object]:
    if isinstance(thing, ModuleType | None):
        return ()
    if isinstance(thing, dict):
        return thing.values()
    if isinstance(thing, list | tuple | set | frozenset | deque):
        return *thing, type(thing)
    if isinstance(thing, property):
        return [thing.fget]
    if isinstance(thing, partial):
        return thing.func, thing.args, thing.keywords
    if isinstance(thing, type):
        return thing.__bases__
    if isinstance(thing, FunctionType):
        return *(thing.__defaults__ or ()), *(thing.__kwdefaults__ or {}).values(), *_enclosed(thing)
    own = () if _is_library(type(thing).__module__) else (type(thing), getattr(thing, "__dict__", None))
    return *own, *filter(None, (getattr(thing, name, None) for name in ("__wrapped__", "__func__")))


def _enclosed(function: FunctionType) -> Iterator[object]:
    for cell in function.__closure__ or ():
        with suppress(ValueError):  # It is not yet set.
            yield cell.cell_contents


def _is_library(module: str | None) -> bool:
    return not module or module.startswith("rulebook.engine") or module.partition(".")[0] in sys.stdlib_module_names
