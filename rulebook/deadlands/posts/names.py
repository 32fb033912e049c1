"""Tells a character's name from other words."""

import re

from rulebook.deadlands.limits import LONGEST_NAME

_TITLE = re.compile(
    r"\W{0,9}(?:(?:(?P<owner>[\w .]{1,60})['’]s )?\.?tac(?:tical)?[ .-]?blo[ck]+\b(?: for\b)?|tac(?= ?:)"
    r"|(?:name|character|char|pc|who)(?= ?[:=–—.-]))"
    r"(?: \W?(?:round|turn) [0-9]+\W?)?(?P<gap>: |[ .:;,=|–—-]*)",
    re.IGNORECASE,
)
_A_LABEL = re.compile(
    r"[:|]|\b(?:turn|round|cards?|init|initiative|draw|deal|ooc|edit|update|me|my|i)\b", re.IGNORECASE
)
_INTRODUCED = re.compile(r"(?:^|[.!,] )([A-Z][\w'’-]+(?: [A-Z][\w'’-]+)?) here\b|[Bb]loc+k? for ([^:,.]+)")
_VERBS = re.compile(r"(?:\W+(?:is|has|drew|draws|got|gets|acts|goes|on|with|the|an?))*\W*$")
_SHAPE = re.compile(r"[^\W\d_][\w .'’\"“”#-]*(?<![.!?])")
_NOT_IN_A_NAME = """
    i i'm i'll im my me we you he she it it's is are was were am be has have had got get gets drew draw draws dealt a an
    and but so to on in at for with this that here there go goes going ok okay well right alright lol ugh sorry thanks
    oops turn round combat actions action card cards initiative init quickness rolls roll edit ooc marshal marshall bloc
    block update looks seems using acting still just no not yes
""".split()


def after_title(line: str) -> str | None:
    """What follows `.Tac Bloc` or `Name:`, if the line starts so."""
    if not (title := _TITLE.match(line)):
        return None
    rest = line[title.end() :]
    return title["owner"] or (rest if title["gap"] == ": " else rest.strip("() =-"))


def name_and_rest(line: str) -> tuple[str | None, str]:
    """Split `NAME: fields`. Whatever stands before the colon is the name, unless it is a label."""
    name, _, rest = line.rpartition(": ")
    return (name, rest) if 0 < len(name) <= LONGEST_NAME and not _A_LABEL.search(name) else (None, line)


def is_set_apart(lead: str) -> bool:
    """Whether punctuation ends the lead, as it does a name. `Acting on` only looks like one."""
    return bool(re.search(r"[^\w\s'’] *$", lead))


def name_before(lead: str) -> str | None:
    """The name in the words that lead up to a field, as in `Ash drew the`."""
    introduced = _INTRODUCED.search(lead)
    return _as_name((introduced[1] or introduced[2]) if introduced else _VERBS.sub("", lead[:100]))


def name_alone(line: str) -> str | None:
    """A line that is only a name. It must not read like a few words of story."""
    if not (name := _as_name(line)):
        return None
    words = name.split()
    lowered = any(word.islower() and word not in ("the", "of", "van", "von", "de") for word in words)
    return name if not lowered or (name.islower() and len(words) <= 2) else None


def _as_name(text: str) -> str | None:
    name = text.strip(" :|/,;-–—=([·•")
    words = name.lower().replace("’", "'").split()
    if len(words) > 5 or not _SHAPE.fullmatch(name) or re.search(r"[a-z]{4}\. ", name):
        return None
    return None if any(word in _NOT_IN_A_NAME for word in words) else name
