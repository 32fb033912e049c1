"""A rule's page, read and run: its front matter, title, summary and examples."""

import re
from collections.abc import Callable, Mapping
from functools import cached_property
from html import unescape
from typing import Any

import markdown
import yaml

from rulebook.engine import RulebookError
from rulebook.formats.figures import Grid
from rulebook.library.home import Home
from rulebook.pages.examples import Example, blank, blank_fences, fences, find_examples, line_at
from rulebook.pages.names import filled, names_for
from rulebook.pages.page import Page
from rulebook.pages.private import FRONT_MATTER
from rulebook.pages.running import Outcome, run_examples
from rulebook.pages.switches import joined, stretches
from rulebook.pages.toolkit import Toolkit

_CODE = re.compile(r"(`+)[^`]+\1")
_BARE_MARK, _NO_BANG = re.compile(r"#!(value|if|aside) \w+"), re.compile(r"`(#|!#|!)value \w+[^`]*`")
_TITLE = re.compile(r"\A\s*# *([^#\n].*)\n?")
_LEAD = re.compile(r"\A\s*((?![#`~!?|<>-]|\* |\d\. )\S.*?)(?:\n\s*\n|\s*\Z)", re.DOTALL)
_OPEN_POINT = re.compile(r'^!!! open "(.+)" *\n((?:(?: {4}|\t).*\n?)+)', re.MULTILINE)


class Article:
    """A page as it reads under some rulings, which are its table's unless they are given."""

    def __init__(self, page: Page, home: Home, rulings: Mapping[str, object] | None = None) -> None:
        self.page, self.home, self.game = page, home, page.game
        self.rulings = home.rulings if rulings is None else rulings
        self.text = page.text
        if stray := _BARE_MARK.search(_CODE.sub(blank, blank_fences(self.text))) or _NO_BANG.search(self.text):
            where = f"{page.place}, line {line_at(self.text, stray.start())}"
            raise RulebookError(f"{stray[0]} would be published as it is. Write `#!value NAME`, in backticks.", where)
        self.meta = _front_matter(self.text, page.place)
        self.topic = self.game.topics.get(page.topic)
        self.stretches = stretches(self.text, home.catalog, page.place)
        self.shown = [one for one in self.stretches if one.shows(self.rulings, home.catalog)]
        examples = find_examples(self.text, page.place)
        if page.rules and not examples:
            raise RulebookError("it has a rule but no example, so nothing checks it.", page.place)
        self.examples = [one for one in examples if any(part.start <= one.start < part.end for part in self.shown)]
        toolkit = Toolkit(home.catalog, self.rulings)
        given = names_for(self.game, page.module, self.rulings) | toolkit.names()
        self.outcomes, names = run_examples(self.examples, given)
        try:
            self._filled = joined([filled(self.text, part, self.outcomes, names, page.place) for part in self.shown])
        except RulebookError as error:
            # A value often fails only because an example did.
            raised = [one.report(page.place) for outcome in self.outcomes for one in outcome.failures if one.raised]
            own = [] if raised and "'example'" in str(error) else [str(error)]
            raise RulebookError("\n\n".join([*raised, *own])) from error
        self.used = toolkit.used.union((one.key for one in page.rulings), *(one.when for one in self.stretches))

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
        return aliases_in(self.meta)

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
        outcomes = iter(self.outcomes)

        def shown(fence: re.Match[str]) -> str:
            return render((one := next(outcomes)).example, one) if fence["language"].lower() == "pycon" else fence[0]

        text = outside_fences(self._filled, str, shown)
        text = FRONT_MATTER.sub("", text)
        title, text = _take(_TITLE, text)
        lead, text = _take(_LEAD, text)
        return title.strip(" #"), lead, text


def outside_fences(
    text: str, change: Callable[[str], str], fenced: Callable[[re.Match[str]], str] = lambda fence: fence[0]
) -> str:
    """Change the prose of a page in one way, and its fences in another."""
    parts, done = [], 0
    for fence in fences(text):
        parts += [change(text[done : fence.start()]), fenced(fence)]
        done = fence.end()
    return "".join([*parts, change(text[done:])])


def aliases_in(meta: Mapping[str, object]) -> list[str]:
    given = meta.get("aliases") or []
    return [str(alias).strip() for alias in (given if isinstance(given, list) else str(given).split(","))]


def without_tags(html: str) -> str:
    return " ".join(unescape(re.sub(r"<[^>]*>", "", html)).split())


def plain_text(source: str) -> str:
    return without_tags(markdown.markdown(source)) if re.search(r"[*_`\[<&\\]", source) else source


def _take(pattern: re.Pattern[str], text: str) -> tuple[str, str]:
    found = pattern.match(text)
    return (found[1], text[found.end() :]) if found else ("", text)


def _front_matter(text: str, source: str) -> dict[str, Any]:
    try:
        meta = yaml.safe_load(_take(FRONT_MATTER, text)[0] or "") or {}
    except yaml.YAMLError as error:
        raise RulebookError(f"its front matter is not valid YAML: {error}", source) from None
    if not isinstance(meta, dict):
        raise RulebookError("its front matter must be lines such as `aliases: [fumble, botch]`.", source)
    return {str(key).lower(): value for key, value in meta.items()}
