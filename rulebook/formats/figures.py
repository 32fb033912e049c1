"""Tables and charts that a page's examples print. As text, each is a table that doctest can pin."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from itertools import groupby

from rulebook.formats.drawings import bars, rings
from rulebook.formats.html import Html, tag
from rulebook.formats.speech import spoken


class Grid:
    """A table. Fractions show as percentages, and floats to two decimals.

    Args:
        title: Its caption.
        columns: The column headings.
        rows: The cells. Each row's first is its heading.
        screen: Also print it on the GM screen.
    """

    def __init__(
        self, title: str, columns: Iterable[object], rows: Iterable[Iterable[object]], *, screen: bool = False
    ) -> None:
        self.title, self.screen = title, screen
        self.values = [list(row) for row in rows]
        self.columns = list(map(_cell, columns))
        self.rows = [list(map(_cell, row)) for row in self.values]

    def __str__(self) -> str:
        lines = [self.columns, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join([self.title, *("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)])

    def markdown(self) -> str:
        lines = [self.columns, ["---"] * len(self.columns), *self.rows]
        rows = ("| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in lines)
        return "\n".join([f"**{self.title}**", "", *rows])

    def html(self) -> Html:
        heads = tag("tr", *(tag("th", head, scope="col") if head else tag("td") for head in self.columns))
        rows = (tag("tr", tag("th", head, scope="row"), *(tag("td", c) for c in cells)) for head, *cells in self.rows)
        table = tag("table", tag("caption", self.title), tag("thead", heads), tag("tbody", *rows), class_="rb-grid")
        return tag("div", table, class_="rb-scroll", tabindex=0, role="group", aria_label=self.title)


class Chart(Grid):
    """A bar chart, with a group of bars for each row and its numbers folded beneath. Made like a `Grid`."""

    def html(self) -> Html:
        chances = any(isinstance(value, Fraction) for value in self.values[0][1:])
        series = [[_number(value) * (100 if chances else 1) for value in row[1:]] for row in self.values]
        keys = (tag("span", name, class_=f"rb-key rb-series-{n}") for n, name in enumerate(self.columns[1:]))
        return tag(
            "figure",
            tag("figcaption", self.title),
            tag("p", *keys),
            bars(self.title, self.columns[0], [row[0] for row in self.rows], series, unit="%" * chances),
            tag("details", tag("summary", "The numbers"), super().html()),
            class_="rb-chart",
        )


class Target(Grid):
    """Rings around a point, innermost first. Each row starts with the ring's reach in yards and its label."""

    def html(self) -> Html:
        drawing = rings([(_number(row[0]), cells[1]) for row, cells in zip(self.values, self.rows, strict=True)], [])
        return tag("figure", drawing, super().html(), class_="rb-chart")


def _number(value: object) -> float:
    return float(value) if isinstance(value, int | float | Fraction) else 0.0


def _cell(value: object) -> str:
    return f"{value:.2f}".replace("-", "−") if isinstance(value, float) else spoken(value)


def signed(number: int | None) -> str:
    """A modifier with its sign: +2, 0 or −4."""
    return f"+{number}" if number and number > 0 else spoken(number)


def runs(rows: Iterable[Sequence[object]], *, open_ended: bool = False) -> list[tuple[object, ...]]:
    """Merge neighboring rows that differ only in their first cell, as `4–7`. An open-ended last row is `8+`."""
    merged = []
    for cells, group in groupby(rows, lambda row: tuple(row[1:])):
        heads = [spoken(row[0]) for row in group]
        merged.append([heads[0] if len(heads) == 1 else f"{heads[0]}–{heads[-1]}", *cells])
    if open_ended:
        merged[-1][0] = f"{heads[0]}+"
    return list(map(tuple, merged))
