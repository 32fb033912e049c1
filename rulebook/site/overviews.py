"""Pages that gather from all the others: the directory, the rulings and the GM screens."""

import json
from collections.abc import Iterator
from html import escape
from urllib.parse import quote

from rulebook.formats.figures import Grid
from rulebook.formats.html import Html, tag
from rulebook.library.games import Game
from rulebook.pages.article import Article
from rulebook.site.book import Book, by_topic
from rulebook.site.layout import as_text, ruling_box

SCREEN_NAMES = ["cheat sheet", "quick reference", "summary", "printable", "pdf"]
_UNSEARCHED = "{ data-search-exclude }"  # Search leads to the rule's own page.


def pages(book: Book) -> dict[str, str]:
    """Each generated page's Markdown, by its source."""
    screens = {f"{game}/screen.md": _screen(book.games[game], articles) for game, articles in book.by_game()}
    return screens | {"rulings.md": _rulings(book)}


def directory(book: Book) -> str:
    """Every rule, one tap from the home page."""
    return "\n\n".join(_directory(book))


def _directory(book: Book) -> Iterator[str]:
    games = list(book.by_game())
    jumps = [f"[{as_text(book.games[game].title)}](#{game})" for game, _ in games]
    yield " ".join([*jumps, "[Rulings](rulings.md)\n{ .rb-jump }"])
    for game, articles in games:
        yield f'<section class="rb-directory" data-game="{game}" markdown>'
        yield f"## {as_text(book.games[game].title)} {{ #{game} }}"
        yield f"[GM screen]({game}/screen.md): all of it on one sheet."
        for title, group in by_topic(articles):
            sets = group[0].kicker.removeprefix(book.games[game].title).removeprefix(" · ")
            small = f" <small>{as_text(sets)}</small>" if len(book.games[game].sets) > 1 else ""
            yield f"### {as_text(title)}{small}" if title else ""
            yield "\n".join(f"- {_link(article, article.short_title)}" for article in group)
        yield "</section>"


def _rulings(book: Book) -> str:
    parts = [
        "# Rulings and open points",
        "A **ruling** settles a passage that can be read in more than one way, and a GM can switch it. "
        "An **open point** was never written down, so the GM decides. Nothing here is invented to fill one.",
    ]
    for game, articles in book.by_game():
        settled = [one for one in articles if one.page.rulings or one.open_points]
        parts += [f"## {as_text(book.games[game].title)} {_UNSEARCHED}"] if settled else []
        for article in settled:
            parts.append(f"### {_link(article, article.short_title)} {_UNSEARCHED}")
            parts += [ruling_box(ruling, book.home) for ruling in article.page.rulings]
            parts += [f'!!! open "{title}"\n    {as_text(text)}' for title, text in article.open_points]
    return "\n\n".join(parts)


def _screen(game: Game, articles: list[Article]) -> str:
    """Each rule's summary and its chief tables."""
    entries = (
        tag(
            "section",
            tag("h2", tag("a", article.short_title, href=f"../../{article.page.address}"), _edition(article)),
            tag("p", article.summary),
            *(Grid.html(grid) for grid in article.grids if grid.screen),
        )
        for article in articles
    )
    button = tag("p", tag("button", "Print", type="button", class_="rb-roll rb-print"))
    title = f"{game.title} GM screen"
    meta = {"title": escape(title), "aliases": SCREEN_NAMES, "search": {"boost": 2}, "hide": ["toc"]}
    return "\n\n".join(
        [
            f"---\n{json.dumps(meta, ensure_ascii=False)}\n---\n# {as_text(title)}",
            button,
            tag("div", *entries, class_="rb-screen", data_game=game.key),
        ]
    )


def _edition(article: Article) -> Html | str:
    """Marks the rules of one set, where a game has several."""
    sets = article.topic.sets if article.topic else ()
    return tag("small", article.game.sets[sets[0]]) if len(sets) == 1 < len(article.game.sets) else ""


def _link(article: Article, text: str) -> str:
    return f"[{as_text(text)}]({quote(article.page.source)})"
