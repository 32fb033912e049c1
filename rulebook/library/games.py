"""Games: folders of rules, each described by its `game.toml`."""

import os
import re
import tomllib
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from rulebook.engine.errors import RulebookError, place
from rulebook.engine.typed import choose, quote
from rulebook.library.files import read_text
from rulebook.library.shelf import GAME_FILE, Shelf

HOUSE = "house"
# A game's key is a command, and the first part of an address.
_TAKEN = (HOUSE, "list", "init", "check", "help", "assets", "search", "manual", "reference", "rulings", "notices")
# What each setting holds. A list or a table holds any number of its one item.
_SETTINGS: dict[str, Any] = {
    "title": str,
    "order": int,
    "color": str,
    "notice": str,
    "odds": [str],
    "sets": {"": str},
    "topics": {"": {"title": str, "sets": [str]}},
    "glossary": {"": str},
    "slang": {"": [str]},
}
_TYPES = {
    str: "text in quotes",
    int: "a whole number",
    list: "a list in brackets",
    dict: 'keys in braces, as in { title = "…" }',
}


class Topic(NamedTuple):
    """A folder of pages. It is published when any of its rule `sets` is."""

    title: str
    sets: tuple[str, ...]


class Game(NamedTuple):
    """A game. After `own`, which is true of a table's own, its attributes are the settings of its file."""

    key: str
    shelf: Shelf
    own: bool
    title: str
    order: int = 100
    color: str = ""
    notice: str = ""
    odds: Sequence[str] = ()
    sets: Mapping[str, str] = {}
    topics: Mapping[str, Topic] = {}
    glossary: Mapping[str, str] = {}
    slang: Mapping[str, Sequence[str]] = {}

    def words_for(self, field: str) -> str:
        """A result's field as players say it. An abbreviation in the glossary keeps its capitals."""
        return " ".join(word.upper() if word.upper() in self.glossary else word for word in field.split("_"))


def find_games(packaged: Shelf, own: Shelf | None) -> dict[str, Game]:
    """The packaged games, then a table's own, and last its rules that belong to no game."""
    games: dict[str, Game] = {}
    for shelf in filter(None, [packaged, own]):
        for game in sorted(_games_in(shelf, shelf is own), key=lambda game: (game.order, game.key)):
            if game.key in games or game.key in _TAKEN or not game.key:
                raise RulebookError(f"the name {quote(game.key)} is taken. Rename its folder.", _file(game.shelf))
            games[game.key] = game
    if own:
        games[HOUSE] = _game(HOUSE, own, own=True, title="Our table")
    return games


def slug(name: str) -> str:
    """A file's or folder's name as addresses and commands spell it."""
    return re.sub(r"[^\w/]+|_", "-", name.lower())


def _games_in(shelf: Shelf, own: bool) -> Iterator[Game]:
    return (_game(slug(name).strip("-"), inner, own=own) for name, inner in shelf.games())


def _game(key: str, shelf: Shelf, own: bool, **usual: str) -> Game:
    path = f"{shelf.folder}/{GAME_FILE}"
    text = read_text(path) if os.path.exists(path) else ""  # noqa: PTH110
    try:
        settings = usual | _checked(tomllib.loads(text), _SETTINGS, "")
        if not settings.get("title", "").strip():
            raise RulebookError('it needs a title, as in title = "Pulp Heroes".')
        if not re.fullmatch("#[0-9a-fA-F]{6}", settings.get("color", "#000000")):
            raise RulebookError('give six hex digits, as in "#1d6a70".', "color")
        sets, topics = settings.get("sets", {}), settings.get("topics", {})
        folders = next(os.walk(shelf.folder), ("", [], []))[1]
        settings["topics"] = {
            choose(folder, folders, "a folder of this game", "topics"): _topic(folder, sets, **said)
            for folder, said in topics.items()
        }
    except (tomllib.TOMLDecodeError, RulebookError) as error:
        raise RulebookError(str(error), _file(shelf)) from None
    return Game(key, shelf, own, **settings)


def _topic(folder: str, known: Mapping[str, str], title: str = "", sets: Sequence[str] = ()) -> Topic:
    named = [choose(key, known, "one of this game's sets", f"topics.{folder}") for key in sets]
    return Topic(title or re.sub("[_-]", " ", folder).capitalize(), tuple(named or known))


def _checked(value: Any, shape: Any, name: str) -> Any:
    """A setting that has the right shape, with its keys in their proper spelling."""
    kind: Any = shape if isinstance(shape, type) else type(shape)
    if type(value) is not kind:
        raise RulebookError(f"{quote(value)} will not do. Give {_TYPES[kind]}.", name)
    if kind is list:
        return [_checked(item, shape[0], name) for item in value]
    if kind is not dict:
        return value
    named = {key if "" in shape else choose(key, shape, "a setting", name): item for key, item in value.items()}
    return {
        key: _checked(item, shape.get(key) or shape[""], f"{name}.{key}".lstrip(".")) for key, item in named.items()
    }


def _file(shelf: Shelf) -> str:
    return place(f"{shelf.folder}/{GAME_FILE}")
