"""The one error that bad input raises, and how it points at a line of a rule."""

import re
from collections.abc import Container
from types import CodeType


class RulebookError(ValueError):
    """A question that cannot be answered as asked. The message says what would do.

    Attributes:
        about: The input or the file at fault, if there is one. A form shows the message beside that input.
        problem: The message without that name.
    """

    def __init__(self, problem: str, about: str | None = None) -> None:
        super().__init__(f"{about}: {problem}" if about else problem)
        self.problem = problem
        self.about = about


class MoreDice(RulebookError):
    """The dice that were given ran out. `wanted` names the next roll, and `steps` is the working up to it."""

    def __init__(self, problem: str, wanted: str = "") -> None:
        super().__init__(problem, "dice")
        self.wanted = wanted
        self.steps: list[str] = []


class TooManyOutcomes(RulebookError):
    """A sound rule whose odds would take too long to find."""


def last_line(error: BaseException, among: Container[CodeType]) -> str | None:
    """The innermost line of some code that an error passed through."""
    found, trace = None, error.__traceback__
    while trace:
        if (code := trace.tb_frame.f_code) in among:
            found = place(code.co_filename, trace.tb_lineno)
        trace = trace.tb_next
    return found


def place(path: str, line: int | None = None) -> str:
    """A file as its writer knows it, from `rules` or the package down, with a line of it."""
    found = re.search(r"(?:.*/|^)((?:rules|rulebook)/.*)|([^/]*)$", path.replace("\\", "/"))
    name = found[1] or found[2] if found else path
    return f"{name}, line {line}" if line else name
