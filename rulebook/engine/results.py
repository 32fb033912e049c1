"""A rule's result, seen as named fields."""

from collections.abc import Callable
from fractions import Fraction
from functools import lru_cache, partial
from math import gcd
from operator import attrgetter
from types import NoneType, UnionType
from typing import Any, NamedTuple, Union, get_args, get_origin, get_type_hints

from rulebook.engine.errors import RulebookError

# Python will not print a whole number of over 4,300 digits.
_LONGEST_BITS = 14_000


Getter = Callable[[Any], Any]


class Field(NamedTuple):
    get: Getter
    has_records: bool = False  # It is a list of results.


WHOLE = Field(lambda value: value)


@lru_cache(maxsize=1024)
def fields_of(result: Any) -> dict[str, Field]:
    """A result's attributes and properties. A result inside it lends its own; a bare value is `value`.

    An optional result has both, and its attributes are None when it is.
    """
    whole = {"value": WHOLE}
    if get_origin(result) in (Union, UnionType) and get_args(result)[1:] == (NoneType,):
        inner = fields_of(get_args(result)[0]).items()
        return {name: field._replace(get=partial(_unless_none, field.get)) for name, field in inner} | whole
    return {name: Field(attrgetter(path), records) for name, (path, records) in _paths(result).items()} or whole


@lru_cache(maxsize=1024)
def field_named(name: str) -> Getter:
    """Gets a field from a result of any type."""

    def get(result: Any) -> Any:
        kind: Any = type(result)
        field = fields_of(kind).get(name)
        return field.get(result) if field else getattr(result, name)

    return get


def _unless_none(get: Getter, result: object) -> Any:
    return None if result is None else get(result)


def _paths(result: Any) -> dict[str, tuple[str, bool]]:
    if not _is_record(result):
        return {}
    paths: dict[str, tuple[str, bool]] = {}
    for name, hint in get_type_hints(result).items():
        inner = {key: (f"{name}.{path}", records) for key, (path, records) in _paths(hint).items()}
        paths |= inner or {name: (name, get_origin(hint) in (tuple, list) and any(map(_is_record, get_args(hint))))}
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


def plain(value: Any) -> Any:
    """The value as JSON holds it."""
    if value is None or isinstance(value, (int, float, str)):
        return value
    if isinstance(value, Fraction):
        return ratio(value.numerator, value.denominator)
    kind: Any = type(value)
    if _is_record(kind):
        return {name: plain(field.get(value)) for name, field in fields_of(kind).items()}
    if kind in (tuple, list):
        return [plain(item) for item in value]
    if kind in (set, frozenset):
        return sorted(map(plain, value), key=spelled)
    if issubclass(kind, dict):
        return {spelled(key): plain(item) for key, item in value.items()}
    return str(value)


def spelled(value: object) -> str:
    """As in JSON, without quotes."""
    if value is None or type(value) is bool:
        return {None: "null", True: "true", False: "false"}[value]
    if type(value := plain(value)) not in (list, dict):
        return str(value)
    from json import dumps  # Slow to import, and only lists need it.

    return dumps(value, ensure_ascii=False, default=int)  # A number that odds left undecided is not quite an int.


def reading(value: object) -> str:
    """The same for two values only if a reader could not tell them apart, as with 2 and 2.0."""
    return spelled(int(value) if type(value) is float and value.is_integer() else value)
