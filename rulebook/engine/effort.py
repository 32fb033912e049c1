"""A bound on the work that one question about odds may take, so that none hangs."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rulebook.engine.errors import RulebookError

# A unit is about one multiplication of weights. All of them take a second or two.
MOST_WORK = 8_000_000
RUN = 80

_left: ContextVar[list[int] | None] = ContextVar("work left", default=None)


@contextmanager
def allowance() -> Iterator[None]:
    """Start counting, unless an outer question already is."""
    token = _left.set(_left.get() or [MOST_WORK])
    try:
        yield
    finally:
        _left.reset(token)


def spend(work: int) -> None:
    if left := _left.get():
        left[0] -= work
        if left[0] < 0:
            raise too_much()


def too_much() -> RulebookError:
    return RulebookError("there are too many outcomes to count. Use fewer dice, shots or targets.", "odds")
