"""Lays out a rule's page: the answer first, then the calculator and rulings, and Python last."""

import re
from collections.abc import Mapping
from html import escape
from pathlib import Path
from textwrap import indent
from typing import Any

from rulebook.engine import Ruling
from rulebook.engine.rules import Rule
from rulebook.formats.command import example
from rulebook.formats.figures import Grid
from rulebook.formats.html import Html, tag
from rulebook.library.files import read_text
from rulebook.library.home import Home
from rulebook.pages.article import Article
from rulebook.site.blocks import calculator_fence, example_fence

RULINGS_HEADING = "## Rulings and readings"
_SOURCE_ONLY = "show_docstring_description: false, show_docstring_parameters: false, show_source: true"


def as_text(text: str) -> str:
    """Text that Markdown will show as it is."""
    return re.sub(r"[\\`*_\[\]{}#]", r"\\\g<0>", escape(text, quote=False))


def rule_page(article: Article, calculators: Mapping[str, str]) -> str:
    page = article.page
    body = article.body(lambda found, _: example_fence(found, article, calculators))
    sections = re.split(r"^(?=## )", body, flags=re.MULTILINE)
    if page.rulings:
        if not sections[-1].startswith(RULINGS_HEADING):
            sections.append(RULINGS_HEADING)
        rulings = "\n\n".join(ruling_box(ruling, article.home) for ruling in page.rulings)
        sections[-1] = sections[-1].replace(RULINGS_HEADING, f"{RULINGS_HEADING}\n\n{rulings}\n", 1)
    if page.rules and calculators:
        after = [n + 1 for n, section in enumerate(sections) if section.lower().startswith("## example")]
        sections.insert(after[-1] if after else len(sections) - bool(page.rulings), _calculators(article))
    if page.rules:
        sections.append(_python(article))
    jump = tag("a", "Calculator", href="#calculator") if calculators else ""
    jump = jump if page.rules else tag("span", "Not calculated")
    kicker = tag("p", tag("span", article.kicker), jump, class_="rb-kicker", data_game=page.game.key)
    lead = f"{article.lead}\n{{ .rb-lead }}" if article.lead else ""
    return "\n\n".join([f"# {as_text(article.title)}", kicker, lead, *sections])


def scrollable_tables(html: str) -> str:
    """Style Markdown's tables like ours. Material's own wrapper cannot be scrolled from a keyboard."""
    wrapped = r'<div class="rb-scroll" tabindex="0"><table class="rb-grid rb-prose">\1</table></div>'
    return re.sub(r"<table>(.*?)</table>", wrapped, html, flags=re.DOTALL)


def ruling_box(ruling: Ruling[Any], home: Home) -> Html:
    """A ruling, with its choices to try."""
    ours = home.rulings.get(ruling.key, ruling.default)
    choices = (
        tag(
            "label",
            tag(
                "input",
                type="radio",
                name=f"ruling-{ruling.key}",
                value=value,
                checked=value == ours,
                autocomplete="off",
            ),
            tag("span", meaning, " ", tag("strong", "this table") if value == ours else ""),
        )
        for value, meaning in ruling.choices.items()
    )
    reason = home.choices[ruling.key].reason if ruling.key in home.choices else ""
    return tag(
        "fieldset",
        tag("legend", ruling.question),
        *choices,
        tag("p", tag("b", "Why, at this table: "), reason) if reason else "",
        tag("p", tag("b", "Why the first is the default: "), ruling.reason),
        tag("small", "Pick another to try it in the calculators, on this device."),
        class_="rb-ruling",
        id=ruling.key,
        data_ruling=ruling.key,
    )


def _calculators(article: Article) -> str:
    rules = article.page.rules
    parts = ["## Calculator"]
    for name, rule in rules.items():
        heading = [f"### {rule.title}"] if len(rules) > 1 else []
        parts += [*heading, as_text(rule.summary), calculator_fence(name, article.home.folder)]
    return "\n\n".join(parts)


def _python(article: Article) -> str:
    module, parts = article.page.module, []
    assert module is not None and module.__file__
    for name, rule in article.page.rules.items():
        parts += [f"```text\n{example(name, rule)}\n```", _inputs(name, rule).html()]
        if not article.game.own:
            parts.append(f"::: {module.__name__}.{rule.function.__name__}\n    options: {{{_SOURCE_ONLY}}}")
    if article.game.own:  # Its file may have a name that no import statement could spell.
        parts.append(f"``````python\n{read_text(Path(module.__file__))}\n``````")
    return '??? python "Command, limits and Python"\n\n' + indent("\n\n".join(parts), "    ")


def _inputs(name: str, rule: Rule[..., Any]) -> Grid:
    return Grid(
        f"Inputs of {name}", ["Input", "Takes"], [(key, found.kind.wants) for key, found in rule.inputs.items()]
    )
