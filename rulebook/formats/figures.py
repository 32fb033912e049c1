"""Tables and charts that a page's examples print. As text, each is a table that doctest can pin."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import ceil

from rulebook.formats.html import Html, tag
from rulebook.formats.post import spoken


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

    WIDTH, LEFT, TOP, BOTTOM = 340, 36, 8, 148

    def html(self) -> Html:
        keys = (tag("span", name, class_=f"rb-key rb-series-{n}") for n, name in enumerate(self.columns[1:]))
        return tag(
            "figure",
            tag("figcaption", self.title),
            tag("p", *keys),
            tag("svg", *self._drawing(), viewBox=f"0 0 {self.WIDTH} 182", role="img", aria_label=self.title),
            tag("details", tag("summary", "The numbers"), super().html()),
            class_="rb-chart",
        )

    def _drawing(self) -> Iterable[Html]:
        series = [[_number(value) for value in row[1:]] for row in self.values]
        chances = any(isinstance(value, Fraction) for value in self.values[0][1:])
        scale, unit = (100, "%") if chances else (1, "")
        tallest = max(map(max, series)) * scale or 1
        tick = next(n * 10**power for power in range(-1, 9) for n in (1, 2, 5) if tallest <= 5 * n * 10**power)
        ticks = ceil(tallest / tick)
        per_unit = (self.BOTTOM - self.TOP) / (ticks * tick)
        for n in range(ticks + 1):
            y = round(self.BOTTOM - n * tick * per_unit, 1)
            yield tag("line", x1=self.LEFT, x2=self.WIDTH, y1=y, y2=y)
            yield tag("text", f"{n * tick:g}{unit}", x=self.LEFT - 4, y=y + 3.5, text_anchor="end")
        slot = (self.WIDTH - self.LEFT) / len(series)
        for place, values in enumerate(series):
            start, width = self.LEFT + place * slot, slot * 0.8 / len(values)
            for n, value in enumerate(values):
                height = value * scale * per_unit
                box = {"x": start + slot * 0.1 + n * width, "y": self.BOTTOM - height, "width": width, "height": height}
                yield tag("rect", class_=f"rb-series-{n}", **{key: round(size, 1) for key, size in box.items()})
            yield _label(self.rows[place][0], start + slot / 2, self.BOTTOM + 14)
        yield _label(self.columns[0], (self.LEFT + self.WIDTH) / 2, self.BOTTOM + 30)


class Rings(Grid):
    """Rings around a point, innermost first. Each row starts with the ring's reach and its label."""

    RADIUS = 160

    def html(self) -> Html:
        step, size = self.RADIUS / len(self.rows), 2 * self.RADIUS + 20
        middle, floor, shapes = size / 2, self.RADIUS + 4, []
        for n, (reach, label, *_) in reversed(list(enumerate(self.rows, 1))):
            radius = round(n * step, 1)
            half_disc = f"M{middle - radius} {floor}a{radius} {radius} 0 0 1 {2 * radius} 0z"
            shapes += [tag("path", d=half_disc), _label(label, middle, floor - radius + step / 2 + 6)]
            shapes.append(_label(reach, middle + radius, floor + 14))
        shapes.append(_label(self.columns[0], middle - self.RADIUS / 2, floor + 14))
        drawing = tag("svg", *shapes, viewBox=f"0 0 {size} {floor + 20}", role="img", aria_label=self.title)
        return tag("figure", drawing, super().html(), class_="rb-chart rb-rings")


def _label(text: str, x: float, y: float) -> Html:
    return tag("text", text, x=round(x, 1), y=round(y, 1), text_anchor="middle")


def _number(value: object) -> float:
    return float(value) if isinstance(value, int | float | Fraction) else 0.0


def _cell(value: object) -> str:
    return f"{value:.2f}".replace("-", "−") if isinstance(value, float) else spoken(value)


def signed(number: int | None) -> str:
    """A modifier with its sign: +2, 0 or −4."""
    return f"+{number}" if number and number > 0 else spoken(number)


def runs(rows: Iterable[Sequence[object]]) -> list[tuple[object, ...]]:
    """Merge neighboring rows that differ only in their first cell, as `4–7`."""
    merged: list[tuple[object, object, tuple[object, ...]]] = []
    for head, *cells in rows:
        first = merged.pop()[0] if merged and merged[-1][2] == tuple(cells) else head
        merged.append((first, head, tuple(cells)))
    return [(first if first == last else f"{spoken(first)}–{spoken(last)}", *cells) for first, last, cells in merged]
