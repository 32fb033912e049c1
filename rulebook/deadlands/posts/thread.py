"""A pasted forum thread, as plain lines: quotations are set aside and markup is dropped."""

import re
from collections.abc import Iterator
from html import unescape
from itertools import pairwise
from typing import Annotated, NamedTuple

from rulebook.engine import Text
from rulebook.engine.typed import visible

LONGEST_THREAD = 500_000
Thread = Annotated[str, Text(LONGEST_THREAD, lines=True)]

_GAP = "\u200b"
_TAGS = (
    "b|i|u|s|em|strong|small|big|sub|sup|tt|code|pre|center|size|font|span|div|p|colou?r|spoiler|list|ul|ol|li|url"
    "|table|tr|td|th|quote|blockquote|orange|darkorange|red|blue|green|purple"
    "|brown|yellow|gr[ae]y|aqua|coral|olive|pink|tan|teal"
)
_QUOTE = re.compile(r"[\[<](/?)(?:block)?quote\b[^\]>\n]{0,200}[\]>]", re.IGNORECASE)
_TABLE_RULE = re.compile(r"\|[-:| ]+")
_BREAK = re.compile(r"\n|<br ?/?>|</p>|(?=\[\*\]|<li>)", re.IGNORECASE)
_MARKUP = re.compile(
    r"\\(?P<escaped>[!-/:-@\[-`{-~])"
    r"|(?P<bullet>\[\*\]|<li>|^\s*[*•·▪]\s)"
    r"|(?P<cell>\[/t[dh]\]\[t[dh]\])"
    r"|(?P<entity>&#?\w{2,8};)"
    r"|\[s\].{0,200}?\[/s\]|<s>.{0,200}?</s>|~~.{1,200}?~~"
    # A tag that lost its closing bracket ends where its name or value does.
    rf"|[\[<]/?(?:{_TAGS})\b(?:[= ][^\[\]<>]{{0,80}}[\]>]|=[#\w]+|[\]>]|$)"
    rf"|(?:[*`]|(?<![^\W_])_|_(?![^\W_]))(?!{_GAP})"
    r"|^\W{0,4}🟠|^\s*#+\s(?!of )",
    re.IGNORECASE,
)


class Line(NamedTuple):
    typed: str
    text: str
    quoted: bool


def lines_of(thread: str) -> Iterator[Line]:
    for part, quoted in _parts(thread):
        typed_lines = _BREAK.split(part)
        texts = _label_rows([visible(_MARKUP.sub(_replacement, typed)) for typed in typed_lines])
        for typed, text in zip(typed_lines, texts, strict=True):
            yield Line(typed.strip(), text, quoted or text.startswith(">"))


def guarded(text: str) -> str:
    """Text that `lines_of` gives back as it is: an unseen gap after each character that could be markup."""
    return re.sub(r"[\[<*`~\\]|(?<![^\W_])_|_(?![^\W_])|&(?=#?\w+;)", rf"\g<0>{_GAP}", text)


def _label_rows(texts: list[str]) -> Iterator[str]:
    """A Markdown table's rows, as labeled fields."""
    columns: list[str] = []
    for text, following in pairwise([*texts, ""]):
        cells = text.strip("|").split("|")
        if not (text.startswith("|") and text.endswith("|")):
            columns = []
        elif _TABLE_RULE.fullmatch(following) or _TABLE_RULE.fullmatch(text):
            columns, text = columns or cells, ""
        else:
            text = " | ".join(map(":".join, zip(columns, cells, strict=False))).strip() or text.strip("| ")
        yield text


def _parts(thread: str) -> Iterator[tuple[str, bool]]:
    """The thread in stretches, each quoted or not. A quote that is never closed ends with its paragraph."""
    opened: list[int] = []
    spans = []
    for tag in _QUOTE.finditer(thread):
        if not tag[1]:
            opened.append(tag.start())
        elif opened:
            spans.append((opened.pop(), tag.end()))
    done = 0
    for start, end in sorted([*spans, *((start, 0) for start in opened)]):
        if start >= done:
            end = end or (thread.find("\n\n", start) + 1 or len(thread))
            yield thread[done:start], False
            yield thread[start:end], True
            done = end
    yield thread[done:], False


def _replacement(found: re.Match[str]) -> str:
    kind = found.lastgroup or ""
    return {"escaped": found["escaped"], "bullet": "- ", "cell": ": ", "entity": unescape(found[0])}.get(kind, "")
