"""Finds the rules' pages, and pairs each with the module beside it."""

import re
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from rulebook.engine import RulebookError, Ruling
from rulebook.engine.errors import place
from rulebook.engine.rules import Rule
from rulebook.library.catalog import Catalog
from rulebook.library.files import read_text
from rulebook.library.games import Game, slug
from rulebook.library.shelf import by_name, load, rules_in, rulings_in
from rulebook.pages.private import without_comments


class Page(NamedTuple):
    """A rule's page. `source` is where links find it, and `address` is where it is published."""

    game: Game
    path: Path
    source: str
    module: ModuleType | None

    @property
    def address(self) -> str:
        return slug(self.source.removesuffix(".md")) + "/"

    @property
    def text(self) -> str:
        return without_comments(read_text(self.path))

    @property
    def place(self) -> str:
        return place(str(self.path))

    @property
    def topic(self) -> str:
        return self.source.split("/")[1] if self.source.count("/") > 1 else ""

    @property
    def rules(self) -> dict[str, Rule[..., Any]]:
        return {f"{self.game.key}/{rule.name}": rule for rule in rules_in(self.module)} if self.module else {}

    @property
    def rulings(self) -> list[Ruling[Any]]:
        return rulings_in(self.module) if self.module else []


def find_pages(catalog: Catalog) -> list[Page]:
    """Every page. It is an error for a rule to have none, or to be declared in a way that cannot be read."""
    pages = [page for game in catalog.games.values() for page in _pages_of(game)]
    published = {name for page in pages for name in page.rules}
    for name, rule in catalog.rules().items():
        if name not in published:
            raise RulebookError(f"{name} has no page. Put a .md file of the same name beside its module.", rule.place)
        rule.read_declaration()
    return list(by_name((page.address, page) for page in pages).values())


def _pages_of(game: Game) -> Iterator[Page]:
    modules = {_key(name.removeprefix(f"{game.shelf.package}.")): name for name in game.shelf.sources}
    for file in game.shelf.files():
        if file.lower().endswith(".md"):
            stem = file[: -len(".md")]
            name = modules.get(_key(stem.replace("/", ".")))
            yield Page(game, Path(game.shelf.folder, file), f"{game.key}/{stem}.md", load(name) if name else None)


def _key(name: str) -> str:
    """`Fumble Table.md` goes with `fumble_table.py`."""
    return re.sub(r"[ _-]", "", name.lower())
