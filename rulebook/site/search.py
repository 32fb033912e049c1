"""The documents that `assets/search.js` indexes."""

import json
import re
from collections.abc import Iterable
from html import escape
from pathlib import Path

import yaml

from rulebook.library.games import Game
from rulebook.pages.article import Article, without_tags


def rule_document(article: Article) -> dict[str, object]:
    page = article.page
    labels = [label.text for rule in page.rules.values() for label in rule.labels.values()]
    tables = [" ".join([grid.title, *grid.columns, *(row[0] for row in grid.rows)]) for grid in article.grids]
    rulings = [ruling.question for ruling in page.rulings]
    # An example's story, and a link to another rule, are not what the page is about.
    prose = re.sub(
        r"^## Example\n.*?(?=^## |\Z)|\]\([^)]*\)|!!! \w+", " ", article.prose, flags=re.DOTALL | re.MULTILINE
    )
    return _document(page.address, article.short_title, article.kicker, article.summary) | {
        "aliases": [*article.aliases, *(rule.title for rule in page.rules.values())],
        "body": " ".join(" ".join([prose, *tables, *rulings, *labels]).split()),
        "boost": 1,
    }


def other_document(address: str, title: str, html: str, boost: float) -> dict[str, object]:
    """A page that is not a rule. It should win only when no rule fits."""
    html = re.sub(r"<(pre|form|section|fieldset)\b.*?</\1>|¶", " ", html, flags=re.DOTALL)
    lead = re.search(r"<p>(.*?)</p>", html, re.DOTALL)
    document = _document(address, without_tags(title), "", without_tags(lead[1]) if lead else "")
    return document | {"aliases": [], "body": without_tags(html)[:4000], "boost": 0.45 * boost}


def index(documents: list[dict[str, object]], games: Iterable[Game]) -> str:
    slang = yaml.safe_load(Path(__file__).with_name("slang.yml").read_text("utf-8"))
    words = {typed: meant for meant, spellings in slang.items() for typed in spellings.split()}
    words |= {typed.lower(): meant.lower() for game in games for meant, some in game.slang.items() for typed in some}
    config = {"slang": words, "separator": r"\s+"}  # The theme splits the words that it highlights.
    return json.dumps({"config": config, "docs": documents}, ensure_ascii=False, separators=(",", ":"))


def _document(address: str, title: str, game: str, summary: str) -> dict[str, object]:
    # The theme puts a result's text into the page as HTML.
    teaser = f'<p><span class="rb-game">{escape(game)}</span> {escape(summary)}</p>'
    return {"location": address, "title": title, "text": teaser, "game": game, "summary": summary}
