"""A rule's result, seen as named fields."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache
from math import gcd
from operator import attrgetter
from typing import Any, NamedTuple, get_origin, get_type_hints

from rulebook.engine.errors import RulebookError

# Python will not print a whole number of over 4,300 digits.
_LONGEST_BITS = 14_000


class Field(NamedTuple):
    get: Callable[[Any], Any]
    is_list: bool = False


@lru_cache(maxsize=1024)
def fields_of(result: type) -> dict[str, Field]:
    """A result's attributes and properties. A result inside it lends its own; a bare value is `value`."""
    return {name: Field(attrgetter(path), is_list) for name, (path, is_list) in _paths(result).items()} or {
        "value": Field(lambda value: value)
    }


def _paths(result: Any) -> dict[str, tuple[str, bool]]:
    if not _is_record(result):
        return {}
    paths: dict[str, tuple[str, bool]] = {}
    for name, hint in get_type_hints(result).items():
        inner = {key: (f"{name}.{path}", is_list) for key, (path, is_list) in _paths(hint).items()}
        paths |= inner or {name: (name, get_origin(hint) in (tuple, list))}
    return paths | {name: (name, False) for name, found in vars(result).items() if isinstance(found, property)}


@lru_cache(maxsize=1024)
def _is_record(kind: Any) -> bool:
    """Notation such as `3d8` is one value, though it has parts."""
    return (hasattr(kind, "_fields") or hasattr(kind, "__dataclass_fields__")) and not hasattr(kind, "parse")


def ratio(numerator: int, denominator: int) -> str:
    """A fraction in lowest terms, as text. This is several times quicker than going through `Fraction`."""
    common = gcd(numerator, denominator)
    if (denominator := denominator // common).bit_length() > _LONGEST_BITS:
        raise RulebookError("These odds run to over 4,000 digits. Ask with fewer dice or an easier target.")
    return f"{numerator // common}/{denominator}" if denominator > 1 else str(numerator // common)


def plain(value: object) -> Any:
    """The value as JSON holds it."""
    if value is None or isinstance(value, (int, float, str)):
        return value
    if isinstance(value, Fraction):
        return ratio(value.numerator, value.denominator)
    kind: Any = type(value)
    if _is_record(kind):
        return {name: plain(field.get(value)) for name, field in fields_of(kind).items()}
    if kind in (tuple, list):
        return [plain(item) for item in value]  # type: ignore[attr-defined]
    return str(value)
