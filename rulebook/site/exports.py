"""The whole rulebook as one Markdown file, and as JSON for bots."""

import json
import re
from textwrap import dedent
from typing import Any

from rulebook.engine import Measure, OneOf, Ruling
from rulebook.engine.inputs.signature import Input
from rulebook.engine.results import plain
from rulebook.engine.rules import Rule
from rulebook.formats.figures import Grid
from rulebook.pages.article import Article, outside_fences
from rulebook.pages.examples import Example
from rulebook.pages.running import Outcome
from rulebook.site.book import Book
from rulebook.site.layout import as_text

_ADMONITION = re.compile(r'^(?:!!!|\?\?\?) (\w+) "(.+)" *\n((?:(?: {4}.*)?\n)*)', re.MULTILINE)
_KINDS = {"reading": "Reading: ", "open": "Open point: "}


def as_markdown(book: Book, site_name: str, notice: str) -> str:
    parts = [f"# {site_name}"]
    for game, articles in book.by_game():
        parts += [f"## {as_text(book.games[game].title)}", *(_article(book, article) for article in articles)]
    return re.sub(r"\n{3,}", "\n\n", "\n\n".join([*parts, re.sub("(?m)^#", "##", notice)])) + "\n"


def as_json(book: Book) -> str:
    rules = [_rule(name, rule, one) for one in book.articles for name, rule in one.page.rules.items()]
    rulings = [_ruling(ruling, one) for one in book.articles for ruling in one.page.rulings]
    pages = [
        {
            "title": one.title,
            "game": one.game.key,
            "address": one.page.address,
            "summary": one.summary,
            "aliases": one.aliases,
        }
        for one in book.articles
    ]
    return json.dumps({"rules": rules, "rulings": rulings, "pages": pages}, ensure_ascii=False, indent=1) + "\n"


def _article(book: Book, article: Article) -> str:
    body = _ADMONITION.sub(
        lambda m: f"**{_KINDS.get(m[1], '')}{m[2]}**\n\n{dedent(m[3])}\n", article.body(_printed) + "\n"
    )
    body = outside_fences(body, lambda prose: re.sub(r"^(?=#+ )", "##", prose, flags=re.MULTILINE))
    rulings = [_ruling(ruling, article) for ruling in article.page.rulings]
    ruled = [f"**Ruling.** {r['question']} {r['choices'][str(r['value'])]}. {r['reason']}" for r in rulings]
    text = "\n\n".join([f"### {as_text(article.title)}", f"*{as_text(article.kicker)}*", article.lead, body, *ruled])
    return book.relink(text, article.page.source, lambda label, *_: label)


def _printed(example: Example, outcome: Outcome) -> str:
    shown = [thing.markdown() if isinstance(thing, Grid) else f"```text\n{thing}\n```" for thing in outcome.printed]
    text = "\n\n".join(shown) or (outcome.output and f"```text\n{outcome.output}```")
    return "\n".join(example.indent + line for line in text.split("\n"))


def _rule(name: str, rule: Rule[..., Any], article: Article) -> dict[str, Any]:
    return {
        "name": name,
        "summary": rule.summary,
        "address": article.page.address,
        "inputs": [_input(found, rule) for found in rule.inputs.values()],
        "result": list(rule.fields),
        "dice": rule.dice_order or None,
    }


def _input(found: Input, rule: Rule[..., Any]) -> dict[str, Any]:
    kind = found.kind
    return {
        "name": found.name,
        "label": rule.labels[found.name].text,
        "takes": kind.wants,
        "required": found.required,
        **({} if found.required else {"default": plain(found.default)}),
        **({"choices": list(kind.choices)} if isinstance(kind, OneOf) else {}),
        **({"low": kind.low, "high": kind.high} if isinstance(kind, Measure) else {}),
    }


def _ruling(ruling: Ruling[Any], article: Article) -> dict[str, Any]:
    ours = article.home.choices.get(ruling.key)
    value = ours.value if ours else ruling.default
    return {
        "key": ruling.key,
        "question": ruling.question,
        "choices": {str(choice): meaning for choice, meaning in ruling.choices.items()},
        "default": ruling.default,
        "value": value,
        "reason": (ours and ours.reason) or (ruling.reason if value == ruling.default else ""),
        "address": f"{article.page.address}#{ruling.key}",
    }
