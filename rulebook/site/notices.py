"""What a site says of the games that it publishes, in its footer and on its notices page."""

import re

from markdown import markdown

from rulebook.library.games import Game
from rulebook.site.book import Book

SOURCE = "notices.md"
_UNOFFICIAL = (
    "Unofficial, free, and not endorsed by any publisher. The house rules are the work of the GMs who wrote them."
)


def page(text: str, book: Book) -> str:
    """The packaged page, less what does not hold for this site."""
    said = "\n\n".join(game.notice.strip() for game in _games(book))
    text = re.sub(r"^## The games\n\n<!--.*-->\n", lambda _: said and f"## The games\n\n{said}\n", text, flags=re.M)
    return text if _borrows(book) else re.sub(r"^## The house rules\n.*?(?=^## )", "", text, flags=re.M | re.S)


def footer(book: Book) -> str:
    said = [_UNOFFICIAL] if _borrows(book) else []
    return markdown("\n\n".join([*said, *(game.notice.strip() for game in _games(book))]))


def _games(book: Book) -> list[Game]:
    return [book.games[key] for key, _ in book.by_game() if book.games[key].notice.strip()]


def _borrows(book: Book) -> bool:
    """Whether it has packaged rules for some publisher's game."""
    return any(not game.own for game in _games(book))
