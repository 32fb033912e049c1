"""Pages that gather from all the others: the directory, the rulings and the GM screens."""

from collections.abc import Iterator
from urllib.parse import quote

from rulebook.pages.article import Article
from rulebook.site.book import Book, by_topic
from rulebook.site.layout import as_text, ruling_box
from rulebook.site.screen import screen

_UNSEARCHED = "{ data-search-exclude }"  # Search leads to the rule's own page.


def pages(book: Book) -> dict[str, str]:
    """Each generated page's Markdown, by its source."""
    screens = {f"{game}/screen.md": screen(book.games[game], articles) for game, articles in book.by_game()}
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
        yield f"[GM screen]({game}/screen.md): every rule in brief, to print."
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


def _link(article: Article, text: str) -> str:
    return f"[{as_text(text)}]({quote(article.page.source)})"
