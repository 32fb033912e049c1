"""Writes what examples print into their page, and changes no other byte of it."""

import re
from collections.abc import Iterable
from pathlib import Path

from rulebook.engine import RulebookError
from rulebook.pages.running import Failure, Outcome


def update(path: Path, outcomes: Iterable[Outcome]) -> list[Failure]:
    """Gives the failures that it mended. An error is never written in as the right answer."""
    stale = _stale(outcomes)
    if stale:
        try:
            path.write_bytes(updated(path.read_bytes(), outcomes))
        except OSError as error:
            raise RulebookError(f"it cannot be written: {error.strerror}.", str(path)) from None
    return stale


def updated(page: bytes, outcomes: Iterable[Outcome]) -> bytes:
    lines = page.splitlines(keepends=True)
    for failure in reversed(_stale(outcomes)):
        prompt, start = lines[failure.line - 1], failure.line
        indent, line_end = prompt.partition(b">>>")[0], prompt[len(prompt.rstrip(b"\r\n")) :]
        while re.match(rb"\s*\.\.\.(\s|$)", lines[start]):
            start += 1
        output = (line if line.strip() else "<BLANKLINE>" for line in failure.actual.split("\n")[:-1])
        lines[start : start + failure.expected.count("\n")] = [indent + line.encode() + line_end for line in output]
    return b"".join(lines)


def _stale(outcomes: Iterable[Outcome]) -> list[Failure]:
    return sorted(failure for outcome in outcomes for failure in outcome.failures if not failure.raised)
