"""Runs a page's examples as doctests, for pytest, for `rulebook check` and for the site."""

import doctest
import re
from collections.abc import Iterator, Mapping
from textwrap import dedent
from typing import Any, NamedTuple

from rulebook.engine import RulebookError
from rulebook.engine.typed import unknown
from rulebook.library.catalog import Catalog
from rulebook.pages.toolkit import Toolkit

_FENCE = re.compile(
    r"^(?P<indent>[ \t]*)(?P<ticks>`{3,}|~{3,})[ \t]*(?P<language>[^\s`]*)(?P<options>[^\n`]*)\n"
    r"(?P<body>.*?)^[ \t]*(?P=ticks)[`~]*[ \t]*$",
    re.DOTALL | re.MULTILINE,
)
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


class Failure(NamedTuple):
    line: int
    source: str
    expected: str
    actual: str

    def report(self, page: object) -> str:
        parts = {"Example": self.source, "Expected": self.expected, "Actual": self.actual}
        body = "".join(f"\n  {title}:\n{_indented(text)}" for title, text in parts.items())
        return f"{page}, line {self.line}{body}"


class Outcome(NamedTuple):
    """What an example printed, as text and as objects, and where that is not what its page says."""

    example: Example
    output: str
    printed: list[object]
    failures: list[Failure]


def fences(text: str) -> Iterator[re.Match[str]]:
    return _FENCE.finditer(text)


def find_examples(text: str, page: object = "page") -> list[Example]:
    """A page's examples. A slip that would leave one unrun is an error."""
    examples = []
    for fence in fences(text):
        line, language = text.count("\n", 0, fence.start()) + 1, fence["language"].lower()
        where, body = f"{page}, line {line}", dedent(fence["body"])
        if language != "pycon":
            if body.lstrip().startswith(">>>"):
                raise RulebookError("an example runs only in a pycon fence. Change its language to pycon.", where)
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


def run_examples(
    examples: list[Example], catalog: Catalog, rulings: Mapping[str, object]
) -> tuple[list[Outcome], dict[str, Any]]:
    """Run one page's examples in one namespace, which is also returned."""
    printed: list[object] = []

    def keep_and_print(*things: object, **options: Any) -> None:
        printed.extend(things)
        print(*things, **options)

    names = Toolkit(catalog, rulings).names() | {"print": keep_and_print}
    outcomes = []
    for example in examples:
        runner = _Runner(example.line)
        test = doctest.DocTest(example.statements, names, "example", None, 0, None)
        runner.run(test, clear_globs=False)
        names = test.globs
        outcomes.append(Outcome(example, runner.output, printed.copy(), runner.failed))
        printed.clear()
    return outcomes, names


class _Runner(doctest.DocTestRunner):
    """Keeps what doctest would report."""

    def __init__(self, fence_line: int) -> None:
        super().__init__(verbose=False, optionflags=doctest.DONT_ACCEPT_TRUE_FOR_1)
        self.fence_line = fence_line
        self.output = ""
        self.failed: list[Failure] = []

    def report_success(self, out: Any, test: doctest.DocTest, example: doctest.Example, got: str) -> None:
        self.output += got

    def report_failure(self, out: Any, test: doctest.DocTest, example: doctest.Example, got: str) -> None:
        self.output += got
        if _trimmed(got) == _trimmed(example.want):
            return  # Editors add and remove spaces at the ends of lines.
        self.failed.append(Failure(self.fence_line + 1 + example.lineno, example.source, example.want, got))

    def report_unexpected_exception(
        self, out: Any, test: doctest.DocTest, example: doctest.Example, exc_info: Any
    ) -> None:
        self.report_failure(out, test, example, f"{exc_info[0].__name__}: {exc_info[1]}\n")


def _trimmed(text: str) -> list[str]:
    return [line.rstrip() for line in text.splitlines()]


def _indented(text: str) -> str:
    return "\n".join(f"    {line}" for line in text.splitlines() or ["(nothing)"])
