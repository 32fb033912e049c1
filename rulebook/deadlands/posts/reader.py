"""Sorts a thread's lines into blocs. A line is a title, some fields, some actions, or none of these."""

import re
from itertools import pairwise

from rulebook.deadlands.posts.actions import Action, split_actions
from rulebook.deadlands.posts.fields import Fields, fields_in
from rulebook.deadlands.posts.names import after_title, is_set_apart, name_alone, name_and_rest, name_before
from rulebook.deadlands.posts.reading import Reading
from rulebook.deadlands.posts.thread import Line, lines_of

_BULLET = re.compile(r"[-–—+•] ?(?=\D|[0-9]\S* \w)")
_LABEL = re.compile(r"(?:card|initiative|actions|held|movement) ?:", re.IGNORECASE)
_REMINISCING = re.compile(r"\b(?:(?:last|previous|next) (?:turn|round|time)|had|if|wish)\b", re.IGNORECASE)
_ASIDE = re.compile(r"\W*(?:edit|ooc|eta|ps|note)\b", re.IGNORECASE)
_DICE_LOG = re.compile(r"\brolled\b|\b[0-9]{0,2}d[0-9]+\b", re.IGNORECASE)
# A bloc has one of each of these, so a second starts another bloc.
_ITS_OWN = {"name", "card", "actions"}


def read_thread(thread: str) -> tuple[list[Reading], list[Line]]:
    """The blocs in a thread, and its other lines."""
    reader = _Reader()
    lines = [line for line in lines_of(thread) if line.text or not line.typed]
    for line, following in pairwise([*lines, Line("", "", False)]):
        reader.read(line, following.text)
    blocs = [reading for reading in reader.readings if reading.is_bloc]
    taken = {id(line) for reading in blocs for line, _ in reading.shown}
    return blocs, [line for line in lines if line.text and id(line) not in taken]


class _Reader:
    def __init__(self) -> None:
        self.readings: list[Reading] = []
        self.open: Reading | None = None
        self.loose: list[Line] = []  # The first and last of the latest lines that meant nothing. One may be a name.
        self.after_blank = False

    def read(self, line: Line, following: str) -> None:
        if line.quoted:
            self.open, self.loose = None, []
        elif line.text and self._understand(line, following):
            self.loose = []
        elif line.text:
            self._set_aside(line)
        self.after_blank = not line.text

    def _understand(self, line: Line, following: str) -> bool:
        if self._dealt(line):
            return True
        bullet = _BULLET.match(line.text)
        text = line.text[bullet.end() :] if bullet else line.text
        title = after_title(text)
        head, actions = split_actions(text if title is None else title)
        found, ahead = fields_in(head), fields_in(split_actions(following)[0]).values.keys()
        # When the card is on the next line, all of a title is the name, even "Jack Diamond".
        if title is not None and ("card" in ahead or not found.values.keys() & _ITS_OWN):
            if not (title and self._in_header and "name" not in self.readings[-1].values):
                self._start()
            self.readings[-1].state(line, {"name": title} if title else {})
            return True
        if title is not None:
            self.open = None
        if title is not None or self._states_fields(head, found, ahead & _ITS_OWN, bool(bullet)):
            self._state(line, found)
        elif not self.open or not (bullet or (actions and not head)):
            return False
        elif head:
            actions = [Action(text)]
        self.readings[-1].act(line, actions)
        return True

    def _dealt(self, line: Line) -> bool:
        """Read a line as a deal posts it, where a name may be anything: `Running Wolf: KC, 2 actions`."""
        name, rest = name_and_rest(line.text)
        if name is None or after_title(line.text) is not None or split_actions(line.text)[1]:
            return False
        values, lead, stray = fields_in(rest)
        if lead or stray or not {"card", "actions"} <= values.keys():
            return False
        self._start()
        self.readings[-1].state(line, values | {"name": name})
        return True

    @property
    def _in_header(self) -> bool:
        """Whether the last line was part of a bloc that has yet to list its actions."""
        return self.open is not None and not self.open.listed and not self.after_blank

    def _states_fields(self, text: str, found: Fields, ahead: set[str], bullet: bool) -> bool:
        """Story mentions cards and running too. The less that a line states, the less else it may hold."""
        keys, bare = found.values.keys(), not found.lead.strip(" ([")
        if _REMINISCING.search(found.lead) or (_DICE_LOG.search(text) and "actions" not in keys):
            return False
        if text.endswith("?") and found.lead:
            return False
        if _LABEL.match(text) or ("card" in keys and ahead == {"actions"}):
            return True
        if len(keys & {"card", "actions", "held"}) > 1:
            suited = "card" in keys and not found.values["card"].lacks_suit and "actions" in keys
            return suited or bare or bool(name_before(found.lead)) or found.stray + len(found.lead.split()) <= 5
        if not keys or (bullet and self.open and self.open.listed):
            return False
        if self._in_header and not bullet:
            return bare or not found.stray
        named = not bullet and keys & {"card", "actions", "surprised"} and name_before(found.lead)
        return bool(bare or named) and not found.stray

    def _state(self, line: Line, found: Fields) -> None:
        named_above = (self._in_header and "card" not in self.readings[-1].values) or (
            not self.after_blank and any(name_alone(above.text) for above in self.loose[-1:])
        )
        name = name_before(found.lead) if is_set_apart(found.lead) or not named_above else None
        values = found.values | ({"name": name} if name else {})
        if self._in_header and "card" in self.readings[-1].values and not values.keys() & {"name", "actions"}:
            values.pop("card", None)  # A card that is mentioned in passing, such as the one being held.
        own = values.keys() & _ITS_OWN
        if self.open is None or own & self.open.values.keys() or (own and self.open.listed):
            self._start()
        reading = self.readings[-1]
        if "name" not in values and not reading.values:
            self._adopt_name(reading)
        if values:
            reading.state(line, values)
        else:
            reading.keep(line)

    def _adopt_name(self, reading: Reading) -> None:
        for line in reversed(self.loose):
            if name := name_alone(line.text):
                for earlier in self.readings[-2:]:
                    earlier.give_up(line)
                return reading.state(line, {"name": name})
        return None

    def _set_aside(self, line: Line) -> None:
        """A line that touches a bloc stays with it, as not understood. After a blank line, the bloc is over."""
        if self.open and (not self.after_blank or _ASIDE.match(line.text)) and not _DICE_LOG.search(line.text):
            self.open.keep(line)
        else:
            self.open = None
        self.loose = [line] if self.after_blank else [*self.loose[:1], line]

    def _start(self) -> None:
        self.open = Reading()
        self.readings.append(self.open)
