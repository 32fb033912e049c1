"""Parts of a page that show under one ruling: `#!if KEY = VALUE`, `#!else` and `#!end`."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from rulebook.engine import RulebookError
from rulebook.engine.marks import MARK
from rulebook.library.catalog import Catalog
from rulebook.pages.examples import blank_fences, line_at

Choices = tuple[str | int, ...]


class Stretch(NamedTuple):
    """The text between two switches, and the choices of each ruling under which it shows."""

    start: int
    end: int
    when: Mapping[str, Choices]

    def shows(self, rulings: Mapping[str, object], catalog: Catalog) -> bool:
        return all(rulings.get(key, catalog.ruling(key).default) in some for key, some in self.when.items())


def stretches(text: str, catalog: Catalog, page: str) -> list[Stretch]:
    found: list[Stretch] = []
    opened: list[tuple[str, Choices, str]] = []
    start = 0
    for mark in re.finditer(MARK, blank_fences(text)):
        kind, where = mark["kind"].lower(), f"{page}, line {line_at(text, mark.start())}"
        if kind not in ("if", "else", "end"):
            continue
        found.append(Stretch(start, mark.start(), _all_of(opened)))
        start = mark.end()
        if kind == "if":
            opened.append((*_condition(mark["said"], catalog, where), where))
        elif not opened or mark["said"]:
            raise RulebookError(f"{mark[0]} must stand by itself, after an `#!if`.", where)
        else:
            key, chosen, where = opened.pop()
            if kind == "else":
                opened.append((key, tuple(one for one in catalog.ruling(key).choices if one not in chosen), where))
    if opened:
        raise RulebookError("this `#!if` has no `#!end`.", opened[-1][2])
    return [*found, Stretch(start, len(text), {})]


def joined(shown: list[str]) -> str:
    """Close up the stretches that show. A line that held only switches goes, or it would split its paragraph."""
    return re.sub(r"(?m)^[ \t]*\0[\0 \t]*\n|\0", "", re.sub(r"(?m)(^| )\0+ (?=\S)", r"\1", "\0".join(shown)))


def _condition(said: str, catalog: Catalog, where: str) -> tuple[str, Choices]:
    key, equals, value = said.partition("=")
    try:
        if not equals:
            raise RulebookError("write `#!if KEY = VALUE`, as rulings.toml has it.")
        ruling = catalog.ruling(key.strip())
        return ruling.key, (ruling.read(value.strip("= \n\"'“”")),)
    except RulebookError as error:
        raise RulebookError(str(error), where) from None


def _all_of(opened: list[tuple[str, Choices, str]]) -> dict[str, Choices]:
    when: dict[str, Choices] = {}
    for key, chosen, where in opened:
        when[key] = tuple(one for one in chosen if one in when.get(key, chosen))
        if not when[key]:
            raise RulebookError("no choice of this ruling would show what follows.", where)
    return when
