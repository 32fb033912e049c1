"""Which values branches may share, and when two of them are the same."""

from collections.abc import Container
from copy import copy
from enum import Enum
from fractions import Fraction
from operator import is_
from types import NoneType
from typing import Any

from rulebook.engine.odds.pending import Pending

_BARE = {int, str, NoneType}
_SIMPLE = (int, float, str, Enum, Fraction, range)


class NotFrozen(Exception):
    """A value could change, or has no end of values, so it cannot be cached or merged."""


class Key(tuple[object, ...]):
    """Stands for `value`, and equals only the key of one with the same types, so that `True` is not `1`."""

    value: Any


def key_of(value: Any, named: Container[int]) -> Any:
    """A value's key. A plain int or text is its own. A constant whose id is `named` differs from its equals."""
    if type(value) in _BARE:
        return value
    key = Key(_typed(value, named))
    key.value = value
    return key


def value_of(key: Any) -> Any:
    return key.value if type(key) is Key else key


def _typed(value: Any, named: Container[int]) -> Any:
    kind = type(value)
    if issubclass(kind, _SIMPLE):
        return kind, repr(value) if kind is float else value
    parts = [part if type(part) in _BARE else _typed(part, named) for part in _parts(value)]
    return id(value) if id(value) in named else kind, *parts


def _parts(value: Any) -> Any:
    if issubclass(type(value), tuple) and not getattr(value, "__dict__", None):
        return value
    settings = getattr(type(value), "__dataclass_params__", None)
    if settings and settings.frozen and settings.eq:
        return [getattr(value, name) for name in value.__dataclass_fields__]
    raise NotFrozen


def decided(value: Any) -> Any:
    """The value, with every pending number in it decided."""
    kind = type(value)
    if kind is Pending:
        if value.endless:
            raise NotFrozen
        return value.decide()
    if value is None or issubclass(kind, _SIMPLE):
        return value
    parts = _parts(value)
    known = [part if type(part) in _BARE else decided(part) for part in parts]
    if all(map(is_, parts, known)):
        return value
    if issubclass(kind, tuple):
        return tuple.__new__(kind, known)
    value = copy(value)
    for name, part in zip(value.__dataclass_fields__, known, strict=True):
        object.__setattr__(value, name, part)
    return value
