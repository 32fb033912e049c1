"""The kinds of input that a rule can take, each with its limits."""

import re
from collections.abc import Callable, Iterable
from typing import Any

from rulebook.engine.errors import RulebookError
from rulebook.engine.marks import in_module
from rulebook.engine.typed import as_text, choose, either, quote, tidy, visible
from rulebook.engine.working import fill

LONGEST_VALUE = 200


class Kind:
    """Reads one input. Python values take the same road as text, so both meet the same limits."""

    wants: str
    sample: object = ""

    def read(self, value: object) -> Any:
        text = as_text(value)
        parsed = self.parse(text) if len(text) <= LONGEST_VALUE else None
        if parsed is None:
            raise RulebookError(f"{quote(text)} will not do. Give {self.wants}.")
        return parsed

    def parse(self, text: str) -> Any:
        """The value that the text spells, or None."""
        raise NotImplementedError


class Measure(Kind):
    """A number from `low` to `high` that may have decimals."""

    noun = "number"
    # Three digits after a point are thousands in much of the world, so `1.000` is not read.
    pattern = re.compile(r"[+-]? ?(?![1-9][0-9]{0,2}\.[0-9]{3}$)([0-9]+\.?[0-9]*|\.[0-9]+)")

    def __init__(self, low: int, high: int) -> None:
        self.low, self.high = low, high
        self.sample = min(max(10, low), high)
        self.wants = fill("a {} from {} to {}", self.noun, low, high)

    def parse(self, text: str) -> float | None:
        if not self.pattern.fullmatch(text := tidy(text)):
            return None
        digits = text.replace(" ", "")
        whole, _, decimals = digits.partition(".")
        number = float(digits) if decimals.strip("0") else int(whole.rstrip("+-") or 0)
        return number if self.low <= number <= self.high else None


class Whole(Measure):
    """A whole number from `low` to `high`."""

    noun = "whole number"
    pattern = re.compile(r"[+-]? ?[0-9]+(\.0)?")


class Flag(Kind):
    """Yes or no."""

    wants = "yes or no"
    sample = False

    def parse(self, text: str) -> bool | None:
        if (word := tidy(text)) in ("yes", "y", "true", "on", "1"):
            return True
        return False if word in ("no", "n", "false", "off", "0") else None


class OneOf(Kind):
    """One of a fixed set of choices."""

    def __init__(self, choices: Iterable[object]) -> None:
        self.choices = {str(choice): choice for choice in choices}
        self.sample = next(iter(self.choices))
        self.wants = either(self.choices)

    def read(self, value: object) -> object:
        return self.choices[choose(value, self.choices, "one of the choices")]


class Notation(Kind):
    """A class with a `parse` method, whose docstring says what it reads."""

    def __init__(self, parse: Callable[[str], object]) -> None:
        self._parse = parse
        self.wants = visible(in_module(parse.__doc__ or "", getattr(parse, "__globals__", {}), "parse"))

    def parse(self, text: str) -> object:
        return self._parse(text)


class Text(Kind):
    """Free text of up to `longest` characters.

    Args:
        longest: The limit.
        lines: Keep line breaks. A form gives it a big box, and the command line reads it from a file.
        sample: What the form starts with.
        remember: The form keeps it on the reader's device.
    """

    def __init__(self, longest: int, *, lines: bool = False, sample: str = "", remember: bool = False) -> None:
        self.longest, self.lines, self.sample, self.remember = longest, lines, sample, remember
        self.wants = f"text of up to {longest:,} characters"

    def read(self, value: object) -> str:
        if self.lines and isinstance(value, list | tuple):
            value = "\n".join(map(as_text, value))
        text = as_text(value)
        if len(text) > self.longest:
            raise RulebookError(f"{len(text):,} characters are too many. Give {self.wants}.")
        # Terminal color codes, control characters, and what UTF-8 cannot hold.
        text = re.sub("\x1b\\[[0-9;]{0,20}m|[\x00-\x08\x0e-\x1b\x7f\ud800-\udfff\ufeff]", "", text)
        return "\n".join(text.splitlines()) if self.lines else visible(text)


class Several(Kind):
    """Up to `most` values of one kind, split by commas, or one to a line if `lines` is set."""

    item: Kind

    def __init__(self, most: int, *, lines: bool = False, sample: str = "") -> None:
        self.most, self.lines, self.sample = most, lines, sample

    def of(self, item: Kind) -> "Several":
        several = Several(self.most, lines=self.lines, sample=str(self.sample))
        several.item = item
        apart = "one to a line or split by semicolons" if self.lines else "split by commas"
        several.wants = f"up to {self.most}, {apart}, each {item.wants}"
        return several

    def read(self, value: object) -> tuple[object, ...]:
        if not isinstance(value, list | tuple) or hasattr(value, "_fields"):
            value = re.split(r"[;\r\n]" if self.lines else r"[,;\r\n]", as_text(value))
        items = [item for item in value if visible(as_text(item))]
        if len(items) > self.most:
            raise RulebookError(f"{len(items):,} are too many. Give {self.wants}.")
        return tuple(map(self.item.read, items))
