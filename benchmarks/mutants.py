"""Small changes to a page or to its module, one at a time."""

import ast
import re
from collections.abc import Iterator
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from rulebook.engine.marks import MARK
from rulebook.library.files import read_text
from rulebook.pages.examples import blank, blank_fences, line_at
from rulebook.pages.page import Page

# Each comparison becomes its nearest neighbor, which is the hardest change to notice.
NEIGHBORS: dict[type, type] = {
    ast.Lt: ast.LtE,
    ast.Gt: ast.GtE,
    ast.Eq: ast.NotEq,
    ast.Is: ast.IsNot,
    ast.In: ast.NotIn,
}
NEIGHBORS |= {new: old for old, new in NEIGHBORS.items()}

# Numbers are found here without the check's own finder, so that what it overlooks is counted.
WORDS = dict(zip("two three four five six seven eight nine ten eleven twelve".split(), range(2, 13), strict=True))
WORDS |= {"twice": 2, "half": 2, "halve": 2, "halved": 2, "doubles": 2, "third": 3, "triple": 3, "quarter": 4}
_NUMBER = re.compile(rf"(?i)\b(?:d?(?P<digits>\d+)|(?P<word>{'|'.join(WORDS)})\b)")
_NOT_PROSE = r"(?sm)\A---\n.*?\n---\n|`[^`]+`|\]\([^)]*\)|^ *\d+\. "


class Mutant(NamedTuple):
    """A page, with other text in one of its files. `was` is the number that changed, if one did."""

    page: str
    path: Path
    text: str
    where: str
    was: float | None = None


def code_mutants(page: Page) -> Iterator[Mutant]:
    """Each number goes up and down by 1, and each comparison becomes its neighbor."""
    path = page.path.with_suffix(".py")
    source = read_text(path).encode()
    starts = [0, *accumulate(map(len, source.splitlines(keepends=True)))]
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.expr) and node.end_lineno and node.end_col_offset:
            start, end = starts[node.lineno - 1] + node.col_offset, starts[node.end_lineno - 1] + node.end_col_offset
            for new, was in _changes(node):
                where = f"{page.source[:-3]}.py:{node.lineno}: {source[start:end].decode()} to {new}"
                yield Mutant(page.source, path, f"{source[:start].decode()}({new}){source[end:].decode()}", where, was)


def prose_mutants(page: Page) -> Iterator[Mutant]:
    """A wrong number is typed over each value, in the page and its module, and over each typed number in the page."""
    for path in (page.path, page.path.with_suffix(".py")):
        text = read_text(path)
        values = [mark for mark in re.finditer(MARK, blank_fences(text)) if mark["kind"] == "value"]
        typed = _typed(text, page) if path == page.path else []
        for n, found in enumerate([*values, *typed]):
            wrong = ("97", "−97", "97d6", "seventeen", "thrice")[n % 5]
            where = f"{page.source[:-3]}{path.suffix}:{line_at(text, found.start())}: {found[0]} to {wrong}"
            yield Mutant(page.source, path, text[: found.start()] + wrong + text[found.end() :], where)


def typed_numbers(page: Page) -> set[int]:
    """Those in a page's prose that no value gives. An aside counts, since the mark may be wrong, but not its 0 or 1."""
    text = read_text(page.path)
    asides = " ".join(mark["said"] for mark in re.finditer(MARK, text) if mark["kind"] == "aside")
    return set(map(_number, _typed(text, page))) | set(map(_number, _NUMBER.finditer(asides))) - {0, 1}


def _typed(text: str, page: Page) -> list[re.Match[str]]:
    terms = "".join(f"|(?i:{re.escape(term)})" for term in page.game.glossary if _NUMBER.search(term))
    return list(_NUMBER.finditer(re.sub(_NOT_PROSE + terms, blank, blank_fences(text))))


def _number(found: re.Match[str]) -> int:
    return int(found["digits"] or WORDS[found["word"].lower()])


def _changes(node: ast.AST) -> Iterator[tuple[str, float | None]]:
    """What could stand in its place, and the number that it was."""
    if isinstance(node, ast.Constant) and type(number := node.value) in (int, float):
        assert isinstance(number, int | float)
        yield from ((repr(number + step), number) for step in (1, -1))
    elif isinstance(node, ast.Compare):
        for place, old in enumerate(node.ops):
            node.ops[place] = NEIGHBORS[type(old)]()
            yield ast.unparse(node), None
            node.ops[place] = old
