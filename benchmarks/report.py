"""Timing and printing that the benchmarks share."""

from collections.abc import Callable, Iterable, Sequence
from statistics import median
from time import perf_counter


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def in_turns(runs: int, *works: Callable[[], object]) -> list[float]:
    """Each one's median time. Taking turns spreads the machine's moods over them all."""
    return [median(times) for times in zip(*([seconds(work) for work in works] for _ in range(runs)), strict=True)]


def table(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print Markdown. Floats are seconds."""
    for row in [columns, ["---"] * len(columns), *rows]:
        print("|", " | ".join(f"{cell * 1000:,.0f} ms" if isinstance(cell, float) else str(cell) for cell in row), "|")
    print(flush=True)
