"""Marks in backticks, which put the code's numbers into a page, a docstring, a ruling or a glossary."""

import re
import sys
from collections.abc import Iterable, Mapping
from types import ModuleType
from typing import Any

from rulebook.engine.errors import RulebookError
from rulebook.engine.typed import nearest
from rulebook.engine.working import fill

MARK = r"`#! ?(?P<kind>\w+)\s*(?P<said>[^`]*)`"
# A colon inside brackets or quotes belongs to the expression.
_STYLED = r"(?s)(.*?)(?::([^:\])}\"']*))?"


def with_values(text: str, names: Mapping[str, Any], where: str) -> str:
    """Fill in each `#!value EXPRESSION:STYLE`, and show each `#!aside TEXT` as it is."""

    def filled(mark: re.Match[str]) -> str:
        kind, said = mark["kind"].lower(), mark["said"].strip()
        if kind == "value":
            return _value(said, names, where)
        if kind == "aside":
            return said
        if meant := nearest(kind, ["value", "aside", "if", "else", "end"], cutoff=0.7):
            advice = "It works only in a page." if meant == kind else f"Did you mean #!{meant}?"
            raise RulebookError(f"{mark[0]} cannot be read. {advice}", where)
        return mark[0]

    return re.sub(MARK, filled, text) if "`#!" in text else text


def expression_and_style(said: str) -> tuple[str, str]:
    found = re.fullmatch(_STYLED, said)
    assert found
    return f"({found[1]})", (found[2] or "").strip()


def in_module(text: str, names: Mapping[str, Any], where: str) -> str:
    """Fill in a text from a module's names, and the constants of the modules that it imports from."""
    if "`#!" not in text:
        return text
    homes = (sys.modules.get(getattr(thing, "__module__", "")) for thing in names.values())
    return with_values(text, {**constants(filter(None, homes)), **names}, where)


def constants(modules: Iterable[ModuleType]) -> dict[str, Any]:
    """Their names in capitals, less any that has different values in two of them."""
    pairs = [pair for module in modules for pair in vars(module).items() if pair[0].isupper()]
    found = dict(pairs)
    unclear = {name for name, value in pairs if value is not found[name] and value != found[name]}
    return {name: value for name, value in found.items() if name not in unclear}


def _value(said: str, names: Mapping[str, Any], where: str) -> str:
    expression, style = expression_and_style(said)
    try:
        value = eval(expression, dict(names))  # Pages are code already: their examples run.
        if callable(value) or not said:
            raise TypeError("it is not a number or a text")
        return fill(f"{{:{style}}}", value)
    except Exception as error:
        raise RulebookError(f"the value of `{said}` cannot be found: {error!r}", where) from error
