"""What markdown-exec runs: a page's examples and calculators, printing HTML."""

import ast
import posixpath
from collections.abc import Callable, Mapping
from functools import lru_cache
from pathlib import Path
from textwrap import indent
from typing import Any
from urllib.parse import quote

from rulebook.engine import RulebookError
from rulebook.engine.rules import Rule
from rulebook.formats.card import card, copy_buttons
from rulebook.formats.figures import Grid
from rulebook.formats.html import Html, tag
from rulebook.library.answer import Answer
from rulebook.library.home import Home
from rulebook.library.shelf import load
from rulebook.pages.article import Article
from rulebook.pages.examples import Example
from rulebook.pages.names import names_for
from rulebook.pages.toolkit import Toolkit
from rulebook.site.forms import SAMPLE_SEED, form
from rulebook.site.opening import fragment

home_at = lru_cache(maxsize=4)(Home)


def example_fence(example: Example, article: Article, calculators: Mapping[str, str]) -> str:
    """An example as markdown-exec takes it. It shows only what is printed, so bare values are printed too.

    `calculators` has the address of each rule whose calculator is published.
    """
    page = article.page
    start = page.game.key, page.module and page.module.__name__
    first = start if example is article.examples[0] else None
    asked = sorted({answer.rule for outcome in article.outcomes for answer in outcome.answers} & calculators.keys())
    links = {rule: quote(posixpath.relpath(f"/{calculators[rule]}", f"/{page.address}")) + "/" for rule in asked}
    arguments = f"globals(), {str(article.home.folder)!r}, {links!r}, {first!r}"
    lines = [f">>> from rulebook.site.blocks import prepare; prepare({arguments})"]
    for statement in example.statements:
        source, body = statement.source.rstrip("\n"), ast.parse(statement.source).body
        if len(body) == 1 and isinstance(body[0], ast.Expr):
            source = f"_echo((\n{source}\n))"
        lines += (">>> " + source.replace("\n", "\n... ")).split("\n")
    fence = [f'````pycon exec="on" html="on" session="{page.address}"', *lines, "````"]
    if example.shows_source:
        fence += ["", '??? python "Python"', "", *indent(f"```pycon\n{example.body}```", "    ").split("\n")]
    return "\n".join(example.indent + line for line in fence)


def calculator_fence(name: str, folder: Path) -> str:
    code = f"from rulebook.site.blocks import calculator\nprint(calculator({name!r}, {str(folder)!r}))"
    return f'```python exec="on" html="on"\n{code}\n```'


def prepare(names: dict[str, Any], folder: str, links: Mapping[str, str], first: tuple[str, str | None] | None) -> None:
    """Give an example its names, and a `print` that writes HTML. Sessions outlive a build, so a page starts clean."""
    write: Callable[[str], None] = names["print"]
    home = home_at(Path(folder))
    if first:
        for stale in names.keys() - {"__name__", "__builtins__"}:
            del names[stale]
        game, module = first
        names.update(names_for(home.catalog.games[game], load(module) if module else None, home.rulings))
        names.update(Toolkit(home.catalog, home.rulings).names())

    def show(*things: object, sep: str = " ", end: str = "") -> None:
        thing = things[0] if len(things) == 1 else sep.join(map(str, things))
        if isinstance(thing, Answer) and thing.rule in links:
            write(as_html(thing, links[thing.rule] + fragment(thing, home.catalog)))
        else:
            write(as_html(thing))

    def echo(value: object) -> None:
        if value is not None:
            show(value if isinstance(value, Answer) else repr(value))

    names.update({"print": show, "_echo": echo})


def as_html(thing: object, link: str = "") -> Html:
    if isinstance(thing, Answer):
        return card(thing.post(), thing.python(), link)
    if isinstance(thing, Grid):
        return thing.html()
    copies = {"Text": str(thing)}
    return tag("div", tag("pre", thing), copy_buttons(copies, copies), class_="rb-card")


def calculator(name: str, folder: str) -> Html:
    return form(sample_answer(home_at(Path(folder)), name))


def sample_answer(home: Home, name: str) -> Answer:
    rule: Rule[..., Any] = home.catalog.find(name)[1]
    try:
        return home.catalog.ask(name, rule.sample, seed=SAMPLE_SEED, rulings=home.rulings)
    except RulebookError as error:
        advice = "Give it a sample in the docstring, as in `skill: Skill, such as 12`."
        raise RulebookError(f"{error} {advice}", f"{name}'s calculator") from None
