"""Text as people type it."""

import re
from collections.abc import Iterable
from functools import lru_cache
from unicodedata import normalize

from rulebook.engine.errors import RulebookError

_DASHES = dict.fromkeys(map(ord, "\u2010\u2011\u2012\u2013\u2014\u2015\u2212"), "-")
_INVISIBLE = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufe0e\ufe0f\ufeff"))
_PLAIN = _DASHES | _INVISIBLE
_FILLER = re.compile(r"[ _'’]|(?<=.)-")


def visible(text: str) -> str:
    """Drop the characters that nobody sees, and squeeze spaces."""
    return " ".join(text.translate(_INVISIBLE).split())


def tidy(text: str) -> str:
    """Lower case, with plain dashes and single spaces."""
    if not text.isascii():
        text = normalize("NFKC", text).translate(_PLAIN)
    return " ".join(text.lower().split())


@lru_cache(maxsize=2048)
def squash(name: str) -> str:
    """Reduce a name so that `Play safe`, `play_safe` and `play-safe` are one."""
    return _FILLER.sub("", tidy(name)).replace("armour", "armor").replace("defence", "defense")


def as_text(value: object) -> str:
    """Spell a Python value as a person would have typed it."""
    if isinstance(value, int) and value.bit_length() > 200:
        return "a huge number"  # Python refuses to print the longest ones.
    return str(value)


def quote(value: object) -> str:
    """Show a bad value in a message, cut short if it is long."""
    text = as_text(value)
    return repr(text if len(text) <= 40 else text[:40] + "…")


def either(words: Iterable[object], last: str = "or") -> str:
    """Join words as `a, b or c`."""
    *most, final = map(str, words)
    return f"{', '.join(most)} {last} {final}" if most else final


def nearest(word: str, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The name that a mistyped word most resembles."""
    from difflib import get_close_matches  # Slow to import, and needed only for mistakes.

    known = {squash(name): name for name in names}
    matches = get_close_matches(squash(word[:100]), known, n=1, cutoff=cutoff)
    return known[matches[0]] if matches else None


def choose(typed: object, names: Iterable[str], what: str, about: str | None = None) -> str:
    """The name that was typed, however it was spelled."""
    names, text = list(names), as_text(typed)
    if text in names:
        return text
    wanted = squash(text[:200])
    for name in names:
        if squash(name) == wanted:
            return name
    raise unknown(text, names, what, about)


def unknown(text: str, names: list[str], what: str, about: str | None = None) -> RulebookError:
    """An error that suggests a name, and lists them all if they are few."""
    message = f"{quote(text)} is not {what}."
    if guess := nearest(text, names):
        message += f" Did you mean {guess}?"
    if 0 < len(names) <= 30:
        message += f" Choose {either(names)}."
    return RulebookError(message, about)
