"""Action cards, and their order."""

import re
from typing import NamedTuple

from rulebook.engine.typed import tidy

RANKS = dict(
    zip(
        "A K Q J 10 9 8 7 6 5 4 3 2".split(),
        "Ace King Queen Jack Ten Nine Eight Seven Six Five Four Three Deuce".split(),
        strict=True,
    )
)
SUITS = {"S": "Spades", "H": "Hearts", "D": "Diamonds", "C": "Clubs"}
RED_JOKER, BLACK_JOKER = "red-joker", "black-joker"
_ORDER = [RED_JOKER, *RANKS, BLACK_JOKER]

RANK_WORDS = {word.lower(): rank for rank, name in RANKS.items() for word in (rank, name)} | {"two": "2"}
SUIT_WORDS = {
    word.lower(): suit
    for (suit, name), symbols in zip(SUITS.items(), ("♠♤", "♥♡❤", "♦♢", "♣♧"), strict=True)
    for word in (suit, name, name[:-1], *symbols)
}
_CARD = re.compile(
    r"(?P<color>red|black)[ -]?joker|"
    rf"(?P<rank>{'|'.join(RANK_WORDS)})(?:[ -]?(?:of[ -])?(?P<suit>{'|'.join(SUIT_WORDS)}))?"
)


class Card(NamedTuple):
    """A rank or a joker, with its suit if that is known."""

    rank: str
    suit: str = ""

    @classmethod
    def parse(cls, text: str) -> "Card | None":
        """a card such as KC, 10♦, Queen of Hearts, Jack or red joker"""
        if not (found := _CARD.fullmatch(tidy(text))):
            return None
        if found["color"]:
            return cls(f"{found['color']}-joker")
        return cls(RANK_WORDS[found["rank"]], SUIT_WORDS.get(found["suit"], ""))

    def __str__(self) -> str:
        return self.rank + self.suit

    @property
    def name(self) -> str:
        rank = RANKS.get(self.rank) or self.rank.replace("-", " ").title()
        return f"{rank} of {SUITS[self.suit]}" if self.suit else rank

    @property
    def place(self) -> tuple[int, int]:
        """Lower acts earlier. A card with no suit goes after the others of its rank."""
        return _ORDER.index(self.rank), [*SUITS, ""].index(self.suit)

    @property
    def lacks_suit(self) -> bool:
        return self.rank in RANKS and not self.suit


DECK = (Card(RED_JOKER), *(Card(rank, suit) for rank in RANKS for suit in SUITS), Card(BLACK_JOKER))
