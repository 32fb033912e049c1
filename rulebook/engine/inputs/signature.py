"""A rule's inputs, read from its signature."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from types import NoneType, UnionType
from typing import Annotated, Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

from rulebook.engine.errors import RulebookError, place
from rulebook.engine.inputs.choices import Labels, choices_in
from rulebook.engine.inputs.kinds import LONGEST_VALUE, Flag, Kind, Measure, Notation, OneOf, Several, Text, Whole
from rulebook.engine.typed import choose, visible

# Commands, forms and links use these names for how a question is asked.
RESERVED = frozenset({"dice", "seed", "odds", "vary", "ruling", "format", "in_short", "help", "rule", "mode"})

_PLAIN_KINDS: dict[object, Kind] = {
    bool: Flag(),
    int: Whole(-1000, 1000),
    float: Measure(-10_000, 10_000),
    str: Text(LONGEST_VALUE),
}
_REQUIRED = object()


class NeededFor(frozenset[str]):
    """Marks an optional input without which some fields say nothing, so that their odds ask for it.

    Write `Annotated[int | None, NeededFor({"injury"})]`.
    """


class Input(NamedTuple):
    """One input of a rule. Keyword-only inputs are `rare`, and forms fold them away.

    `choices` has the words that players see for each choice, if it has any.
    """

    name: str
    kind: Kind
    default: object
    rare: bool
    choices: Mapping[str, str]
    needed_for: frozenset[str]

    @property
    def required(self) -> bool:
        return self.default is _REQUIRED

    def read(self, value: object) -> Any:
        try:
            short = type(value) is int or (type(value) is str and len(value) <= LONGEST_VALUE)
            return _read_short(self.kind, value) if short else self.kind.read(value)
        except RulebookError as error:
            raise RulebookError(error.problem, self.name) from None


@lru_cache(maxsize=2048)
def _read_short(kind: Kind, value: Any) -> Any:
    """A table of odds repeats its inputs, and reading them would take as long as the odds."""
    return kind.read(value)


def inputs_of(function: Callable[..., object]) -> dict[str, Input]:
    # The code object says all that is needed, and `inspect` would double the time to a first answer.
    code, hints = function.__code__, hints_of(function)
    first = hints.get(code.co_varnames[0]) if code.co_argcount else int
    if first not in (None, Any, object) and not hasattr(first, "ruling"):
        raise RulebookError("its first parameter must be `table: Table`, even if it rolls nothing.", place_of(function))
    usual = code.co_varnames[1 : code.co_argcount]
    rare = code.co_varnames[code.co_argcount : code.co_argcount + code.co_kwonlyargcount]
    defaults = dict(zip(reversed(usual), reversed(function.__defaults__ or ()), strict=False))
    defaults |= function.__kwdefaults__ or {}
    inputs = {}
    for name in usual + rare:
        try:
            if name in RESERVED:
                raise RulebookError("every rule uses that name already. Choose another.")
            hint = hints.get(name)
            needed = next((part for part in get_args(hint) if isinstance(part, NeededFor)), frozenset[str]())
            default = defaults.get(name, _REQUIRED)
            inputs[name] = Input(name, _kind(hint), default, name in rare, choices_in(hint), needed)
        except RulebookError as error:
            raise RulebookError(f"{name}: {error}", place_of(function)) from None
    return inputs


def hints_of(function: Callable[..., object]) -> dict[str, Any]:
    try:
        return get_type_hints(function, include_extras=True)
    except NameError as error:
        raise RulebookError(f"its types cannot be read: {error}.", place_of(function)) from None


def place_of(function: Callable[..., object]) -> str:
    return place(function.__code__.co_filename, function.__code__.co_firstlineno)


def _kind(hint: Any) -> Kind:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated and isinstance(parts[1], Several):
        return parts[1].of(_kind(get_args(parts[0])[0]))
    if origin is Annotated and isinstance(parts[1], Kind):
        return parts[1]
    if origin is Annotated and isinstance(parts[1], Labels | NeededFor):
        return next((part for part in parts if isinstance(part, Kind)), None) or _kind(parts[0])
    if origin in (Union, UnionType) and parts[1:] == (NoneType,):
        return _kind(parts[0])
    if origin is Literal:
        return OneOf(parts)
    if hasattr(hint, "parse"):
        return Notation(hint.parse)
    if hint in _PLAIN_KINDS:
        return _PLAIN_KINDS[hint]
    raise RulebookError("give it the type int, float, bool, str, a Literal or a class with `parse`.")


def read_inputs(inputs: Mapping[str, Input], given: Mapping[str, object]) -> dict[str, Any]:
    """Check what was given. None or a blank means that an input was left out."""
    values = {}
    for typed, value in given.items():
        name = typed if typed in inputs else choose(typed, inputs, "an input of this rule")
        if name in values:
            raise RulebookError("it is given twice. Give it once.", name)
        if not (value is None or (isinstance(value, str) and not visible(value))):
            values[name] = inputs[name].read(value)
    for name, wanted in inputs.items():
        if wanted.default is _REQUIRED and name not in values:
            raise RulebookError(f"it is missing. Give {wanted.kind.wants}.", name)
    return values
