"""The decorators that make a function a rule, or a step of one."""

from collections.abc import Callable
from functools import cached_property, partial, update_wrapper
from typing import Any, Concatenate, Generic, ParamSpec, get_type_hints

from rulebook.engine.effort import within_bounds
from rulebook.engine.errors import RulebookError
from rulebook.engine.inputs import Input, Label, inputs_of, label_of, read_inputs, section
from rulebook.engine.kinds import Text
from rulebook.engine.results import Field, fields_of
from rulebook.engine.table import Call, R, Table
from rulebook.engine.typed import visible

P = ParamSpec("P")


class Step(Generic[P, R]):
    def __init__(self, function: Callable[Concatenate[Table, P], R]) -> None:
        self.function = function
        self._gives_number = function.__annotations__.get("return") is int
        update_wrapper(self, function)

    def given(self, *args: P.args, **kwargs: P.kwargs) -> Call[R]:
        """This call, to be played later by `table.each`, `table.tally` or `table.odds`."""
        return Call(self.function, args, tuple(kwargs.items()))

    def __call__(self, table: Table, /, *args: P.args, **kwargs: P.kwargs) -> R:
        return table.merged(self.function, args, kwargs, self._gives_number)


class Rule(Step[P, R]):
    def __call__(self, table: Table, /, *args: P.args, **kwargs: P.kwargs) -> R:
        if table.inside_rule:
            return self.function(table, *args, **kwargs)
        # Only the outermost call comes from a person. Rules may pass each other values past the limits.
        given = dict(zip(self.inputs, args, strict=False))
        if len(args) > len(given) or given.keys() & kwargs.keys():
            raise RulebookError(f"Give each input of {self.name} once: {', '.join(self.inputs)}.")
        return self.play(table, read_inputs(self.inputs, given | kwargs))

    def play(self, table: Table, inputs: dict[str, Any]) -> R:
        """Play the rule with inputs that have been read."""
        table.inside_rule = True
        try:
            return within_bounds(partial(self.function, table, **inputs))  # One allowance for all the odds it asks.
        finally:
            table.inside_rule = False

    @property
    def name(self) -> str:
        return self.function.__name__.replace("_", "-")

    @property
    def title(self) -> str:
        return self.name.replace("-", " ").capitalize()

    @property
    def summary(self) -> str:
        return visible(self._docstring.split("\n\n")[0]) or self.title

    @property
    def dice_order(self) -> str:
        """The docstring's `Dice:` section: what is rolled, in order."""
        return visible(section(self._docstring, "Dice"))

    @cached_property
    def inputs(self) -> dict[str, Input]:
        return inputs_of(self.function)

    @cached_property
    def labels(self) -> dict[str, Label]:
        return {name: label_of(name, self._docstring) for name in self.inputs}

    @cached_property
    def fields(self) -> dict[str, Field]:
        hints = get_type_hints(self.function)
        if "return" not in hints:
            raise RulebookError(f"{self.function.__name__}: give the type of its result, such as `-> int`.")
        return fields_of(hints["return"])

    @cached_property
    def odds_fields(self) -> list[str]:
        """A list of rolled results is too varied to have odds."""
        return [name for name, field in self.fields.items() if not (field.is_list and self.dice_order)]

    @cached_property
    def sample(self) -> dict[str, object]:
        """The inputs that a calculator starts with, and that `--help` shows."""
        samples = {
            name: self.labels[name].sample
            or (found.kind.sample if found.required or isinstance(found.kind, Text) else "")
            for name, found in self.inputs.items()
        }
        return {name: value for name, value in samples.items() if value != ""}

    @property
    def _docstring(self) -> str:
        return self.function.__doc__ or ""


def rule(function: Callable[Concatenate[Table, P], R]) -> Rule[P, R]:
    """Publish a function as a rule: it gets a command, a calculator and exact odds.

    It takes a `Table` and then typed inputs. It must get every die and ruling from the table, and change nothing.
    """
    used = (function.__globals__.get(name) for name in function.__code__.co_names)
    if any("random" in (getattr(thing, "__name__", ""), getattr(thing, "__module__", "")) for thing in used):
        raise RulebookError(f"{function.__name__} uses `random`, so its odds would be wrong. Use `table.roll`.")
    return Rule(function)


def step(function: Callable[Concatenate[Table, P], R]) -> Step[P, R]:
    """Mark a part of a rule whose odds are found once, cached, and merged by result.

    Keep that result coarse (miss, graze or hit, not a margin), bounded and hashable.
    """
    return Step(function)
