"""A rule or a step with its inputs, not yet played."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

R = TypeVar("R")


class Call(NamedTuple, Generic[R]):
    """`rule.given(...)` makes one. It is handed `find_odds`, since odds are built on top of tables and calls."""

    function: Callable[..., R]
    args: tuple[object, ...]
    kwargs: tuple[tuple[str, object], ...]
    find_odds: Any = None

    @property
    def inputs(self) -> tuple[object, ...]:
        return *self.args, *(value for _, value in self.kwargs)

    def play(self, table: object) -> R:
        return self.function(table, *self.args, **dict(self.kwargs))

    def with_inputs(self, args: tuple[object, ...], kwargs: tuple[tuple[str, object], ...]) -> "Call[R]":
        return Call(self.function, args, kwargs, self.find_odds)

    def starting(self, first: object) -> "Call[R]":
        """With another first input."""
        if self.args:
            return self.with_inputs((first, *self.args[1:]), self.kwargs)
        raise TypeError("give the state to start from first, and not by name")

    def mapped(self, change: Callable[[Any], object]) -> "Call[R]":
        return self.with_inputs(tuple(map(change, self.args)), tuple((name, change(n)) for name, n in self.kwargs))
