"""Finds a bloc's fields (card, actions, held card, movement) in one line of text."""

import re
from functools import lru_cache
from itertools import pairwise
from typing import Any, NamedTuple

from rulebook.deadlands.cards import RANK_WORDS, SUIT_WORDS, Card
from rulebook.engine.typed import tidy

LONGEST_LINE = 400  # A longer one is story.

_COUNTS = "zero one two three four five six seven eight nine"
NUMBERS = {word: n for n, name in enumerate(_COUNTS.split()) for word in (str(n), name)}
_HOW_MANY = NUMBERS | dict.fromkeys(["no", "n", "none", "nope", "nothing", "not", "nil", "false"], 0)
_HOW_MANY |= dict.fromkeys(["yes", "y", "yep", "true", "a"], 1)

# Phrases are matched against a line's words in one spelling, one space apart, where `:` stands for the
# punctuation after a label and `|` for any other. So `Held=Yes, K♣` is matched as `held : yes | k ♣`.
_N, _MANY, _RANK, _SUIT = (f"(?:{'|'.join(words)})" for words in (NUMBERS, _HOW_MANY, RANK_WORDS, SUIT_WORDS))
_SEP = r"(?: [:|])*"
_JOKER = rf"(?:red|black)(?: \|)? joker|joker{_SEP} (?:red|black)"
_SUITED = rf"(?:{_JOKER}|{_RANK}(?: of?| \|)? {_SUIT}|(?:[2-9akqj]|10)[shdc]|[♠♥♦♣] {_RANK})"
_HELD = r"(?:held|hole|sleeved?|cheat|holding|hold)(?: (?:cards?|actions?))?"
_ACTS = r"(?:actions?|acts?)"
_WAIT = r"(?:(?:wait|delay)(?:ing|s)?|hold(?:ing)?(?= (?:un)?till?))"
_WHO = rf"[\w']+(?: (?!{_N} {_ACTS}|{_HELD}|running|moving|walking)[\w']+){{0,3}}"
_NOT_A_LABEL = rf"(?! : {_MANY}\b)"  # In `Card: 9 Actions: 2`, the 9 is not a count.
_NOT_A_COUNT = rf"(?! {_ACTS}(?! :))"  # In `held 2 actions`, the 2 is not of held cards.

# Tried in order at each word, so a card that is waited for or held is never taken as the bloc's own.
_PHRASES = {
    "moves_up_to": [
        rf"(?:(?:us|spend|burn)\w* (?:my |the |a )?{_HELD}{_SEP} (?:to |and )?(?:go|act|move|jump)(?: up)?|mov\w+ up)"
        rf" (?:to|on)(?: the)? (?P<moved>{_SUITED}|{_RANK})"
    ],
    "waits_for": [
        rf"{_WAIT}{_SEP}(?: (?:until|till?|for|to|and|on|act|go|the))*{_SEP} (?P<waited>{_SUITED}|{_RANK})(?! to )"
    ],
    "after": [rf"{_WAIT}(?: (?:until|till?|to|act|go))* (?:for|after) (?P<awaited>{_WHO})"],
    "coordinated": [rf"coordinated (?:by|with) (?P<leader>{_WHO})"],
    "unfilled": [r"moving or running(?: \| if applicable)?"],
    "held": [
        rf"(?P<held_before>{_MANY})(?: cards?)?(?: (?:up|in|on))?(?: (?:my|the|his|her))? {_HELD}{_NOT_A_LABEL}"
        rf"(?: (?:a card|anything|any)|(?: :)? {_SUITED})?",
        rf"(?:card (?:(?:up|in) (?:my|the) )?)?{_HELD}(?:(?: :)?(?: \|)? {_SUITED}"
        rf"|(?: :| \|(?= {_MANY} (?:\||$)))?(?: x)? (?P<held_after>{_MANY}){_NOT_A_COUNT}(?: cards?)?)?",
    ],
    "actions": [
        rf"(?P<actions_before>{_N}|no)(?: x| whole| measly| lousy)? {_ACTS}{_NOT_A_LABEL}",
        r"(?P<actions_short>[0-9])a",
        rf"{_ACTS}(?: count| total| left| this turn)?(?: :| \|)?(?: x)? (?P<actions_after>{_N}|none)",
    ],
    "card": [
        rf"(?:(?:card|initiative|init)(?: card| draw)?{_SEP} )?(?P<suited>{_SUITED})",
        rf"(?:card|initiative|init){_SEP} (?P<labeled>{_RANK}){_NOT_A_COUNT}",
    ],
    "quickness": [
        rf"(?:quickness|qk)(?: roll| rolled)?{_SEP} (?P<rolled>[0-9][0-9]?)(?! {_ACTS}| \| [0-9]+ (?!{_ACTS}))"
    ],
    "walking": [
        r"(?:not|no) (?:running|run|moving|movement|move)",
        rf"(?:run|running|movement|move|moving){_SEP} (?:no|n|none|nope|false)(?! {_HELD})",
        r"moving|moves|(?:walk|stroll|crawl)(?:ing|s)?|stationary|(?:stand|stay)(?:ing|s)? (?:still|put|where)",
        r"not going anywhere",
    ],
    "running": [r"run(?:ning|s)?|sprint(?:ing|s)?"],
    "surprised": ["surprised"],
    "joker": ["joker"],
    "rank": [_RANK],
    "filler": [
        r"[0-9.]+ (?:yards?|yds?)|[:|]|movement|move|yes|y|true|number|of|cards?|this turn|total",
        r"my|at|on|the|and|with|has|have|got|i|i'm|drew|dealt|will|just|only|still|not",
    ],
}
_PHRASE = re.compile("|".join(f"(?<= )(?P<{name}>{'|'.join(ways)})(?= )" for name, ways in _PHRASES.items()))
_NO_BEFORE = re.compile(
    r" (?:no|not|never|without|w \| o|empty|spent|used|\w+n't|dont|wont|aint) "
    r"(?:(?:a|an|my|any|to|be|got|have|need|going|up) )*$"
)
_NO_AFTER = re.compile(r"(?: [:|])?(?: is| was| already)* (?:empty|spent|used|gone|bare)\b")
_PENALTY = re.compile(r"(?:\( ?|at |ning )[-−–‑]([0-9])\b", re.IGNORECASE)
_TOKEN = re.compile(r"x(?=[0-9])|[0-9]+(?=[a-z]{3}|x\b)|[^\W_]+(?:['’][^\W_]+)*|[^\s\ufe0f'’\"“”]", re.IGNORECASE)
_KEYWORDS = """
    actions action cards card held holding sleeve running walking moving waiting until surprised quickness initiative
    stationary spades hearts diamonds clubs spade diamond queen king jack deuce seven eight joker black
""".split()
_SHORT = {"blk": "black", "single": "one", "mvmt": "movement", "dia": "diamonds", "spd": "spades", "hrt": "hearts"}


class Fields(NamedTuple):
    """What a line states, the text before its first field, and how many of its words meant nothing."""

    values: dict[str, Any]
    lead: str
    stray: int


def fields_in(line: str) -> Fields:
    tokens = _TOKEN.finditer(line) if len(line) <= LONGEST_LINE else ()
    words, starts = " ", {}
    for token in tokens:
        word = _canonical(token[0])
        if word not in (":", "|") or words[-2:] not in ("| ", ": ") or (word == "|" and token[0] in ",;|/"):
            starts[len(words)] = token.start()
            words += word + " "
    phrases = list(_PHRASE.finditer(words))
    own_card = _own_card(phrases)
    fields = [p for p in phrases if p is own_card or p.lastgroup not in ("card", "rank", "filler")]
    first = fields[0].start() if fields else 0
    stray = len(_PHRASE.sub("", " " + words[first:]).split())
    values: dict[str, Any] = {}
    for phrase in fields:
        for key, value in _meaning(phrase).items():
            # `Moving 14 yards, running` is a run. `Moving to stop the man running` is not.
            values[key] = value if key == "running" and value and not stray else values.get(key, value)
    if values.get("running") and (penalty := _PENALTY.search(line)):
        values["penalty"] = -int(penalty[1])
    # Labels and small words before the first field, as in `Movement: running`, are nobody's name.
    leads = fields and _PHRASE.sub(lambda p: "" if p.lastgroup == "filler" else p[0], words[:first]).strip()
    return Fields(values, line[: starts[first]] if leads else "", stray)


def _own_card(phrases: list[re.Match[str]]) -> re.Match[str] | None:
    """The first card, or else a bare rank just before the count of actions. Jack may be a name, and `as` a word."""
    if cards := [phrase for phrase in phrases if phrase.lastgroup == "card"]:
        return min(cards, key=lambda card: card[0] in ("as", "ah", "ad"))
    meant = [phrase for phrase in phrases if phrase.lastgroup != "filler"]
    for phrase, following in pairwise(meant):
        between = phrase.string[phrase.end() : following.start()]
        if phrase.lastgroup == "rank" and following.lastgroup in ("actions", "waits_for") and not between.strip(" |:"):
            return phrase
    return None


def _meaning(phrase: re.Match[str]) -> dict[str, Any]:
    match phrase.lastgroup:
        case "card" | "rank":
            return {"card": _card(phrase["suited"] or phrase["labeled"] or phrase["rank"])}
        case "waits_for" | "moves_up_to" as key:
            return {key: _card(phrase["waited"] or phrase["moved"])}
        case "after":
            return {"after": phrase["awaited"].replace("'s", "").title()}
        case "coordinated":
            return {"after": phrase["leader"].title(), "coordinated": True}
        case "held":
            count = phrase["held_before"] or phrase["held_after"]
            return {"held": int(not _denied(phrase)) if count in (None, "a") else _HOW_MANY[count]}
        case "actions":
            return {
                "actions": _HOW_MANY[phrase["actions_before"] or phrase["actions_short"] or phrase["actions_after"]]
            }
        case "quickness":
            return {"quickness": int(phrase["rolled"])}
        case "running" | "walking":
            return {"running": phrase.lastgroup == "running" and not _denied(phrase)}
        case "surprised":
            return {"surprised": not _denied(phrase)}
    return {str(phrase.lastgroup): True}


def _denied(phrase: re.Match[str]) -> bool:
    """Whether the words around a phrase say no, as in `without a held card` or `sleeve is empty`."""
    before, after = phrase.string[: phrase.start()], phrase.string[phrase.end() :]
    return bool(_NO_BEFORE.search(before) or _NO_AFTER.match(after))


def _card(words: str) -> Card | None:
    parts = [word for word in words.split() if word not in (":", "|", "o")]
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
