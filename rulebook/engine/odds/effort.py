"""A bound on the work that one question about odds may take, so that none hangs."""

from collections.abc import Callable
from contextvars import ContextVar
from typing import TypeVar

from rulebook.engine.errors import RulebookError

R = TypeVar("R")

# A unit is about one multiplication of weights. All of them take a second or two.
MOST_WORK = 8_000_000
RUN = 80

_left: ContextVar[list[int] | None] = ContextVar("work left", default=None)


def within_bounds(work: Callable[..., R], *args: object) -> R:
    """Do some work, counting it against a new allowance, or against that of the question that it is part of."""
    token = _left.set(_left.get() or [MOST_WORK])
    try:
        return work(*args)
    finally:
        _left.reset(token)


def spend(work: int) -> None:
    if left := _left.get():
        left[0] -= work
        if left[0] < 0:
            raise too_much()


def too_much() -> RulebookError:
    return RulebookError("there are too many outcomes to count. Use fewer dice, shots or targets.", "odds")
