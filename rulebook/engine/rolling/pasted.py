"""Reads dice as they are typed, or pasted from a roller, into words and sets. It knows nothing of the rule."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulebook.engine.errors import RulebookError
from rulebook.engine.typed import quote, tidy

_NAMED = r"(?<![\w.])(?P<number>[0-9]{0,4})d(?P<sides>[0-9]{1,4}|%|f)(?P<how>[a-z!][a-z!<>=0-9]*)?"
_FACE = r"[-+]?[0-9]{1,4}(?:!!?|d)*"
_GROUP = rf"[(\[] ?(?P<faces>{_FACE}(?:(?:, ?| ?\+ ?| ){_FACE})*) ?[)\]]"
_PARTS = re.compile(f"{_NAMED}|{_GROUP}")
_ONLY_GROUPS = re.compile(r"(?:.*[a-z:] ?)?§(?:,? ?§)*(?: ?[-+] ?[0-9]+ ?[:=].*| ?[a-z:=].*)?")  # § for each.
_HIDDEN = re.compile(rf"[^0-9]*{_NAMED} ?(?P<adds>[-+] ?[0-9]{{1,4}})? ?[:=⇒→] ?(?P<total>[0-9]{{1,5}})\.?")
_RPOL = re.compile(
    r"\brolled (?P<results>-?[0-9]+(?:, ?-?[0-9]+)*) using (?P<dice>[0-9d%+-]+(?:, ?[0-9]*d[0-9d%+-]+)*)"
    r"(?P<how>[^.]*?)(?:with rolls of (?P<faces>[0-9+, ]*[0-9])|\.|$)"
)
_ACED = re.compile(r"\(([0-9]{1,4}(?:\+[0-9]{1,4})+)\)([0-9]{1,5})")  # RPoL writes an ace as (6+6+3)15.
_TOTAL = re.compile(r"(?:total|result) ?[:=]? ?(-?[0-9]+)\.?")


class Word(NamedTuple):
    """A number, a total, a sign or part of a card's name. It may be `alone` on its line, or `glued` to the next."""

    text: str
    alone: bool = False
    glued: bool = False


class Set(NamedTuple):
    """Dice that a roller printed together. Whatever it does not say is None.

    Attributes:
        rerolls_last: Whether rerolls come after all the dice, or each right after its own.
        total: All that is shown of dice whose faces are hidden.
    """

    faces: str
    number: int | None = None
    sides: int | None = None
    rerolls_last: bool | None = None
    total: int | None = None

    @property
    def text(self) -> str:
        return self.faces or f"={self.total}"


def read_pasted(text: str) -> Iterator[tuple[int, Word | Set]]:
    """Each with the number of its line."""
    from_roller = False
    for number, typed in ((n, part) for n, line in enumerate(text.splitlines(), 1) for part in line.split(";")):
        line = _ACED.sub(_aces_alone, re.sub("[*~`]", "", tidy(typed)))
        if (line.startswith("@") or "🎲" in line or ":game_die:" in line) and not re.search(_GROUP, line):
            continue  # A bot's greeting.
        if total := _TOTAL.fullmatch(line):
            yield from () if from_roller else [(number, Word(f"={total[1]}"))]
        elif line:
            sets = list(_rpol(found) if (found := _RPOL.search(line)) else _sets(line))
            yield from ((number, item) for item in sets or words_in(line))
            from_roller = bool(sets)


def words_in(line: str) -> list[Word]:
    found = list(re.finditer(r"[-+]|= ?[0-9]+|[^-+ ,()\[\]]+", line.rstrip(". ")))
    return [Word(one[0].replace(" ", ""), len(found) == 1, line[one.end() : one.end() + 1] == "1") for one in found]


def _aces_alone(aced: re.Match[str]) -> str:
    return aced[1] if sum(map(int, aced[1].split("+"))) == int(aced[2]) else aced[0]


def _rpol(line: re.Match[str]) -> Iterator[Set]:
    rolls, results = line["dice"].split(","), line["results"].split(",")
    if line["faces"]:
        faces = iter(line["faces"].split(","))
        for named in re.finditer(_NAMED, line["dice"]):
            number, sides = _count(named)
            yield Set(", ".join(next(faces, "") for _ in range(number)), number, sides, rerolls_last=False)
        if extra := ", ".join(faces):
            yield Set(extra)
        return
    for roll, result in zip(rolls, results * (len(rolls) == len(results)) or [""] * len(rolls), strict=True):
        plain = re.fullmatch(rf"{_NAMED}(?P<adds>[-+][0-9]{{1,4}})?", roll.strip())
        if not (plain and result) or re.search("drop|keep|reroll(?!ing max)", line["how"]):
            raise _hidden(line[0])
        (number, sides), total = _count(plain), int(result) - int(plain["adds"] or 0)
        if number > 1 and "rerolling" in line["how"]:
            raise _hidden(line[0])
        yield Set(str(total), 1, sides, False) if number == 1 else Set("", number, sides, total=total)


def _sets(line: str) -> Iterator[Set]:
    """Each bracket of faces goes with the earliest dice that have none yet."""
    parts = list(_PARTS.finditer(line))
    named = [part for part in parts if part["sides"]]
    if not named and not _ONLY_GROUPS.fullmatch(re.sub(_GROUP, "§", line)):
        return  # These brackets are only someone's way of typing faces.
    waiting, end = [], None
    for part in parts:
        if part["sides"]:
            waiting.append(part)
        elif waiting:
            yield _named_set(waiting.pop(0), part)
            end = part.end()
        elif line[end : part.start()].strip() in ("", ",") if end else not (named or _is_label(line, part)):
            yield Set(re.sub("[!d]", "", part["faces"]), rerolls_last=False if "!" in part["faces"] else None)
            end = part.end()
    if waiting and end is None:
        total = _HIDDEN.fullmatch(line)
        if not total or total["how"]:
            raise _hidden(line)
        yield Set("", *_count(total), total=int(total["total"]) - int((total["adds"] or "0").replace(" ", "")))


def _is_label(line: str, group: re.Match[str]) -> bool:
    """As in `Raider (2) Roll: [5, 3]`."""
    return bool(re.search(rf"roll:.*{_GROUP}", line[group.end() :]))


def _named_set(named: re.Match[str], group: re.Match[str]) -> Set:
    how = named["how"] or ""
    last = True if re.search(r"e(?![a-z]{2})", how) else False if re.search("[!r]", how) else None
    return Set(re.sub("[!d]", "", group["faces"]), *_count(named), rerolls_last=last)


def _count(named: re.Match[str]) -> tuple[int, int]:
    return int(named["number"] or 1), {"%": 100, "f": 3}.get(named["sides"]) or int(named["sides"])


def _hidden(line: str) -> RulebookError:
    return RulebookError(f"no faces can be read in {quote(line)}. Type them, as in 4 5 6.", "dice")
