"""An answer as HTML, with the result first. The built pages and the calculators share it."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from rulebook.engine.working import Beside, Draft, Heading, Rings, Row
from rulebook.formats.drawings import rings
from rulebook.formats.html import Html, join, tag
from rulebook.formats.markup import MARKUPS
from rulebook.formats.post import Post

LONGEST_LABEL = 12  # That fits on a phone beside a bar and two figures.
_FORMATS = [*(markup.label for markup in MARKUPS.values()), "Python"]


def card(post: Post, python: str, calculator: str = "") -> Html:
    """A post with its copy buttons, and any link that opens it in a calculator."""
    full, short = (_copies(one) | {"Python": python} for one in (post, post.short()))
    return tag(
        "div",
        tag("p", post.title, class_="rb-title"),
        tag("p", post.verdict, class_="rb-verdict"),
        working(post.lines),
        _draft(post.draft) if post.draft else "",
        *(tag("p", note, class_="rb-note") for note in post.notes),
        tag("a", "Open in the calculator", href=calculator, class_="rb-open") if calculator else "",
        copy_buttons(full, short),
        class_="rb-card",
    )


def working(lines: Iterable[str]) -> Html:
    return join(
        _table(list(some)) if are_rows else tag("ul", *map(_line, some), class_="rb-steps")  # type: ignore[arg-type]
        for are_rows, some in groupby(lines, lambda line: isinstance(line, Row))
    )


def copy_buttons(full: Mapping[str, str], short: Mapping[str, str]) -> Html:
    """A button for each copy, and a box that switches them to `short`. Parts may be there at one length only."""
    buttons = (
        tag(
            "button",
            label,
            type="button",
            data_copy=text,
            data_short=short.get(label, text) != text and short[label],
            class_="rb-full" if label not in short else label not in full and "rb-short",
            aria_label=f"Copy as {label}",
        )
        for label, text in sorted({**short, **full}.items(), key=lambda copy: _FORMATS.index(copy[0].split()[0]))
    )
    switch = tag("label", tag("input", type="checkbox", autocomplete="off"), "Short") if short != full else ""
    return tag("div", tag("span", "Copy as"), switch, *buttons, class_="rb-copy")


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
    """Long labels, or many figures, do not fit across a phone. Each label then gets a line above its bar."""
    first, *figures = rows[0].columns
    stacked = len(figures) > 2 or any(len(row.cells[0]) > LONGEST_LABEL for row in rows)
    low, high = min(0, *(row.size for row in rows)), max(0, *(row.size for row in rows))

    def group(row: Row) -> Html:
        start, width = (f"{size / (high - low or 1):.1%}" for size in (min(row.size, 0) - low, abs(row.size)))
        bar = tag("td", tag("svg", tag("rect", x=start, width=width), aria_hidden="true"), class_="rb-bar")
        cells = join([bar, *(tag("td", cell) for cell in row.cells[1:])])
        if stacked:
            label = tag("th", row.cells[0], scope="rowgroup", colspan=len(row.cells))
            return tag("tbody", tag("tr", label), tag("tr", cells))
        return tag("tr", tag("th", row.cells[0], scope="row"), cells)

    heads = tag("tr", tag("th", first), "" if stacked else tag("td"), *(tag("th", figure) for figure in figures))
    body = join(map(group, rows)) if stacked else tag("tbody", *map(group, rows))
    return tag("table", tag("thead", heads), body, class_="rb-bars rb-stacked" if stacked else "rb-bars")
