"""Readings of a rule that a GM can switch."""

import sys
from collections.abc import Mapping
from typing import Generic, TypeVar

from rulebook.engine.errors import place
from rulebook.engine.marks import in_module
from rulebook.engine.typed import choose

T = TypeVar("T", bound=str | int)
Rulings = Mapping[str, str | int]


class Ruling(Generic[T]):
    """A reading that a GM can switch. Declare it beside its rule, and read it with `table.ruling`.

    Its texts may hold values from its module, as a page does.

    Args:
        key: Its name in `rulings.toml` and on the command line.
        question: What the rule leaves unclear.
        choices: Each value and what it means. The first is the default.
        reason: Why the default was chosen.
    """

    def __init__(self, key: str, question: str, choices: Mapping[T, str], reason: str) -> None:
        if not (isinstance(choices, Mapping) and choices):
            raise TypeError('give the choices with their meanings, as in {"once": "Only once", "each": "For each"}')
        self.key = key
        self.default: T = next(iter(choices))
        # The declaring module, so that the ruling shows on that page and not on each that imports it.
        declaring = sys._getframe(1)
        self.home, self.place = declaring.f_globals["__name__"], place(declaring.f_code.co_filename, declaring.f_lineno)
        self.question, self.reason, *meanings = (
            in_module(text, declaring.f_globals, self.place) for text in (question, reason, *choices.values())
        )
        self.choices = dict(zip(choices, meanings, strict=True))

    def in_words(self, value: T) -> str:
        """The question, and what this choice answers."""
        return f"{self.question} {self.choices[value]}"

    def read(self, value: object) -> T:
        """The choice that was typed."""
        if isinstance(value, bool):
            value = "yes" if value else "no"
        spelled = {str(choice): choice for choice in self.choices}
        return spelled[choose(value, spelled, "one of the choices", self.key)]
