"""How a game describes itself."""

from collections.abc import Mapping
from typing import NamedTuple


class Topic(NamedTuple):
    """A folder of pages. It is published when any of its rule `sets` is."""

    title: str
    sets: tuple[str, ...]


class Game(NamedTuple):
    """A game's short title, its rule sets' names by key, and its topics by folder, in reading order."""

    title: str
    sets: Mapping[str, str]
    topics: Mapping[str, Topic]
