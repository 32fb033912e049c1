"""A rule's page, read and run: its front matter, title, summary and examples."""

import re
from collections.abc import Callable
from functools import cached_property
from html import unescape
from typing import Any

import markdown
import yaml

from rulebook.engine import RulebookError, fill
from rulebook.formats.figures import Grid
from rulebook.library.files import read_text
from rulebook.library.home import Home
from rulebook.pages.examples import Example, Outcome, fences, find_examples, run_examples
from rulebook.pages.page import Page

_FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?\n)?---[ \t]*\n", re.DOTALL)
_VALUE = re.compile(r"`#!value ([^`]+)`")
_TITLE = re.compile(r"\A\s*# *([^#\n].*)\n?")
_LEAD = re.compile(r"\A\s*((?![#`~!?|<>-]|\* |\d\. )\S.*?)(?:\n\s*\n|\s*\Z)", re.DOTALL)
_OPEN_POINT = re.compile(r'^!!! open "(.+)" *\n((?:(?: {4}|\t).*\n?)+)', re.MULTILINE)


class Article:
    def __init__(self, page: Page, home: Home) -> None:
        self.page, self.home = page, home
        self.text = read_text(page.path)
        self.examples = find_examples(self.text, page.source)
        self.meta = _front_matter(self.text, page.source)
        self.game = page.game
        self.topic = self.game.topics.get(page.topic)
        self.outcomes, self._names = run_examples(self.examples, home.catalog, home.rulings)

    def body(self, render: Callable[[Example, Outcome], str]) -> str:
        """Its Markdown after the title and summary, with each example rendered and inline values filled in."""
        return self._parts(render)[2]

    @cached_property
    def prose(self) -> str:
        return self.body(lambda *_: "")

    @cached_property
    def title(self) -> str:
        named = self._parts()[0] or self.meta.get("title")
        return plain_text(str(named or re.sub("[_-]", " ", self.page.path.stem).capitalize()))

    @property
    def short_title(self) -> str:
        """For lists that already name the game."""
        return self.title.removesuffix(f" ({self.game.title})")

    @cached_property
    def lead(self) -> str:
        """The first paragraph, as Markdown: the rule in a sentence or two."""
        return " ".join(self._parts()[1].split())

    @cached_property
    def summary(self) -> str:
        return plain_text(self.lead)

    @property
    def topic_title(self) -> str:
        """For a table's own page, the name of its folder inside `rules`, if any."""
        return self.topic.title if self.topic else re.sub("[_-]", " ", self.page.topic).capitalize()

    @property
    def kicker(self) -> str:
        """Its game and rule set."""
        sets = [self.game.sets[key] for key in self.topic.sets] if self.topic else []
        return " · ".join(filter(None, [self.game.title, " and ".join(sets), str(self.meta.get("game") or "")]))

    @property
    def aliases(self) -> list[str]:
        given = self.meta.get("aliases") or []
        return [str(alias).strip() for alias in (given if isinstance(given, list) else str(given).split(","))]

    @property
    def order(self) -> tuple[int, str, float, str]:
        place = list(self.game.topics).index(self.page.topic) if self.topic else 0
        given = self.meta.get("order")
        return place, self.page.topic, given if isinstance(given, int | float) else float("inf"), self.title.lower()

    @property
    def grids(self) -> list[Grid]:
        return [thing for outcome in self.outcomes for thing in outcome.printed if isinstance(thing, Grid)]

    @property
    def open_points(self) -> list[tuple[str, str]]:
        return [(title, plain_text(" ".join(text.split()))) for title, text in _OPEN_POINT.findall(self.prose)]

    def _parts(self, render: Callable[[Example, Outcome], str] = lambda *_: "") -> tuple[str, str, str]:
        rendered = {outcome.example.start: render(outcome.example, outcome) for outcome in self.outcomes}
        text = outside_fences(self.text, self._with_values, lambda fence: rendered.get(fence.start(), fence[0]))
        text = _FRONT_MATTER.sub("", text)
        title, text = _take(_TITLE, text)
        lead, text = _take(_LEAD, text)
        return title.strip(" #"), lead, text

    def _with_values(self, text: str) -> str:
        return _VALUE.sub(lambda found: self._value(found[1]), text)

    def _value(self, expression: str) -> str:
        try:
            return fill("{}", eval(expression, self._names))  # Pages are code already: their examples run.
        except Exception as error:
            raise RulebookError(f"the value of `{expression}` cannot be found: {error!r}", self.page.source) from error


def outside_fences(
    text: str, change: Callable[[str], str], fenced: Callable[[re.Match[str]], str] = lambda fence: fence[0]
) -> str:
    """Change the prose of a page in one way, and its fences in another."""
    parts, done = [], 0
    for fence in fences(text):
        parts += [change(text[done : fence.start()]), fenced(fence)]
        done = fence.end()
    return "".join([*parts, change(text[done:])])


def without_tags(html: str) -> str:
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def plain_text(source: str) -> str:
    return without_tags(markdown.markdown(source)) if re.search(r"[*_`\[<&\\]", source) else source


def _take(pattern: re.Pattern[str], text: str) -> tuple[str, str]:
    found = pattern.match(text)
    return (found[1], text[found.end() :]) if found else ("", text)


def _front_matter(text: str, source: str) -> dict[str, Any]:
    try:
        meta = yaml.safe_load(_take(_FRONT_MATTER, text)[0] or "") or {}
    except yaml.YAMLError as error:
        raise RulebookError(f"its front matter is not valid YAML: {error}", source) from None
    if not isinstance(meta, dict):
        raise RulebookError("its front matter must be lines such as `aliases: [fumble, botch]`.", source)
    return {str(key).lower(): value for key, value in meta.items()}
