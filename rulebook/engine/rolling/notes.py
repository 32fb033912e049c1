"""What a rule writes down as it is played."""

import re
from collections.abc import Iterable

from rulebook.engine.working import Beside, Draft, Heading, Rings, Row, Sum, Term, added_up, fill


class Notes:
    """The working, and any post that is drafted. A table keeps them."""

    drafted: Draft | None = None
    _part = ""  # Of the working. A roll that is missing is asked for by it.

    def __init__(self) -> None:
        self.steps: list[str] = []

    def say(self, template: str, *values: object) -> None:
        """Add a line of working. Pass the values apart, as to `fill`, so that odds can skip the line."""
        self.steps.append(fill(template, *values))

    def add_on(self, template: str, *values: object) -> None:
        """Like `say`, but goes on with the last line."""
        self.steps[-1] += fill(template, *values)

    def heading(self, template: str, *values: object) -> None:
        """Start a part of the working."""
        self.steps.append(Heading(fill(template, *values)))
        self._part = re.split("[,:] ", self.steps[-1])[0]

    def show(self, line: Beside | Rings | Row) -> None:
        """Add a line of working that a page lays out or draws."""
        self.steps.append(line)

    def draft(self, lines: Iterable[str], color: str = "") -> None:
        """Write a post for the user to paste, headed by its first line. The working becomes remarks on it."""
        self.drafted = Draft(tuple(lines), color)

    def add(self, name: str, base: Term, *terms: Term) -> int:
        """Apply named modifiers to a number, and show the sum if there are any."""
        if any(amount for amount, _ in terms):
            self.say("{}: {}", name, Sum(base[0], terms, base[1]))
        return added_up(base[0], terms)
