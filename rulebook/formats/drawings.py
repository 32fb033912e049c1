"""Inline SVG. The style sheet gives it its colors, so it follows the theme."""

from collections.abc import Sequence
from math import ceil, cos, pi, sin

from rulebook.formats.html import Html, tag

WIDTH = 340


def bars(title: str, axis: str, labels: Sequence[str], series: Sequence[Sequence[float]], unit: str) -> Html:
    """A group of bars over each label."""
    left, top, floor = 36, 8, 148
    tallest = max(map(max, series)) or 1
    tick = next(n * 10.0**power for power in range(-1, 20) for n in (1, 2, 5) if tallest <= 5 * n * 10.0**power)
    ticks = ceil(tallest / tick)
    scale, slot = (floor - top) / (ticks * tick), (WIDTH - left) / len(series)
    shapes = [_text(axis, (left + WIDTH) / 2, floor + 30)]
    for n in range(ticks + 1):
        y = floor - n * tick * scale
        shapes += [_shape("line", x1=left, x2=WIDTH, y1=y, y2=y), _text(f"{n * tick:g}{unit}", left - 4, y + 4, "end")]
    for place, (label, values) in enumerate(zip(labels, series, strict=True)):
        start, width = left + place * slot, slot * 0.8 / len(values)
        shapes.append(_text(label, start + slot / 2, floor + 14))
        for n, height in enumerate(max(value, 0) * scale for value in values):
            x = start + slot * 0.1 + n * width
            shapes.append(_shape("rect", f"rb-series-{n}", x=x, y=floor - height, width=width, height=height))
    return tag("svg", *shapes, viewBox=f"0 0 {WIDTH} {floor + 34}", role="img", aria_label=title)


def rings(bands: Sequence[tuple[float, str]], people: Sequence[tuple[str, float]]) -> Html:
    """Half rings around a point, with people fanned out at their distances. Anyone beyond stands just outside."""
    middle, floor, radius = WIDTH / 2, 172, 145
    scale, shapes = radius / bands[-1][0], [_text("yards", middle - radius / 2, floor + 14)]
    for (reach, label), inner in zip(bands, [0, *(reach for reach, _ in bands)], strict=False):
        r = round(reach * scale, 1)
        shapes.insert(0, tag("path", d=f"M{middle - r:.1f} {floor}a{r} {r} 0 0 1 {2 * r} 0z"))
        within = (reach + inner) / 2 * scale  # Labels go along the ground when the air is needed for people.
        x, y = (middle - within, floor - 5) if people else (middle, floor - within + 5)
        shapes += [_text(label, x, y), _text(f"{reach:g}", middle + r, floor + 14)]
    for n, (name, distance) in enumerate(people):
        angle, r = pi * (0.8 - 0.7 * (n + 0.5) / len(people)), min(distance * scale, radius + 8)
        x, y = middle + r * cos(angle), floor - r * sin(angle)
        shapes += [_shape("circle", cx=x, cy=y, r=3.5), _text(name[:14], x, y - 6)]
    described = ", ".join(f"{label} out to {reach:g} yards" for reach, label in bands)
    return tag("svg", *shapes, viewBox=f"0 0 {WIDTH} {floor + 20}", role="img", aria_label=described, class_="rb-rings")


def _shape(name: str, css: str | None = None, **sizes: float) -> Html:
    return tag(name, class_=css, **{key: round(size, 1) for key, size in sizes.items()})


def _text(text: str, x: float, y: float, anchor: str = "middle") -> Html:
    return tag("text", text, x=round(x, 1), y=round(y, 1), text_anchor=anchor)
