"""An answer as HTML, with the result first. The built pages and the calculators share it."""

from collections.abc import Iterable, Mapping

from rulebook.engine.working import Beside, Draft, Heading, Rings, percent
from rulebook.formats.drawings import rings
from rulebook.formats.html import Html, tag
from rulebook.formats.markup import MARKUPS
from rulebook.formats.post import Bar, Post


def card(post: Post, python: str) -> Html:
    """A post with its copy buttons."""
    copies = {markup.label: post.render(markup) for markup in MARKUPS.values()} | {"Python": python}
    return tag(
        "div",
        tag("p", post.title, class_="rb-title"),
        tag("p", post.verdict, class_="rb-verdict"),
        tag("ul", *map(_line, post.lines), class_="rb-steps") if post.lines else "",
        _bars(post.bars) if post.bars else "",
        _draft(post.draft) if post.draft else "",
        *(tag("p", note, class_="rb-note") for note in post.notes),
        copy_buttons(copies),
        class_="rb-card",
    )


def copy_buttons(copies: Mapping[str, str]) -> Html:
    buttons = (
        tag("button", label, type="button", data_copy=text, aria_label=f"Copy as {label}")
        for label, text in copies.items()
    )
    return tag("div", tag("span", "Copy as"), *buttons, class_="rb-copy")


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


def _bars(bars: Iterable[Bar]) -> Html:
    bars = list(bars)
    tallest, running = max(bar.chance for bar in bars), bars[0].or_more is not None
    rows = (
        tag(
            "tr",
            tag("th", bar.label, scope="row"),
            tag("td", tag("svg", tag("rect", width=f"{float(bar.chance / tallest):.1%}"), aria_hidden="true")),
            *(tag("td", percent(chance)) for chance in (bar.chance, bar.or_more) if chance is not None),
        )
        for bar in bars
    )
    heads = [tag("th", "Value"), tag("th", "Chance", colspan=2), tag("th", "Or more") if running else ""]
    return tag("table", tag("thead", tag("tr", *heads)), tag("tbody", *rows), class_="rb-bars")
