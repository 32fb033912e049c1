"""Reads the .Tac Blocs in a thread, line by line."""

import re
from dataclasses import dataclass, field
from typing import Any

from rulebook.deadlands.basics.trait_rolls import FAIR, TraitRoll
from rulebook.deadlands.posts.bloc import Bloc, faults
from rulebook.deadlands.posts.fields import NUMBERS, Fields, fields_in
from rulebook.deadlands.posts.thread import Line, lines_of
from rulebook.deadlands.turns.initiative import actions_for
from rulebook.deadlands.turns.movement import RUNNING_PENALTY
from rulebook.engine import Table, fill

LONGEST_FIELD_LINE = 400

_N = f"(?:{'|'.join(NUMBERS)})"
_ORDINALS = {word: n for n, word in enumerate(["first", "second", "third", "fourth", "fifth", "sixth"], 1)}
_MARKER = re.compile(
    rf"(?:(?:act\w{{0,4}} ?#?|a|#)(?P<first>{_N})(?:(?: ?[&+,–-] ?| and )(?:action |a)?(?P<last>[2-9]))?\b(?: ?[-–—:.)=])?"
    rf"|\(?(?P<bare>[1-9]|{'|'.join(_ORDINALS)})(?:st|nd|rd|th)?(?:(?<=[a-z]) action)?(?: ?[&+-] ?(?P<bare_last>[2-9]))?"
    r"(?:[.)/](?![0-9])| ?[:=](?![0-9])| [-–—] ))",
    re.IGNORECASE,
)
_INLINE_MARKER = re.compile(rf"(?<![^ ,;|/]){_MARKER.pattern}", re.IGNORECASE)
_BULLET = re.compile(r"[-–—+•] ?(?=\D|[0-9]\S* \w)")
_TITLE = re.compile(
    r"\W{0,9}(?:(?:(?P<owner>[\w .]{1,60})['’]s )?\.?tac(?:tical)?[ .-]?blo[ck]+\b(?: for\b)?|tac(?= ?:)"
    r"|(?:name|character|char|pc|who)(?= ?[:=–—.-]))(?:: |[ .:;,=|–—-]*)",
    re.IGNORECASE,
)
_LABEL = re.compile(r"(?:card|initiative|actions|held|movement) ?:", re.IGNORECASE)
_REMINISCING = re.compile(r"\b(?:(?:last|previous|next) (?:turn|round|time)|had|was|were|if|wish)\b", re.IGNORECASE)
_ASIDE = re.compile(r"\W*(?:edit|ooc|eta|ps|note)\b", re.IGNORECASE)
_DICE_LOG = re.compile(r"\brolled\b|\b[0-9]*d[0-9]+\b", re.IGNORECASE)
_NOT_IN_A_NAME = frozenset(
    "i i'm i'll im my me we you he she it it's is are was were am be will has have had got get gets drew draw draws "
    "dealt a an and but so to on in at for with this that here there go goes going ok okay well right alright lol ugh "
    "sorry thanks oops turn round combat actions action card cards initiative init quickness rolls roll edit ooc "
    "marshal marshall bloc block update still just no not yes".split()
)


@dataclass
class Reading:
    """A bloc being read. `shown` pairs each of its lines, as typed, with what was made of it."""

    values: dict[str, Any] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)
    listed: int = 0
    warnings: list[str] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    shown: list[tuple[Line, str]] = field(default_factory=list)

    @property
    def is_bloc(self) -> bool:
        """One stray card or count is not a bloc."""
        stated = self.values.keys() & {"name", "card", "actions", "held", "running", "surprised"}
        return bool(stated & {"card", "actions", "surprised"}) and len(stated) + bool(self.listed) > 1

    def bloc(self, table: Table) -> Bloc:
        known = {key: value for key, value in self.values.items() if key in Bloc._fields}
        bloc = Bloc(**known, lines=tuple(self.lines), unread=tuple(self.unread))
        warnings = [*([] if bloc.surprised else faults(bloc, self.listed)), *self.warnings]
        if "unfilled" in self.values and bloc.running is None:
            warnings.append("Movement is not stated: the template's “Moving or Running” was left in.")
        if "penalty" in self.values and (penalty := table.ruling(RUNNING_PENALTY)) != self.values["penalty"]:
            warnings.append(fill("Running is {} at this table, not {}.", penalty, self.values["penalty"]))
        if "quickness" in self.values and bloc.actions:
            earned = actions_for(TraitRoll.of(self.values["quickness"], False, FAIR))
            if earned != bloc.actions:
                warnings.append(fill("Quickness {} gives {:action|actions}.", self.values["quickness"], earned))
        if self.unread:
            warnings.append(fill("{:line was|lines were} not understood.", len(self.unread)))
        return bloc._replace(warnings=tuple(warnings))


def read_thread(thread: str) -> tuple[list[Reading], list[Line]]:
    """The blocs in a thread, and its other lines."""
    reader = _Reader()
    lines = [line for line in lines_of(thread) if line.text or not line.typed]
    texts = [*(line.text for line in lines[1:]), ""]
    for line, following in zip(lines, texts, strict=False):
        reader.read(line, following)
    blocs = [reading for reading in reader.readings if reading.is_bloc]
    taken = {id(line) for reading in blocs for line, _ in reading.shown}
    return blocs, [line for line in lines if line.text and id(line) not in taken]


class _Reader:
    def __init__(self) -> None:
        self.readings: list[Reading] = []
        self.open: Reading | None = None
        self.loose: list[Line] = []  # The latest run of lines that meant nothing. One may be a name.
        self.gap = False

    def read(self, line: Line, following: str) -> None:
        if line.quoted:
            self.open, self.loose = None, []
        elif line.text and self._understand(line, following):
            self.loose = []
        elif line.text:
            self._keep(line)
        self.gap = not line.text

    def _understand(self, line: Line, following: str) -> bool:
        bullet = _BULLET.match(line.text)
        text = line.text[bullet.end() :] if bullet else line.text
        if title := _TITLE.match(text):
            rest = text[title.end() :]
            return self._title(line, title["owner"] or (rest if ":" in title[0] else rest.strip("() =-")), following)
        head, actions = _split_actions(text)
        found = _fields(head)
        if bullet and self.open and not actions and not self._is_field_line(found, bullet=True):
            return self._act(line, [(0, 1, text)])
        if actions and not head:
            alone = _fields(text)
            if not (text[:1].isdigit() and "card" in alone.values and "actions" in alone.values):
                return self._act(line, actions)
            found, actions = alone, []  # As in `9 - Spades, 2 actions`.
        # A chatty line with a card in it counts when the next line goes on with the bloc.
        leads_on = "card" in found.values and _fields(following).values.keys() & {"card", "actions"} == {"actions"}
        if not (leads_on or _LABEL.match(head) or self._is_field_line(found)) or (_DICE_LOG.search(head) and "actions" not in found.values):
            return False
        self._state(line, found, head)
        return not actions or self._act(line, actions)

    def _title(self, line: Line, rest: str, following: str) -> bool:
        head, actions = _split_actions(rest)
        found = _fields(head)
        # If the card is on the next line, all of this one is the name, even "Jack Diamond".
        if found.values.keys() & {"card", "actions"} and "card" not in _fields(following).values:
            self.open = None
            self._state(line, found, head)
            return not actions or self._act(line, actions)
        if self.open is None or self.open.values.keys() & {"name"} or self.open.listed or self.gap or not rest:
            self._start()
        self._note(line, {"name": rest} if rest else {})
        return True

    def _is_field_line(self, found: Fields, *, bullet: bool = False) -> bool:
        keys, bare = found.values.keys(), not found.lead.strip(" ([")
        if {"card", "actions"} <= keys and not found.values["card"].lacks_suit:
            return not _REMINISCING.search(found.lead)
        if {"card", "actions"} <= keys or {"actions", "held"} <= keys or {"card", "held"} <= keys:
            return bare or _name_in(found.lead) is not None or found.stray + len(found.lead.split()) <= 5
        if not keys:
            return False
        if self.open and not (bullet or self.open.listed or self.gap) and (bare or not found.stray):
            return True
        if bare:
            return not found.stray and not (bullet and self.open and self.open.listed)
        named = _name_in(found.lead) is not None and not bullet
        return named and not found.stray and bool(keys & {"card", "actions", "surprised"})

    def _state(self, line: Line, found: Fields, head: str) -> None:
        values = dict(found.values)
        if name := _name_in(found.lead):
            values["name"] = name
        if values.get("running") and (penalty := re.search(r"(?:\( ?|at |ning )[-−–‑]([0-9])\b", head, re.I)):
            values["penalty"] = -int(penalty[1])
        if self.open and "card" in self.open.values and not (self.gap or values.keys() & {"name", "actions"} or self.open.listed):
            values.pop("card", None)  # A card that is mentioned in passing, such as the one being held.
        own = values.keys() & {"name", "card", "actions"}
        if self.open is None or own & self.open.values.keys() or (own and self.open.listed):
            self._start()
        reading = self.readings[-1]
        unnamed = "name" not in values and not reading.values
        # The name is on the line before, or heads the paragraph.
        for loose in self.loose[-1:] + self.loose[:1] if unnamed else []:
            if name := _name_in(loose.text, alone=True):
                self._unkeep(loose)
                self._note(loose, {"name": name})
                break
        self._note(line, values)
        if not values:
            reading.unread.append(line.text)

    def _act(self, line: Line, actions: list[tuple[int, int, str]]) -> bool:
        if self.open is None:
            return False
        for number, span, text in actions:
            if text:
                self.open.lines.append(text)
                self.open.listed += span
            else:
                self.open.warnings.append(f"Action {number} is blank.")
        said = "; ".join(f"action: {text or 'blank'}" for _, _, text in actions)
        if self.open.shown and self.open.shown[-1][0] is line:
            said = f"{self.open.shown.pop()[1]}; {said}"
        self.open.shown.append((line, said))
        return True

    def _keep(self, line: Line) -> None:
        """A line that touches a bloc stays with it, as not understood. After a gap, the bloc is over."""
        if self.open and (not self.gap or _ASIDE.match(line.text)) and not _DICE_LOG.search(line.text):
            self.open.unread.append(line.text)
            self.open.shown.append((line, "not understood"))
        else:
            self.open = None
        self.loose = [line] if self.gap else [*self.loose[:1], line]

    def _unkeep(self, line: Line) -> None:
        """A line that was kept with the last bloc is the next one's name after all."""
        for reading in self.readings[-2:]:
            if reading.shown and reading.shown[-1][0] is line:
                reading.shown.pop()
                reading.unread.pop()

    def _start(self) -> None:
        self.open = Reading()
        self.readings.append(self.open)

    def _note(self, line: Line, values: dict[str, Any]) -> None:
        reading = self.readings[-1]
        reading.values |= values | ({"running": True} if reading.values.get("running") else {})
        reading.shown.append((line, ", ".join(map(_described, values.items())) or "nothing stated"))


def _fields(text: str) -> Fields:
    return fields_in(text if len(text) <= LONGEST_FIELD_LINE else "")


def _split_actions(text: str) -> tuple[str, list[tuple[int, int, str]]]:
    """What comes before the first action, and each action's number, length in actions, and text."""
    markers: list[tuple[re.Match[str], int, int]] = []
    for marker in _INLINE_MARKER.finditer(text):
        first = (NUMBERS | _ORDINALS)[(marker["first"] or marker["bare"]).lower()]
        last = max(int(marker["last"] or marker["bare_last"] or 0), first)
        if marker[0].lower().startswith(("actions", "acts")) and last == first:
            continue  # A count, as in `Actions 2`.
        if marker.start() and marker[0].endswith(")") and text.count("(", 0, marker.start()) > text.count(")", 0, marker.start()):
            continue  # Inside brackets, as in `(held 1)`.
        if marker.start() == 0 or first == (markers[-1][2] + 1 if markers else 1):
            markers.append((marker, first, last))
        if (marker.start() == 0 and marker[0].endswith(":")) or marker.start() > LONGEST_FIELD_LINE:
            break  # `Action 1:` has its line to itself.
    ends = [*(marker.start() for marker, _, _ in markers), len(text)]
    actions = [(n, last - n + 1, text[m.end() : end].strip()) for (m, n, last), end in zip(markers, ends[1:], strict=True)]
    return text[: ends[0]].strip(), actions


def _name_in(text: str, *, alone: bool = False) -> str | None:
    """The text as a name, if it looks like one. On a line of its own it must also not look like a sentence."""
    name = text.strip(" :|/,;-–—=([·•")
    if introduced := re.search(r"(?:^|[.!,] )([A-Z][\w'’-]+(?: [A-Z][\w'’-]+)?) here\b", name[:LONGEST_FIELD_LINE]):
        name = introduced[1]
    if not alone:
        name = re.sub(r"(?:\W+(?:is|has|drew|draws|got|gets|acts|goes|on|with|the|an?))*\W*$", "", name[:100])
    words = name.replace("’", "'").split()
    if not 1 <= len(words) <= 5 or not re.fullmatch(r"[^\W\d_][\w .'’\"“”#-]*(?<![.!?])", name):
        return None
    if any(word.lower() in _NOT_IN_A_NAME for word in words) or re.search(r"[a-z]{4}\. ", name):
        return None
    lowered = sum(word.islower() and word not in ("the", "of", "van", "von", "de") for word in words)
    return None if alone and lowered and (len(words) > 2 or not name.islower()) else name


def _described(pair: tuple[str, Any]) -> str:
    key, value = pair
    if isinstance(value, bool):
        return "movement not stated" if key == "unfilled" else key if value else f"not {key}"
    return fill("{} {}", key.replace("_", " "), getattr(value, "name", value))
