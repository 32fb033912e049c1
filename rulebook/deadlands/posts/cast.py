"""The blocs of one turn, found by name."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from rulebook.deadlands.posts.bloc import Bloc
from rulebook.deadlands.posts.reader import read_thread
from rulebook.engine import Table
from rulebook.engine.typed import squash, unknown


class Cast:
    """One bloc for each name. A later one replaces an earlier, as a player's replaces the Marshal's deal."""

    def __init__(self, blocs: Iterable[Bloc]) -> None:
        self.flags: list[str] = []
        latest: dict[object, Bloc] = {}
        for number, bloc in enumerate(blocs):
            key = squash(bloc.name) if bloc.name else number
            if (earlier := latest.get(key)) and (earlier.lines or earlier.card != bloc.card):
                self.flags.append(
                    f"{bloc.name} has two blocs ({earlier.heading}; {bloc.heading}). The later one counts."
                )
            latest[key] = bloc._replace(held=earlier.held) if earlier and bloc.held is None else bloc
        self.blocs = list(latest.values())
        self._whole = {key: place for place, key in enumerate(latest)}
        self._by_word: dict[str, set[int]] = defaultdict(set)
        for place, bloc in enumerate(self.blocs):
            for word in (bloc.name or "").split():
                self._by_word[squash(word)].add(place)

    @classmethod
    def read(cls, table: Table, thread: str) -> "Cast":
        return cls(reading.bloc(table) for reading in read_thread(thread)[0])

    def find(self, name: str) -> Bloc | None:
        """The bloc with this name, or the only one with this word in its name."""
        place = self._place(name)
        return None if place is None else self.blocs[place]

    def mentioned(self, words: str) -> Bloc | None:
        """Whom some words start by naming, as in `Doc Brown to shoot`."""
        parts = words.split()
        return next(filter(None, (self.find(" ".join(parts[:n])) for n in range(len(parts), 0, -1))), None)

    def named(self, name: str, about: str) -> Bloc:
        """Like `find`, but an unknown name is an error about that input."""
        return self.blocs[self._known(name, about)]

    def update(self, names: Iterable[str], about: str, **changes: Any) -> None:
        for place in [self._known(name, about) for name in names]:
            self.blocs[place] = self.blocs[place]._replace(**changes)

    def _place(self, name: str) -> int | None:
        places = self._by_word.get(squash(name), set())
        return self._whole.get(squash(name), min(places) if len(places) == 1 else None)

    def _known(self, name: str, about: str) -> int:
        if (place := self._place(name)) is None:
            raise unknown(name, [bloc.name for bloc in self.blocs if bloc.name], "the name of one bloc", about)
        return place
