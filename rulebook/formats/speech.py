"""A value as a player would say it."""

from collections.abc import Mapping
from enum import Enum

from rulebook.engine.working import fill


def spoken(value: object, choices: Mapping[str, str] | None = None) -> str:
    """`choices` has the words for those that are names in the code."""
    if choices and str(value) in choices:
        return choices[str(value)]
    if value is None or isinstance(value, bool):
        return {None: "none", True: "yes", False: "no"}[value]
    if isinstance(value, Enum) and "__str__" not in vars(type(value)):
        return value.name.replace("_", " ").lower()
    if type(value) in (tuple, list):
        return ", ".join(spoken(item, choices) for item in value) or "none"  # type: ignore[attr-defined]
    return fill("{}", value)
