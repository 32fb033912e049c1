"""An answer laid out for reading, before it is put in any markup."""

from collections.abc import Mapping, Sequence
from enum import Enum
from fractions import Fraction
from itertools import groupby
from typing import Any, NamedTuple

from rulebook.engine.distribution import AtLeast, Odds
from rulebook.engine.working import Draft, Heading, fill
from rulebook.formats.markup import Markup

MOST_BARS = 40
FAINT = Fraction(1, 1000)


class Bar(NamedTuple):
    """A value or a run of values, its chance and, for numbers, the chance of it or more."""

    label: str
    chance: Fraction
    or_more: Fraction | None = None

    def __str__(self) -> str:
        exactly = f" ({self.chance})" if 1 < self.chance.denominator < 10**6 else ""
        or_more = "" if self.or_more is None else fill(", this or more {}", self.or_more)
        return fill("{}: {}{}{}", self.label, self.chance, exactly, or_more)


class Post(NamedTuple):
    title: str
    lines: Sequence[str]
    verdict: str
    notes: Sequence[str]
    bars: Sequence[Bar] = ()
    draft: Draft | None = None

    @property
    def remarks(self) -> Sequence[str]:
        """What the writer of a draft should see, though it is not part of the post."""
        return [*self.lines, *self.notes] if self.draft else ()

    def render(self, markup: Markup) -> str:
        if self.draft:
            first, *rest = self.draft.lines
        else:
            first = self.title
            rest = [*self.lines, *map(str, self.bars), Heading(f"Result: {self.verdict}"), *self.notes]
        text = markup.line_end.join(
            markup.bold.format(markup.escape(line)) if isinstance(line, Heading) else markup.escape(line)
            for line in [Heading(first), *rest]
        )
        return markup.colored.format(color=self.draft.color, text=text) if self.draft and self.draft.color else text


def spoken(value: object, choices: Mapping[str, str] | None = None) -> str:
    """A value as a player would say it. `choices` has the words for those that are names in the code."""
    if choices and str(value) in choices:
        return choices[str(value)]
    if value is None or isinstance(value, bool):
        return {None: "none", True: "yes", False: "no"}[value]
    if isinstance(value, Enum) and "__str__" not in vars(type(value)):
        return value.name.replace("_", " ").lower()
    if type(value) in (tuple, list):
        return ", ".join(spoken(item, choices) for item in value) or "none"  # type: ignore[attr-defined]
    return fill("{}", value)


def odds_post(title: str, given: str, field: str, odds: Odds, notes: list[str], choices: Mapping[str, str]) -> Post:
    chances, name = odds.chances, field.replace("_", " ")
    labeled = any(name != words for name, words in choices.items())
    if not labeled and all(isinstance(value, int) and not isinstance(value, bool | Enum) for value in chances):
        bars = _number_bars(chances)
        verdict = f"{name}: {average(odds)}"
    else:
        bars = [Bar(spoken(value, choices), chance) for value, chance in chances.items()]
        likeliest = max(bars, key=lambda bar: bar.chance)
        verdict = fill("{}: most likely {}, at {}", name, likeliest.label, likeliest.chance)
        if all(isinstance(value, bool) for value in chances):
            verdict = fill("{}: {}", name, odds.chance(True))
    if not odds.exact:
        notes = [*notes, "Something endless was cut short, so these may be off by under one in a trillion."]
    return Post(f"{title}: odds of {name}", [f"With {given}"] if given else [], verdict, notes, bars)


def average(odds: Odds) -> str:
    """What was cut from an endless loop is faint, but it may be so large that there is no average."""
    faint = (abs(value) * chance for value, chance in odds.chances.items() if chance < 1e-12)
    if not odds.exact and sum(faint) > 0.005:
        return "no steady average"
    return fill("{:.2f} on average", round(float(odds.mean()), 2) + 0)  # Adding 0 turns −0.0 into 0.0.


def _number_bars(chances: dict[Any, Fraction]) -> list[Bar]:
    """One bar a value. A long list loses each faint end to one bar, and is then grouped in even runs."""
    rows, left, long = [], Fraction(1), len(chances) > MOST_BARS // 2
    for value, chance in chances.items():
        if long and left < FAINT:
            rows.append((AtLeast(value), left, left))
            break
        rows.append((value, chance, left))
        left -= chance
    low = [row for row in rows if long and 1 - row[2] + row[1] < FAINT]
    bars = [Bar(fill("{} or less", low[-1][0]), 1 - rows[len(low)][2], Fraction(1))] if len(low) > 1 else []
    rows = rows[len(low) * len(bars) :]
    width = (rows[-1][0] - rows[0][0]) // (MOST_BARS // 2) + 1 if len(rows) > MOST_BARS else 1
    for _, group in groupby(rows, lambda row: row[0] // width):
        values, shares, or_more = zip(*group, strict=True)
        first, last = values[0], values[-1]
        label = (
            AtLeast(first) if isinstance(last, AtLeast) else first if first == last else fill("{} to {}", first, last)
        )
        bars.append(Bar(spoken(label), sum(shares, Fraction()), or_more[0]))
    return bars
