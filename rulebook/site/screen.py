"""A game's GM screen: each rule's summary and its chief tables, to read or print."""

import json
from html import escape

from rulebook.formats.figures import Grid
from rulebook.formats.html import Html, tag
from rulebook.library.games import Game
from rulebook.pages.article import Article
from rulebook.site.layout import as_text

OTHER_NAMES = ["cheat sheet", "quick reference", "summary", "printable", "pdf"]
LETTERS_IN_A_COLUMN = 36  # Of the three on paper.


def screen(game: Game, articles: list[Article]) -> str:
    title = f"{game.title} GM screen"
    meta = {"title": escape(title), "aliases": OTHER_NAMES, "search": {"boost": 2}, "hide": ["toc"]}
    return "\n\n".join(
        [
            f"---\n{json.dumps(meta, ensure_ascii=False)}\n---\n# {as_text(title)}",
            _running_head(title),
            tag("p", tag("button", "Print", type="button", class_="rb-roll rb-print")),
            tag("div", *map(_entry, articles), class_="rb-screen", data_game=game.key),
        ]
    )


def _running_head(title: str) -> str:
    """Names each side of paper after the first, which has the heading."""
    text = "".join(f"\\{ord(letter):06x}" for letter in title)
    head = f'@top-left {{ content: "{text}, page " counter(page); font: bold 9pt serif; }}'
    return f"<style>@page {{ {head} }} @page :first {{ @top-left {{ content: none; }} }}</style>"


def _entry(article: Article) -> Html:
    grids = [grid for grid in article.grids if grid.screen]
    letters = max(map(_narrowest, grids), default=0)
    across = {"class_": "rb-across", "style": f"--letters: {letters}"} if letters > LETTERS_IN_A_COLUMN else {}
    heading = tag("h2", tag("a", article.short_title, href=f"../../{article.page.address}"), _edition(article))
    return tag("section", heading, tag("p", article.summary), *map(Grid.html, grids), **across)


def _narrowest(grid: Grid) -> int:
    """How many letters wide a table is with every cell wrapped, counting one for each column's padding."""
    columns = zip(grid.columns, *grid.rows, strict=True)
    return sum(1 + max(map(len, " ".join(column).split()), default=0) for column in columns)


def _edition(article: Article) -> Html | str:
    """Marks the rules of one set, where a game has several."""
    sets = article.topic.sets if article.topic else ()
    return tag("small", article.game.sets[sets[0]]) if len(sets) == 1 < len(article.game.sets) else ""
