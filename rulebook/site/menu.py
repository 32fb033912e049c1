"""The site's menu, as MkDocs's `nav` setting. Its titles are HTML."""

from collections.abc import Iterator
from html import escape
from math import isqrt
from typing import Any

from mkdocs.structure.files import Files, InclusionLevel, file_sort_key
from mkdocs.utils import nest_paths

from rulebook.site.book import Book, by_topic

Nav = list[Any]

MANUAL = [f"manual/{name}.md" for name in "site python hosting rules pages games theme code measurements".split()]
LONGEST_MENU = 24
MOST_UNPRUNED = 200
LAST = ["reference.md", "notices.md"]


def navigation(book: Book, files: Files, given: Nav | None) -> Nav:
    """The rules first, then the table's other pages or its own `nav`, and the reference last.

    A page that its `nav` lists goes where it says, and a `nav` that starts with the home page still does.
    """
    home = next(file.src_uri for file in files.documentation_pages() if file.dest_uri == "index.html")
    before = [{"Home": home}, *_games(book), {"Rulings and open points": "rulings.md"}]
    ours, listed = set(_sources(before)), files.documentation_pages(inclusion=InclusionLevel.is_in_nav)
    others = [file.src_uri for file in sorted(listed, key=file_sort_key) if file.src_uri not in ours]
    manual = [source for source in MANUAL if source in others]
    manual += [source for source in others if source.startswith("manual/") and source not in manual]
    own = given or nest_paths([source for source in others if source not in [*manual, *LAST]])  # type: ignore[no-untyped-call]
    start, own = (own[:1], own[1:]) if home in _sources(own[:1]) else ([], own)
    after = [{"Manual": manual}, *(source for source in LAST if source in others)]
    placed = set(_sources([*start, *own]))
    return [*start, *_without(placed, before), *own, *_without(placed, after)]


def pruning(files: Files, features: list[str]) -> list[str]:
    """The whole menu on every page would make a big site quadratic. Pruned, a section is a link to its first page."""
    big = len(files.documentation_pages()) > MOST_UNPRUNED
    return ["navigation.prune"] if big and "navigation.expand" not in features else []


def _games(book: Book) -> Iterator[dict[str, Nav]]:
    for game, articles in book.by_game():
        entries: Nav = [{"GM screen": f"{game}/screen.md"}]
        for title, group in by_topic(articles):
            pages = _menu([(escape(article.short_title), article.page.source) for article in group])
            entries += [{escape(title): pages}] if title else pages
        yield {escape(book.games[game].title): entries}


def _sources(nav: Any) -> Iterator[str]:
    if isinstance(nav, str):
        yield nav.removeprefix("./")
    else:
        for entry in nav.values() if isinstance(nav, dict) else nav:
            yield from _sources(entry)


def _without(placed: set[str], nav: Any) -> Any:
    """A menu less some pages, and less any section that this leaves empty."""
    if isinstance(nav, str):
        return None if nav in placed else nav
    if isinstance(nav, dict):
        return {title: kept for title, entry in nav.items() if (kept := _without(placed, entry))}
    return [kept for entry in nav if (kept := _without(placed, entry))]


def _menu(entries: list[tuple[str, str]]) -> Nav:
    """A long list is split, since each page carries its neighbors: one list would make the build quadratic."""
    if len(entries) <= LONGEST_MENU:
        return [{title: source} for title, source in entries]
    size = max(isqrt(len(entries)), LONGEST_MENU // 2)
    parts = (entries[start : start + size] for start in range(0, len(entries), size))
    return [{f"{part[0][0]} … {part[-1][0]}": [{title: source} for title, source in part]} for part in parts]
