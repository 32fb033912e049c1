"""The names that a page and a glossary see, and the values made of them."""

import re
from collections.abc import Mapping
from functools import lru_cache
from types import ModuleType, SimpleNamespace
from typing import Any

from rulebook.engine import Ruling
from rulebook.engine.errors import place
from rulebook.engine.marks import MARK, constants, with_values
from rulebook.library.answer import Answer
from rulebook.library.games import Game
from rulebook.library.shelf import GAME_FILE, Shelf
from rulebook.pages.examples import blank_fences, line_at
from rulebook.pages.running import Outcome
from rulebook.pages.switches import Stretch


def names_for(game: Game, module: ModuleType | None, rulings: Mapping[str, object]) -> dict[str, Any]:
    """The game's constants and the module's names. A ruling's name stands for this table's choice."""
    own = {name: thing for name, thing in vars(module).items() if not name.startswith("__")} if module else {}
    return {
        name: rulings.get(thing.key, thing.default) if isinstance(thing, Ruling) else thing
        for name, thing in (_constants(game.shelf) | own).items()
    }


def filled(text: str, part: Stretch, outcomes: list[Outcome], names: Mapping[str, Any], page: str) -> str:
    """A stretch of a page with its values filled in. `example` is the next answer that the page prints."""
    parts, done = [], part.start
    for mark in re.compile(MARK).finditer(blank_fences(text), part.start, part.end):
        following = [answer for one in outcomes if one.example.start > mark.start() for answer in one.answers]
        story = {"example": _story_of(following[0])} if following else {}
        where = f"{page}, line {line_at(text, mark.start())}"
        parts += [text[done : mark.start()], with_values(mark[0], {**story, **names}, where)]
        done = mark.end()
    return "".join([*parts, text[done : part.end]])


def _story_of(answer: Answer) -> SimpleNamespace:
    """What a story can say of its example: the inputs, the result's fields, and the `dice`."""
    inputs = {name: found.default for name, found in answer.source.inputs.items() if not found.required}
    fields = {} if answer.odds else {name: one.get(answer.result) for name, one in answer.source.fields.items()}
    return SimpleNamespace(**fields | inputs | dict(answer.inputs) | {"dice": answer.dice, "result": answer.result})


def glossary(game: Game, rulings: Mapping[str, object]) -> dict[str, str]:
    """Each term and its meaning, with the values filled in."""
    names, file = names_for(game, None, rulings), place(f"{game.shelf.folder}/{GAME_FILE}")
    return {term: with_values(meaning, names, f"{file}, {term}") for term, meaning in game.glossary.items()}


@lru_cache(maxsize=16)
def _constants(shelf: Shelf) -> dict[str, Any]:
    return constants(shelf.modules())
