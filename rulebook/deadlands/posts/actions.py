"""Finds the numbered actions in a line: `Action 1:`, `A1 & A2 -`, `2)`, `#3` or `First action:`."""

import re
from typing import NamedTuple

from rulebook.deadlands.posts.fields import LONGEST_LINE, NUMBERS, fields_in

_ORDINALS = {word: n for n, word in enumerate(["first", "second", "third", "fourth", "fifth", "sixth"], 1)}
_NUMBER = NUMBERS | _ORDINALS
_THROUGH = r"(?: ?[&+,–-] ?| and )(?:action |a)?"
_ACTION = r"(?:actions(?= [1-9][-–][2-9]:)|act(?!s|ions)\w{0,4})"  # `Actions 3` alone is a count.
_WORDED = rf"(?:{_ACTION} ?#?|a|#)(?P<worded>{'|'.join(NUMBERS)})(?:{_THROUGH}(?P<last>[2-9]))?\b"
_BARE = rf"\(?(?P<bare>[1-9](?:st|nd|rd|th)?|{'|'.join(_ORDINALS)})(?:(?<=[a-z]) action)?(?:[&+-](?P<bare_last>[2-9]))?"
_MARKER = re.compile(
    rf"(?<![^ ,;|/])(?:{_WORDED}(?: ?[-–—:.)=])?|{_BARE}(?:[.)/](?![0-9])| ?[:=](?![0-9])| [-–—] ))", re.IGNORECASE
)


class Action(NamedTuple):
    """An action's text, and the numbers that it covers."""

    text: str
    first: int = 0
    last: int = 0


def split_actions(line: str) -> tuple[str, list[Action]]:
    """What comes before a line's first action, and its actions."""
    found: list[tuple[re.Match[str], int, int]] = []
    for marker in _MARKER.finditer(line, 0, 5 * LONGEST_LINE):
        word, before = (marker["worded"] or marker["bare"]).lower(), line[: marker.start()]
        first = _NUMBER.get(word) or NUMBERS.get(word[0], 0)
        if before:
            in_turn = first == (found[-1][2] + 1 if found else 1)
            in_brackets = before.count("(") > before.count(")")  # As in `(held 1)`.
            a_count = marker[0][-1].isalnum() and " " in marker[0]  # As in `1 action 1 held`.
            if (
                not in_turn or in_brackets or a_count or not (found or fields_in(before).values)
            ):  # As in `Raider 1: KC`.
                continue
        found.append((marker, first, max(first, int(marker["last"] or marker["bare_last"] or 0))))
        if not before and marker[0].endswith(":"):
            break  # `Action 1:` has its line to itself.
    starts = [*(marker.start() for marker, _, _ in found), len(line)]
    actions = [Action(line[m.end() : end].strip(), *span) for (m, *span), end in zip(found, starts[1:], strict=True)]
    return line[: starts[0]].strip(), actions
