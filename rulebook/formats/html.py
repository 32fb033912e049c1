"""Builds HTML in which text stays text."""

from collections.abc import Iterable
from html import escape


class Html(str):
    """Text that is already HTML. `tag` escapes all other text."""


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    """An element. `data_x` is written `data-x` and `class_` `class`; False and None leave an attribute out."""
    written = "".join(
        f" {key.rstrip('_').replace('_', '-')}" + ("" if value is True else f'="{escape(str(value))}"')
        for key, value in attributes.items()
        if value is not None and value is not False
    )
    if name == "input":
        return Html(f"<input{written}>")
    return Html(f"<{name}{written}>{join(children)}</{name}>")


def join(children: Iterable[object]) -> Html:
    return Html("".join(child if isinstance(child, Html) else escape(str(child)) for child in children))
