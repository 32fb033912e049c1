"""What a writer keeps to himself: notes that are marked as private, and comments."""

import re

from rulebook.pages.examples import FENCE

FRONT_MATTER = re.compile(r"\A\s*---[ \t]*\n(.*?\n)?---[ \t]*(?:\n|\Z)", re.DOTALL)
# Read by the line, so that a slip elsewhere in the front matter cannot publish the note.
_MARKED = re.compile(
    r"""^["']?(?:(?:dg[-_])?publish(?:ed)?["']?\s*:\s*["']?(?:false|no|off)|draft["']?\s*:\s*["']?(?:true|yes|on))\b""",
    re.IGNORECASE | re.MULTILINE,
)
# As in Obsidian, a comment that is never closed runs to the end, and there are none inside code.
_CODE_OR_COMMENT = re.compile(
    rf"{FENCE.pattern}|(?P<span>`+)[^`\n]+(?P=span)|(?P<comment>%%.*?(?:%%|\Z))", re.DOTALL | re.MULTILINE
)


def is_private(text: str) -> bool:
    found = FRONT_MATTER.match(without_comments(text))
    return bool(found and _MARKED.search(re.sub(r"(?m)^[ \t]+", "", found[0])))


def without_comments(text: str) -> str:
    """Every other line keeps its number."""
    return _CODE_OR_COMMENT.sub(lambda found: "\n" * found[0].count("\n") if found["comment"] else found[0], text)


def comments_in(text: str) -> list[re.Match[str]]:
    return [found for found in _CODE_OR_COMMENT.finditer(text) if found["comment"]]
