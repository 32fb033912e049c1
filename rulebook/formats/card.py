"""An answer as HTML, with the result first. The built pages and the calculators share it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from rulebook.engine.working import Beside, Draft, Heading, Rings, Row
from rulebook.formats.drawings import rings
from rulebook.formats.html import Html, join, tag
from rulebook.formats.markup import MARKUPS
from rulebook.formats.post import Post


def card(post: Post, python: str) -> Html:
    """A post with its copy buttons."""
    return tag(
        "div",
        tag("p", post.title, class_="rb-title"),
        tag("p", post.verdict, class_="rb-verdict"),
        working(post.lines),
        _draft(post.draft) if post.draft else "",
        *(tag("p", note, class_="rb-note") for note in post.notes),
        copy_buttons(_copies(post) | {"Python": python}),
        copy_buttons(_copies(post.short()), short=True) if len(post.short().lines) < len(post.lines) else "",
        class_="rb-card",
    )


def working(lines: Iterable[str]) -> Html:
    return join(
        _table(list(some)) if are_rows else tag("ul", *map(_line, some), class_="rb-steps")  # type: ignore[arg-type]
        for are_rows, some in groupby(lines, lambda line: isinstance(line, Row))
    )


def copy_buttons(copies: Mapping[str, str], short: bool = False) -> Html:
    what = "Short copy" if short else "Copy as"
    buttons = (
        tag("button", label, type="button", data_copy=text, aria_label=f"{what} {label}")
        for label, text in copies.items()
    )
    return tag("div", tag("span", what), *buttons, class_="rb-copy rb-short" if short else "rb-copy")


def _copies(post: Post) -> dict[str, str]:
    return {
        f"{markup.label} {number}/{len(parts)}".removesuffix(" 1/1"): part
        for markup in MARKUPS.values()
        for parts in [post.parts(markup)]
        for number, part in enumerate(parts, 1)
    }


def _draft(draft: Draft) -> Html:
    lines = [Heading(draft.lines[0]), *draft.lines[1:]]
    shown = (tag("b", line, "\n") if isinstance(line, Heading) else f"{line}\n" for line in lines)
    return tag("pre", *shown, class_="rb-draft", data_color=draft.color)


def _line(line: str) -> Html:
    if isinstance(line, Rings):
        return tag("li", rings(line.rings, line.people))
    if isinstance(line, Beside):
        return tag("li", *(tag("span", side) for side in line.sides), class_="rb-beside")
    return tag("li", line, class_="rb-heading" if isinstance(line, Heading) else None)


def _table(rows: Sequence[Row]) -> Html:
    tallest = max(abs(row.size) for row in rows)
    first, second, *rest = rows[0].columns
    heads = tag("th", first), tag("th", second, colspan=2), *(tag("th", column) for column in rest)
    body = (
        tag(
            "tr",
            tag("th", row.cells[0], scope="row"),
            tag("td", tag("svg", tag("rect", width=f"{max(row.size, 0) / (tallest or 1):.1%}"), aria_hidden="true")),
            *(tag("td", cell) for cell in row.cells[1:]),
        )
        for row in rows
    )
    return tag("table", tag("thead", tag("tr", *heads)), tag("tbody", *body), class_="rb-bars")
