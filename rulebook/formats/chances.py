"""Odds laid out for reading: one field's, or several side by side."""

from collections.abc import Mapping, Sequence
from enum import Enum
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from rulebook.engine.distribution import AtLeast, Odds
from rulebook.engine.working import Row, fill
from rulebook.formats.speech import spoken

MOST_BARS, MOST_COLUMNS = 40, 3
FAINT = Fraction(1, 1000)


class Shown(NamedTuple):
    """The rows of a table with bars, and what they come to."""

    rows: Sequence[Row]
    verdict: str


def one_field(name: str, odds: Odds, choices: Mapping[str, str]) -> Shown:
    chances = odds.chances
    if _are_counts(list(chances), choices):
        return Shown([_bar(*run) for run in _runs(chances)], f"{name}: {_average(odds)}")
    rows = [_bar(spoken(value, choices), chance) for value, chance in chances.items()]
    if _are_yes_or_no(list(chances)):
        return Shown(rows, fill("{}: {}", name, odds.chance(True)))
    likeliest = max(chances, key=chances.__getitem__)
    return Shown(rows, fill("{}: most likely {}, at {}", name, spoken(likeliest, choices), chances[likeliest]))


def side_by_side(name: str, varied: str, each: Sequence[tuple[str, Odds]], choices: Mapping[str, str]) -> Shown:
    """A row for each value of the varied input. The first figure has the bar, and the verdict gives its ends."""
    pooled: dict[Any, Fraction] = {}
    for _, odds in each:
        pooled |= {value: pooled.get(value, 0) + chance for value, chance in odds.chances.items()}
    figures: dict[str, list[Any]] = {}
    if _are_yes_or_no(list(pooled)):
        figures["Chance"] = [odds.chance(True) for _, odds in each]
    elif _are_counts(list(pooled), choices):
        figures["Average"] = [float(odds.mean()) for _, odds in each]
        figures |= {fill("{}+", least): [_at_least(odds, least) for _, odds in each] for least in _steps(pooled)}
    else:
        common = sorted(pooled, key=pooled.__getitem__, reverse=True)[: MOST_COLUMNS + 1]
        shown = [value for value in pooled if value in common]
        figures = {spoken(value, choices).capitalize(): [odds.chance(value) for _, odds in each] for value in shown}
    first, sizes = next(iter(figures.items()))
    # A number, or a yes or no, means little apart from its column's heading.
    said = [label if label[:1].isalpha() and label not in ("yes", "no") else f"{varied} {label}" for label, _ in each]
    rows = [
        Row.of([varied, *figures], [label, *cells], cells[0], start=start)
        for (label, _), start, *cells in zip(each, said, *figures.values(), strict=True)
    ]
    most, least = (said[sizes.index(pick(sizes))] for pick in (max, min))
    ends = f"highest with {most}, lowest with {least}" if max(sizes) > min(sizes) else "the same for all"
    return Shown(rows, f"{name}, {first.lower()}: {ends}")


def _are_counts(values: list[Any], choices: Mapping[str, str]) -> bool:
    labeled = any(name != words for name, words in choices.items())
    return not labeled and all(isinstance(value, int) and not isinstance(value, bool | Enum) for value in values)


def _are_yes_or_no(values: list[Any]) -> bool:
    return all(isinstance(value, bool) for value in values)


def _at_least(odds: Odds, least: int) -> Fraction:
    return 1 - Fraction(odds.distribution.below(least), odds.distribution.total)


def _steps(pooled: dict[int, Fraction]) -> list[int]:
    """Where to give "at least" figures: at any more than the least, and then spread over what is not faint."""
    values = [int(value) for value in sorted(pooled)[1:] if pooled[value] >= 5 * FAINT] or sorted(pooled)[1:2]
    bucket = min((value for value in pooled if isinstance(value, AtLeast)), default=None)
    values = [value for value in values if bucket is None or value <= bucket]  # Past a bucket, nothing is known.
    return values[:: -(-len(values) // MOST_COLUMNS) or 1]


def _average(odds: Odds) -> str:
    """What was cut from an endless loop is faint, but it may be so large that there is no average."""
    faint = (abs(value) * chance for value, chance in odds.chances.items() if chance < 1e-12)
    if not odds.exact and sum(faint) > 0.005:
        return "no steady average"
    return fill("{:.2f} on average", round(float(odds.mean()), 2) + 0)  # Adding 0 turns −0.0 into 0.0.


def _bar(label: str, chance: Fraction, or_more: Fraction | None = None) -> Row:
    exactly = f" ({chance})" if 1 < chance.denominator < 10**6 else ""
    if or_more is None:
        return Row.of(["Value", "Chance"], [label, chance], chance, text=fill("{}: {}{}", label, chance, exactly))
    text = fill("{}: {}{}, this or more {}", label, chance, exactly, or_more)
    return Row.of(["Value", "Chance", "At least"], [label, chance, or_more], chance, text=text)


def _runs(chances: dict[Any, Fraction]) -> list[tuple[str, Fraction, Fraction]]:
    """Each value, its chance, and that of it or more. A long list loses each faint end to one run, and is grouped."""
    rows, left, long = [], Fraction(1), len(chances) > MOST_BARS // 2
    for value, chance in chances.items():
        if long and left < FAINT:
            rows.append((AtLeast(value), left, left))
            break
        rows.append((value, chance, left))
        left -= chance
    low = [row for row in rows if long and 1 - row[2] + row[1] < FAINT]
    runs = [(fill("{} or less", low[-1][0]), 1 - rows[len(low)][2], Fraction(1))] if len(low) > 1 else []
    rows = rows[len(low) * len(runs) :]
    width = (rows[-1][0] - rows[0][0]) // (MOST_BARS // 2) + 1 if len(rows) > MOST_BARS else 1
    for _, group in groupby(rows, lambda row: row[0] // width):
        (first, *more), shares, or_more = zip(*group, strict=True)
        last = more[-1] if more else first
        label = AtLeast(first) if isinstance(last, AtLeast) else fill("{} to {}", first, last) if more else first
        runs.append((spoken(label), sum(shares, Fraction()), or_more[0]))
    return runs
