"""Exact odds against Icepool, each in a new process."""

import json
import os
import subprocess
import sys
from statistics import geometric_mean, median
from typing import Any

from benchmarks.report import table

TOPICS = ("trait_rolls", "actions", "melee", "bursts", "grenades")
RUNS = 7
_TIMED = """
from time import perf_counter
start = perf_counter()
from benchmarks import {module} as engine
imported = perf_counter()
answers = engine.{topic}()
done = perf_counter()
import json
print(json.dumps([done - imported, done - start, answers]))
"""


def _run(module: str, topic: str, memoize: str = "") -> Any:
    command = [sys.executable, "-c", _TIMED.format(module=module, topic=topic)]
    return json.loads(subprocess.check_output(command, env={**os.environ, "MEMOIZE": memoize}))


def main() -> None:
    rows, ratios = [], []
    for topic in TOPICS:
        runs = [
            [_run("odds_ours", topic), _run("odds_icepool", topic), _run("odds_icepool", topic, "yes")]
            for _ in range(RUNS)
        ]
        answers = runs[0][0][2]
        if any(run[2] != answers for sides in runs for run in sides):
            sys.exit(f"The answers differ for {topic}.")
        (ours, theirs, memoized), (ours_whole, theirs_whole, _) = (
            [median(run[clock] for run in side) for side in zip(*runs, strict=True)] for clock in (0, 1)
        )
        ratios.append((theirs / ours, memoized / ours, theirs_whole / ours_whole))
        rows.append(
            [f"{topic.replace('_', ' ')} ({len(answers)})", ours, theirs, *(f"{ratio:.1f}×" for ratio in ratios[-1])]
        )
    rows.append(["geometric mean", "", "", *(f"{geometric_mean(column):.1f}×" for column in zip(*ratios, strict=True))])
    table(["Exact odds (questions)", "Rulebook", "Icepool", "Faster by", "Icepool memoized", "Counting imports"], rows)
