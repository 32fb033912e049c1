"""The markups that an answer can be pasted as, and how each keeps text as text."""

import re
from collections.abc import Callable
from typing import NamedTuple

# Forums agree on no way to escape a tag, but none sees one with a zero-width space inside it.
_GAP = "\u200b"


class Markup(NamedTuple):
    label: str
    escape: Callable[[str], str]
    bold: str
    colored: str
    line_end: str = "\n"
    longest: int = 0  # Of one message, if there is a limit.


def _break_tags(text: str) -> str:
    return re.sub(r"\[|<(?![0-9 ])|&(?=[#\w]+;)", rf"\g<0>{_GAP}", text)


def _escape_markdown(text: str) -> str:
    text = re.sub(r"[\\`*_~|\[\]<>]|^[#+=-]|&(?=[#\w]+;)", r"\\\g<0>", text)
    # A pasted @everyone would call a whole Discord server.
    return re.sub(r"@(?=\w)", f"@{_GAP}", text)


MARKUPS = {
    "text": Markup("Text", str, "{}", "{text}"),
    # Markdown has no colors, so a colored post gets a marker. Two spaces keep a line break outside Discord.
    "markdown": Markup("Markdown", _escape_markdown, "**{}**", "🟠 {text}", "  \n", longest=2000),
    "bbcode": Markup("BBCode", _break_tags, "[b]{}[/b]", "[color={color}]{text}[/color]"),
    "rpol": Markup("RPoL", _break_tags, "<b>{}</b>", "<{color}>{text}</{color}>"),
}
