"""Cards as people write them: `TH`, `10♥`, `ten`, `Queen of hearts`."""

import re
from difflib import get_close_matches
from functools import lru_cache
from typing import NamedTuple

from hockey.engine.cards import RANKS, SUITS, Card, standard_spelling
from hockey.engine.errors import BadRecord

_RANK_WORDS = "ACE TWO THREE FOUR FIVE SIX SEVEN EIGHT NINE TEN JACK QUEEN KING"
_RANKS = dict(zip(_RANK_WORDS.split(), RANKS, strict=True), DEUCE="2", KNAVE="J")
_RANKS |= {rank: rank for rank in RANKS}
_SUIT_WORD = r"(?:OF *)?(?:CLUB|DIAMOND|HEART|SPADE)S?"
_CARD = re.compile(rf"({'|'.join(_RANKS)}) *([{SUITS}]|{_SUIT_WORD})?")
# A suit symbol ends a card, and a space may stand before it. A `?` alone is a forgotten card.
# Any other sign only parts words.
WORD = re.compile(
    rf"check\s*+\([^()]{{0,60}}\)|\w{{1,6}} ?[♣♦♥♠♧♢♡♤]|\w{{1,6}} {_SUIT_WORD}\b"
    r"|[^\W_]++(?:'[^\W_]++)*+|(?<![\w?])\?++",
    re.I,
)


class WrittenCard(NamedTuple):
    """People often leave out the suit, and sometimes say whose card it was."""

    rank: str
    suit: str
    line: int
    seat: int | None = None

    def fits(self, card: Card) -> bool:
        return card.rank == self.rank and self.suit in ("", card.suit)

    def __str__(self) -> str:
        return self.rank + self.suit


class WrittenCheck(NamedTuple):
    seen: WrittenCard
    shown: WrittenCard | None
    line: int
    seat: int | None = None


WrittenMove = WrittenCard | WrittenCheck


def words_in(text: str) -> list[str]:
    """A card or a check is one word, even with spaces in it."""
    return WORD.findall(text)


def is_card(word: str) -> bool:
    return bool(_spelt(word))


def is_check(word: str) -> bool:
    return word[:5].lower() == "check" and "(" in word and word.endswith(")")


def is_move(word: str) -> bool:
    return is_card(word) or is_check(word)


def mostly_cards(words: list[str]) -> bool:
    return 2 * sum(map(is_move, words)) > len(words)


def resembles_card(word: str) -> bool:
    """`Qeen`, `1O` or `?`."""
    slip = len(word) == 1 or (len(word) <= 3 and any(map(str.isdigit, word)))
    return slip or bool(get_close_matches(word[:20].upper(), _RANKS, cutoff=0.8))


def read_move(word: str, line: int, seat: int | None = None) -> WrittenMove:
    if not is_check(word):
        return read_card(word, line, seat)
    cards = [read_card(card, line) for card in words_in(word[word.index("(") + 1 : -1])]
    if len(cards) not in (1, 2):
        raise BadRecord("write a check as check(7H,KS): the card seen, the card shown", line)
    return WrittenCheck(cards[0], cards[1] if cards[1:] else None, line, seat)


def read_card(word: str, line: int, seat: int | None = None) -> WrittenCard:
    if not (text := _spelt(word)):
        cause = f"{word[:20]!r} is not a card: write one as 10H, TH or 10, and a note in brackets"
        raise BadRecord(cause, line)
    return WrittenCard(text[0], text[1:], line, seat)


@lru_cache(maxsize=512)
def _spelt(word: str) -> str:
    """The rank, then the suit if there is one. Nothing, for what is no card."""
    card = _CARD.fullmatch(standard_spelling(word))
    return _RANKS[card[1]] + (card[2] or "").removeprefix("OF").strip()[:1] if card else ""
