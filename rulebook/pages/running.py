"""Runs a page's examples as doctests, for pytest, for `rulebook check` and for the site."""

import doctest
from collections.abc import Mapping
from typing import Any, NamedTuple

from rulebook.library.answer import Answer
from rulebook.pages.examples import Example


class Failure(NamedTuple):
    line: int
    source: str
    expected: str
    actual: str
    raised: bool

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

    @property
    def answers(self) -> list[Answer]:
        return [thing for thing in self.printed if isinstance(thing, Answer)]


def run_examples(examples: list[Example], given: Mapping[str, Any]) -> tuple[list[Outcome], dict[str, Any]]:
    """Run one page's examples in one namespace, which is also returned."""
    printed: list[object] = []

    def keep_and_print(*things: object, **options: Any) -> None:
        printed.extend(things)
        print(*things, **options)

    names = {**given, "print": keep_and_print}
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
        self._differs(example, got, raised="Traceback (most recent call last):" in got)

    def report_unexpected_exception(
        self, out: Any, test: doctest.DocTest, example: doctest.Example, exc_info: Any
    ) -> None:
        self._differs(example, f"{exc_info[0].__name__}: {exc_info[1]}\n", raised=True)

    def _differs(self, example: doctest.Example, got: str, raised: bool) -> None:
        self.output += got
        if raised or _trimmed(got) != _trimmed(example.want):  # Editors add and remove spaces at the ends of lines.
            self.failed.append(Failure(self.fence_line + 1 + example.lineno, example.source, example.want, got, raised))


def _trimmed(text: str) -> list[str]:
    return [line.rstrip() for line in text.splitlines()]


def _indented(text: str) -> str:
    return "\n".join(f"    {line}" for line in text.splitlines() or ["(nothing)"])
