"""Finds the rules' pages, and pairs each with the module beside it."""

import re
from collections.abc import Iterator
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from rulebook.catalog import OWN, Catalog
from rulebook.engine import RulebookError, Ruling
from rulebook.engine.discovery import by_name, load, rules_in, rulings_in
from rulebook.engine.rules import Rule


class Page(NamedTuple):
    """A rule's page. `source` is where links find it, and `address` is where it is published."""

    game: str
    path: Path
    source: str
    module: ModuleType | None

    @property
    def address(self) -> str:
        return re.sub(r"[^\w/]+|_", "-", self.source[: -len(".md")].lower()) + "/"

    @property
    def topic(self) -> str:
        return self.source.split("/")[1] if self.source.count("/") > 1 else ""

    @property
    def rules(self) -> dict[str, Rule[..., Any]]:
        return {f"{self.game}/{rule.name}": rule for rule in rules_in(self.module)} if self.module else {}

    @property
    def rulings(self) -> list[Ruling[Any]]:
        return rulings_in(self.module) if self.module else []


def read_text(path: Path) -> str:
    """A file that a user saved, with or without Notepad's byte-order mark."""
    try:
        return path.read_text(encoding="utf-8-sig")
    except UnicodeDecodeError:
        raise RulebookError("it is not UTF-8. Save it again with that encoding.", path.name) from None
    except OSError as error:
        raise RulebookError(f"it cannot be read: {error.strerror}.", str(path)) from None


def find_pages(catalog: Catalog) -> list[Page]:
    """Every page. It is an error for a rule to have none."""
    pages = [page for game in catalog.shelves for page in _pages_of(catalog, game)]
    homeless = catalog.rules().keys() - {name for page in pages for name in page.rules}
    if homeless:
        raise RulebookError(f"{min(homeless)} has no page. Put a .md file of the same name beside its module.")
    return list(by_name((page.address, page) for page in pages).values())


def _pages_of(catalog: Catalog, game: str) -> Iterator[Page]:
    shelf = catalog.shelves[game]
    modules = {_key(name.removeprefix(f"{shelf.package}.")): name for name in shelf.sources}
    for path in sorted(Path(shelf.folder).rglob("*.[mM][dD]")):
        inner = path.relative_to(shelf.folder)
        if not any(part.startswith(".") for part in inner.parts):
            name = modules.get(_key(".".join(inner.with_suffix("").parts)))
            if name is None and game != OWN:
                raise RulebookError(f"{inner} has no module beside it.")
            yield Page(game, path, f"{game}/{inner.with_suffix('.md').as_posix()}", load(name) if name else None)


def _key(name: str) -> str:
    """`Fumble Table.md` goes with `fumble_table.py`."""
    return re.sub(r"[ _-]", "", name.lower())
