"""The documents that `assets/search.js` indexes."""

import json
import re
from collections.abc import Iterable
from html import escape, unescape
from pathlib import Path
from textwrap import shorten

import yaml
from mkdocs.structure.pages import Page

from rulebook.library.games import Game
from rulebook.pages.article import Article, aliases_in, without_tags

OTHER_PAGES = 0.45  # They should win only when no rule fits.
_HEADING = re.compile(r'<h[23]\b([^>]* id="[^>]*)>(.*?)</h[23]>', re.DOTALL)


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
        "sections": [],
        "game": article.game.title,
        "boost": 1,
    }


def other_document(page: Page, html: str, game: Game | None, boost: float) -> dict[str, object]:
    """A page that is not a rule. It comes in sections, so that a result can open where the words are."""
    html = re.sub(r"<(pre|form|section|fieldset|style)\b.*?</\1>|¶|&para;", " ", html, flags=re.DOTALL)
    title, (top, *rest) = without_tags(str(page.title)), _HEADING.split(html)
    sections = [
        _passage(f"{page.url}#{unescape(anchor[1])}", without_tags(heading), title, text)
        for attributes, heading, text in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
        if "data-search-exclude" not in attributes and (anchor := re.search(r' id="(.*?)"', attributes))
    ]
    return _passage(page.url, title, "", top) | {
        "aliases": aliases_in(page.meta),
        "sections": sections,
        "game": game and game.title,
        "boost": OTHER_PAGES * boost,
    }


def index(documents: list[dict[str, object]], games: Iterable[Game]) -> str:
    slang = yaml.safe_load(Path(__file__).with_name("slang.yml").read_text("utf-8"))
    words = {typed: meant for meant, spellings in slang.items() for typed in spellings.split()}
    words |= {typed.lower(): meant.lower() for game in games for meant, some in game.slang.items() for typed in some}
    config = {"slang": words, "separator": r"\s+"}  # The theme splits the words that it highlights.
    return json.dumps({"config": config, "docs": documents}, ensure_ascii=False, separators=(",", ":"))


def _passage(address: str, title: str, kicker: str, html: str) -> dict[str, object]:
    lead = re.search(r"<p>(.*?)</p>", html, re.DOTALL)
    summary = shorten(without_tags(lead[1]), 200, placeholder="…") if lead else ""
    return _document(address, title, kicker, summary) | {"body": without_tags(html)}


def _document(address: str, title: str, kicker: str, summary: str) -> dict[str, object]:
    # The theme puts a result's text into the page as HTML.
    teaser = f'<p><span class="rb-game">{escape(kicker)}</span> {escape(summary)}</p>'
    return {"location": address, "title": title, "text": teaser, "kicker": kicker, "summary": summary}
