"""Finds a bloc's fields (card, actions, held card, movement) in one line of text."""

import re
from functools import lru_cache
from typing import Any, NamedTuple

from rulebook.deadlands.cards import RANK_WORDS, SUIT_WORDS, Card
from rulebook.engine.typed import tidy

_COUNTS = dict(enumerate(["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"]))
NUMBERS = {word: n for n, name in _COUNTS.items() for word in (str(n), name)}
_HOW_MANY = NUMBERS | dict.fromkeys(["no", "n", "none", "nope", "nothing", "not", "nil", "false"], 0)
_HOW_MANY |= dict.fromkeys(["yes", "y", "yep", "true", "a"], 1)

_N, _MANY, _RANK = (f"(?:{'|'.join(words)})" for words in (NUMBERS, _HOW_MANY, RANK_WORDS))
_SUIT, _SEP = f"(?:{'|'.join(SUIT_WORDS)})", r"(?: [:|])*"
_SUITED = rf"(?:(?:red|black)(?: \|)? joker|joker{_SEP} (?:red|black)|{_RANK}(?: of| \|)? {_SUIT}|(?:[2-9akqj]|10)[shdc]|[♠♥♦♣] {_RANK})"
_CARD = rf"(?:{_SUITED}|{_RANK})"
_HELD = r"(?:held|hole|sleeved?|cheat|holding|hold)(?: (?:cards?|actions?))?"
_ACTS = r"(?:actions?|acts?)"
_NOT_A_LABEL = rf"(?! : {_MANY}\b)"

# Tried in order at each word, so a card that is waited for or held is never taken as the bloc's own.
_PHRASES = {
    "waits_for": rf"(?:wait(?:ing|s)?|delay(?:ing|s)?|hold(?:ing)?(?= (?:un)?till?)){_SEP}"
    rf"(?: (?:until|till?|for|to|and|on|act|go|the))*{_SEP} (?P<waited>{_CARD})(?! to )",
    "after": r"(?:wait(?:ing|s)?(?: (?:until|till?|to|act|go))* (?:for|after)) (?P<awaited>[\w']+)",
    "coordinated": r"(?:coordinated (?:by|with)|(?:acting|going) with) (?P<leader>[\w']+(?: [\w']+){0,3})",
    "unfilled": r"moving or running(?: \| if applicable)?",
    "held": rf"(?P<held_before>{_MANY})(?: cards?)?(?: (?:up|in|on))?(?: (?:my|the|his|her))? {_HELD}{_NOT_A_LABEL}"
    rf"(?: (?:a card|anything|any)|{_SEP} {_SUITED})?"
    rf"|(?:card (?:(?:up|in) (?:my|the) )?)?{_HELD}"
    rf"(?:(?: :)?(?: \|)? {_SUITED}|(?: :| \|(?= {_MANY} (?:\||$)))?(?: x)? (?P<held_after>{_MANY})(?! {_ACTS}(?! :))(?: cards?)?)?",
    "actions": rf"(?P<actions_before>{_N}|no)(?: x| whole| measly| lousy)? {_ACTS}{_NOT_A_LABEL}"
    rf"|{_ACTS}(?: count| total| left| this turn)?(?: :| \|)?(?: x)? (?P<actions_after>{_N}|none)",
    "card": rf"(?:(?:card|initiative|init)(?: card| draw)?{_SEP} )?(?P<suited>{_SUITED})"
    rf"|(?:card|initiative|init){_SEP} (?P<labeled>{_RANK})(?! {_ACTS}(?! :))",
    "quickness": rf"(?:quickness|quick|qk)(?: roll| rolled)?{_SEP} (?P<rolled>[0-9]{{1,2}})(?! {_ACTS}| \| [0-9]+ (?!{_ACTS}))",
    "walking": rf"(?:not|no) (?:running|run|moving|movement|move)|run(?:ning)?{_SEP} (?:no|n|nope|false)(?! {_HELD})"
    rf"|(?:movement|move|moving){_SEP} (?:none|no)(?! {_HELD})"
    r"|moving|moves|walk(?:ing|s)?|stroll(?:ing|s)?|crawl(?:ing|s)?|stationary|(?:standing|staying|stays?|stands?) (?:still|put)",
    "running": r"run(?:ning|s)?|sprint(?:ing|s)?",
    "alert": r"not surprised",
    "surprised": r"surprised",
    "rank": _RANK,
    "filler": r"[0-9.]+ (?:yards?|yds?)|[:|]|movement|move|yes|y|true|number|of|my|at|on|the|and|with"
    r"|has|have|got|i|i'm|drew|dealt|cards?|will|this turn|total|just|only|still",
}
_PHRASE = re.compile("|".join(f"(?<= )(?P<{name}>{phrase})(?= )" for name, phrase in _PHRASES.items()))
_NO_BEFORE = re.compile(r" (?:no|not|never|without|w \| o|w \| out|empty|spent|used|\w+n't|dont|wont|aint) (?:(?:a|an|my|any|to|be|got|have|need|going|up) )*$")
_NO_AFTER = re.compile(r"(?: [:|])?(?: is| was| already)* (?:empty|spent|used|gone|bare)\b")
_TOKEN = re.compile(r"x(?=[0-9])|[0-9]+(?=[a-z]{3}|x\b)|[^\W_]+(?:['’][^\W_]+)*|[^\s\ufe0f'’\"“”]", re.IGNORECASE)
_KEYWORDS = (
    "actions action cards card held holding sleeve running walking moving waiting until surprised quickness "
    "initiative stationary spades hearts diamonds clubs spade diamond queen king jack deuce seven eight joker black"
).split()
_SHORT = {"blk": "black", "single": "one", "mvmt": "movement", "dia": "diamonds", "spd": "spades", "hrt": "hearts", "clb": "clubs"}


class Fields(NamedTuple):
    """What a line states, the text before its first field, and how many of its words meant nothing."""

    values: dict[str, Any]
    lead: str
    stray: int


def fields_in(line: str) -> Fields:
    tokens = list(_TOKEN.finditer(line))
    words, starts = " ", {}
    for token in tokens:
        word = _canonical(token[0])
        if word not in (":", "|") or words[-2:] not in ("| ", ": ") or (word == "|" and token[0] in ",;|/"):
            starts[len(words)] = token.start()
            words += word + " "
    phrases = list(_PHRASE.finditer(words))
    own_card = _own_card(phrases)
    fields = [p for p in phrases if p is own_card or p.lastgroup not in ("card", "rank", "filler")]
    values: dict[str, Any] = {}
    for phrase in fields:
        for key, value in _meaning(phrase).items():
            values[key] = value if key == "running" and value else values.get(key, value)
    first = fields[0].start() if fields else 0
    stray = len(_PHRASE.sub("", " " + words[first:]).split())
    # Labels and small words before the first field, as in `Movement: running`, are nobody's name.
    leads = fields and _PHRASE.sub(lambda p: "" if p.lastgroup == "filler" else p[0], words[:first]).strip()
    return Fields(values, line[: starts[first]] if leads else "", stray)


def _own_card(phrases: list[re.Match[str]]) -> re.Match[str] | None:
    """The first card, or else a bare rank just before the count of actions. Jack may be a name, and `as` a word."""
    if cards := [phrase for phrase in phrases if phrase.lastgroup == "card"]:
        return min(cards, key=lambda card: card[0] in ("as", "ah", "ad"))
    meant = [phrase for phrase in phrases if phrase.lastgroup != "filler"]
    for phrase, following in zip(meant, meant[1:], strict=False):
        between = phrase.string[phrase.end() : following.start()]
        if phrase.lastgroup == "rank" and following.lastgroup in ("actions", "waits_for") and not between.strip(" |:"):
            return phrase
    return None


def _meaning(phrase: re.Match[str]) -> dict[str, Any]:
    match phrase.lastgroup:
        case "card" | "rank":
            return {"card": _card(phrase["suited"] or phrase["labeled"] or phrase["rank"])}
        case "waits_for":
            return {"waits_for": _card(phrase["waited"])}
        case "after":
            return {"after": phrase["awaited"].removesuffix("'s")}
        case "coordinated":
            return {"after": phrase["leader"], "coordinated": True}
        case "held":
            count = phrase["held_before"] or phrase["held_after"]
            return {"held": _HOW_MANY[count] if count else int(not _denied(phrase))}
        case "actions":
            return {"actions": _HOW_MANY[phrase["actions_before"] or phrase["actions_after"]]}
        case "quickness":
            return {"quickness": int(phrase["rolled"])}
        case "running" | "walking":
            return {"running": phrase.lastgroup == "running" and not _denied(phrase)}
        case "surprised" | "alert":
            return {"surprised": phrase.lastgroup == "surprised"}
    return {"unfilled": True}


def _denied(phrase: re.Match[str]) -> bool:
    """Whether the words around a phrase say no, as in `without a held card` or `sleeve is empty`."""
    before, after = phrase.string[: phrase.start()], phrase.string[phrase.end() :]
    return bool(_NO_BEFORE.search(before) or _NO_AFTER.match(after))


def _card(words: str) -> Card | None:
    parts = [word for word in words.split() if word not in ":|"]
    return Card.parse(" ".join(reversed(parts) if parts[0] in ("joker", *"♠♥♦♣") else parts))


@lru_cache(maxsize=4096)
def _canonical(token: str) -> str:
    """One spelling for each word: lower case, small typos mended, and two kinds of punctuation."""
    word = tidy(token).replace("’", "'").replace(" ", "")
    if not (word[:1].isalnum() or word in SUIT_WORDS):
        return ":" if word in (":", "=") else "|"
    word = _SHORT.get(word, word)
    if word in _KEYWORDS or word in SUIT_WORDS:
        return word
    return next((keyword for keyword in _KEYWORDS if _one_slip(word, keyword)), word)


def _one_slip(typed: str, word: str) -> bool:
    """Two letters swapped or, in a longer word, one wrong, missing or extra. The first letter is trusted."""
    if typed[0] != word[0] or abs(len(typed) - len(word)) > 1:
        return False
    at = next((n for n, (a, b) in enumerate(zip(typed, word, strict=False)) if a != b), min(len(typed), len(word)))
    typed_rest, rest = typed[at:], word[at:]
    swapped = typed_rest == rest[1::-1] + rest[2:]
    slipped = typed_rest[1:] in (rest, rest[1:]) and len(typed) >= 5
    return swapped or (len(word) >= 5 and (slipped or typed_rest == rest[1:]))
