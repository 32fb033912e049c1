"""The rules that one site publishes."""

import posixpath
import re
from collections.abc import Callable, Container, Iterable, Iterator
from functools import cached_property
from itertools import groupby
from pathlib import Path
from sys import modules
from typing import Any
from urllib.parse import unquote

from rulebook.browser.data import needed_files
from rulebook.engine import Ruling
from rulebook.engine.typed import choose
from rulebook.library.home import OWN_FOLDER, Home
from rulebook.pages.article import Article, outside_fences
from rulebook.pages.names import glossary
from rulebook.pages.page import Page, find_pages

_LINK = re.compile(r"(?<!!)\[([^\[\]]+)\]\(([^()#\s]+\.md)(#[^()\s]*)?\)")


class Book:
    """Articles in reading order. `sets` names the rule sets to publish, or is None for all."""

    def __init__(self, home: Home, sets: Iterable[str] | None, withheld: Container[Path]) -> None:
        self.home, self.withheld, self.games = home, withheld, home.catalog.games
        known = [key for game in self.games.values() if not game.own for key in game.sets]
        self.sets = set(known) if sets is None else {key for typed in sets for key in self._sets(typed, known)}
        pages = find_pages(home.catalog)
        self.left_out = {page.source for page in pages if page.path in withheld or not self._publishes(page)}
        articles = [Article(page, home) for page in pages if page.source not in self.left_out]
        self.articles = sorted(articles, key=lambda one: (list(self.games).index(one.game.key), one.order))
        self.glossaries = {key: glossary(game, home.rulings) for key, game in self.games.items()}

    @cached_property
    def own_files(self) -> dict[str, bytes]:
        """What browsers need of the `rules` folder."""
        files = [one.page.module.__file__ for one in self.articles if one.game.own and one.page.module]
        return needed_files(self.home.folder / OWN_FOLDER, map(Path, filter(None, files)), self.withheld)

    @property
    def rulings(self) -> dict[str, Ruling[Any]]:
        """All that browsers know of: the packaged ones, and those in the modules that they get."""
        sent = {str(self.home.folder / OWN_FOLDER / name) for name in self.own_files}
        found = self.home.catalog.rulings().items()
        return {
            key: one for key, one in found if one.home.startswith("rulebook.") or modules[one.home].__file__ in sent
        }

    def by_game(self) -> Iterator[tuple[str, list[Article]]]:
        return ((game, list(group)) for game, group in groupby(self.articles, lambda one: one.game.key))

    def unlink_left_out(self, text: str, source: str) -> str:
        """Turn links to pages that are not published into plain text."""
        published = {game for game, _ in self.by_game()}
        gone = self.left_out | {f"{game}/screen.md" for game in self.games.keys() - published}
        return self.relink(text, source, lambda label, target, whole: label if target in gone else whole)

    @staticmethod
    def relink(text: str, source: str, change: Callable[[str, str, str], str]) -> str:
        """Rewrite each link to a page, from its label, its target's source and the link as written."""

        def changed(link: re.Match[str]) -> str:
            target = posixpath.normpath(posixpath.join(posixpath.dirname(source), unquote(link[2])))
            return change(link[1], target, link[0])

        return outside_fences(text, lambda prose: _LINK.sub(changed, prose))

    def _sets(self, typed: str, known: list[str]) -> Iterable[str]:
        """A game's name stands for all its sets."""
        name = choose(
            typed,
            dict.fromkeys([*known, *(key for key, game in self.games.items() if not game.own)]),
            "a rule set",
            "sets",
        )
        return [name] if name in known else self.games[name].sets

    def _publishes(self, page: Page) -> bool:
        topic = page.game.topics.get(page.topic)
        return page.game.own or bool(self.sets.intersection(topic.sets if topic else page.game.sets))


def by_topic(articles: list[Article]) -> Iterator[tuple[str, list[Article]]]:
    """Runs of one game's articles, each under its topic's title."""
    return ((title, list(group)) for title, group in groupby(articles, lambda one: one.topic_title))
