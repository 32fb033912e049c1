"""Finds a page's examples."""

import doctest
import re
from collections.abc import Iterator
from textwrap import dedent
from typing import NamedTuple

from rulebook.engine import RulebookError
from rulebook.engine.typed import unknown

FENCE = re.compile(
    r"^(?P<indent>[ \t]*)(?P<ticks>`{3,}|~{3,})[ \t]*(?P<language>[^\s`]*)(?P<options>[^\n`]*)\n"
    r"(?P<body>.*?)^[ \t]*(?P=ticks)[`~]*[ \t]*$",
    re.DOTALL | re.MULTILINE,
)
_PROMPT = re.compile(r"^(?:[ \t>]|[-*+] |\d+\. |<\w+>)*>>> ?[^\s>]", re.MULTILINE)
_EXECUTED = re.compile(r"""\bexec=(["'])(?!(?i:no|off|false|0|)\1)""")
_SOURCES = ("above", "below", "material-block", "tabbed-left", "tabbed-right", "console")
# Of markdown-exec's options, those that make sense for an example. Any `source` folds the Python beneath it.
_OPTIONS = ('exec="on"', 'exec="true"', 'result="text"', *(f'source="{place}"' for place in _SOURCES))


class Example(NamedTuple):
    """A `pycon` fence: where it lies in its page's text, and what is in it."""

    start: int
    end: int
    line: int
    indent: str
    body: str
    shows_source: bool

    @property
    def statements(self) -> list[doctest.Example]:
        return doctest.DocTestParser().get_examples(self.body)


def fences(text: str) -> Iterator[re.Match[str]]:
    return FENCE.finditer(text)


def blank(found: re.Match[str]) -> str:
    """Spaces in place of a match, so that all else keeps its line and its place."""
    return re.sub(".", " ", found[0])


def blank_fences(text: str) -> str:
    return FENCE.sub(blank, text)


def plain_doctests(text: str) -> str:
    """A page that is not a rule's, less what is for MkDocs: the fences that markdown-exec runs, and others' options."""

    def plain(fence: re.Match[str]) -> str:
        if _EXECUTED.search(fence["options"]):
            return blank(fence)
        return fence[0].replace(f"{fence['options']}\n", f"{' ' * len(fence['options'])}\n", 1)

    return FENCE.sub(plain, text)


def line_at(text: str, place: int) -> int:
    return text.count("\n", 0, place) + 1


def find_examples(text: str, page: object = "page") -> list[Example]:
    """A page's examples. A slip that would leave one unrun is an error."""
    # A Markdown fence shows how a page is written, examples and all.
    unrun = FENCE.sub(lambda one: blank(one) if one["language"].lower() in ("pycon", "markdown") else one[0], text)
    if stray := _PROMPT.search(unrun):
        problem = "an example runs only in a pycon fence, outside any quotation. Put this one in one."
        raise RulebookError(problem, f"{page}, line {line_at(text, stray.start())}")
    examples = []
    for fence in fences(text):
        line, language = line_at(text, fence.start()), fence["language"].lower()
        where, body = f"{page}, line {line}", dedent(fence["body"])
        if language != "pycon":
            continue
        for option in fence["options"].split():
            if option not in _OPTIONS:
                raise unknown(option, list(_OPTIONS), "an option of an example", where)
        example = Example(fence.start(), fence.end(), line, fence["indent"], body, "source=" in fence["options"])
        try:
            if not example.statements:
                raise ValueError("it has no line that starts with >>>")
        except ValueError as error:
            raise RulebookError(f"this example cannot be read: {error}", where) from None
        examples.append(example)
    return examples
