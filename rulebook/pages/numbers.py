"""Finds the numbers that were typed into sentences, where a change to the code would leave them behind."""

import ast
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from rulebook.engine.marks import MARK, expression_and_style
from rulebook.engine.working import NUMBER_WORDS
from rulebook.library.files import read_text
from rulebook.library.games import Game
from rulebook.library.shelf import GAME_FILE
from rulebook.pages.examples import blank, blank_fences, find_examples, line_at
from rulebook.pages.page import Page
from rulebook.pages.private import FRONT_MATTER
from rulebook.pages.sentences import example_sentences, module_sentences

_WORDS = {said.removeprefix("a ") for style in NUMBER_WORDS.values() for said in style.values()}
_WORDS -= {"first", "second"}  # These give an order of play.
_WORDS |= {stem + end for stem in ("halv", "doubl", "tripl", "quadrupl") for end in ("e", "es", "ed", "ing")}
_WORDS |= set("thrice thirds quarters quartered dozen thirty forty fifty sixty seventy eighty ninety hundred".split())

_NUMBER = re.compile(rf"(?<![^\W_])(?:d?\d(?:\w|[.,]\d)*|[¼½¾⅓⅔]|(?:{'|'.join(_WORDS)})(?![^\W_]))", re.IGNORECASE)
_NOT_NUMBERS = (
    r"`[^`]+`|\]\([^)]*\)|https?://\S+|</?[a-z][^>]*>|<!--.*?-->|&#\w+;|\{ ?[#.:][^}]*\}"  # Code, addresses and markup.
    r"|^[ \t>]*\d+[.)] (?=\S)"
    r"|\b(?:no|any|each|every|the|this|that|which|same|other)\s+one\b|\bone\s+(?:of|another)\b|\bat\s+once\b"
)


class Typed(NamedTuple):
    """A number as it was typed. An `aside` is marked as no part of the rule."""

    path: Path
    line: int
    text: str
    aside: bool


def typed_in_page(page: Page) -> list[Typed]:
    """In its prose, in its tables' titles and headings, and in the sentences of its module."""
    text, names = page.text, page.game.glossary
    prose = FRONT_MATTER.sub(blank, blank_fences(text))
    found = list(_typed(page.path, [(1, prose, False)], names))
    for example in find_examples(text, page.place):
        found += _typed(page.path, example_sentences(example), names)
    if page.module and page.module.__file__:
        path = Path(page.module.__file__)
        found += _typed(path, module_sentences(read_text(path)), names)
    return sorted(found, key=lambda one: (one.path, one.line))


def typed_in_glossary(game: Game) -> list[Typed]:
    path = Path(game.shelf.folder, GAME_FILE)
    text = read_text(path) if game.glossary else ""
    meanings = ((line_at(text, max(text.find(said[:30]), 0)), said, False) for said in game.glossary.values())
    return list(_typed(path, meanings, game.glossary))


def _typed(path: Path, sentences: Iterable[tuple[int, str, bool]], names: Iterable[str]) -> Iterator[Typed]:
    # A term such as "double tap" is a name.
    named = [r"\s+".join(map(re.escape, name.split())) for name in names if _NUMBER.search(name)]
    skipped = re.compile("|".join([_NOT_NUMBERS, *(rf"\b{name}" for name in named)]), re.I | re.M | re.S)
    for line, text, aside in sentences:
        parts = [(0, skipped.sub(blank, text), aside)]
        for mark in re.finditer(MARK, text):
            if (kind := mark["kind"].lower()) == "aside" or (kind == "value" and _is_literal(mark["said"])):
                parts.append((mark.start(), mark["said"], aside or kind == "aside"))
        for start, part, marked in parts:
            for number in _NUMBER.finditer(part):
                yield Typed(path, line + text.count("\n", 0, start + number.start()), number[0], marked)


def _is_literal(said: str) -> bool:
    """`#!value 5` is no better than 5."""
    try:
        return not any(isinstance(node, ast.Name) for node in ast.walk(ast.parse(expression_and_style(said)[0])))
    except SyntaxError:
        return False  # Filling it in reports that.
