"""How the time to order a turn grows with the thread."""

from functools import partial

from benchmarks.report import in_turns, table
from rulebook import ask
from rulebook.deadlands.cards import DECK
from rulebook.deadlands.posts.thread import LONGEST_THREAD


def _blocs(count: int) -> str:
    return "\n\n".join(
        f"Dust blows down the street, as it has for {n} days.\n\n[color=orange]Fighter{n}\n"
        f"{DECK[n % len(DECK)].name} 2 Actions (1 Held Card)\nMoving\nAction 1: Draw\nAction 2: Fire[/color]"
        for n in range(count)
    )


def main() -> None:
    threads = {f"{count:,} blocs": _blocs(count) for count in (20, 200, 2000)}
    for piece in ("King Club 4 Actions 1) ", "[quote]\n\n", "[b "):
        threads[f"{piece!r} up to the limit"] = piece * (LONGEST_THREAD // len(piece))
    times = in_turns(3, *(partial(ask, "deadlands/turn-order", {"text": text}) for text in threads.values()))
    table(["Thread", "Time"], zip(threads, times, strict=True))
