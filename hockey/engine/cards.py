"""The 52 cards, and the ways that people write them."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from hockey.engine.errors import HockeyError

RANKS = "A23456789TJQK"
ACES_HIGH = "23456789TJQKA"
SUITS = "CDHS"

# Phones follow a suit symbol with an invisible selector that asks for the emoji.
_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


@dataclass(frozen=True, slots=True, order=True, repr=False)
class Card:
    """A playing card. Cards sort by rank, ace first, then by suit."""

    rank: str = field(compare=False)
    suit: str = field(compare=False)
    index: int = field(init=False)

    def __post_init__(self) -> None:
        if self.rank not in tuple(RANKS) or self.suit not in tuple(SUITS):
            raise HockeyError(f"no card has the rank {self.rank!r} and the suit {self.suit!r}")
        object.__setattr__(self, "index", RANKS.index(self.rank) * 4 + SUITS.index(self.suit))

    @staticmethod
    def parse(text: str) -> Card:
        """Reads `TH`, `10h` or `10♥`."""
        card = _BY_TEXT.get(standard_spelling(text)) if isinstance(text, str) else None
        if card is None:
            raise HockeyError(f"{text!r} is not a card: write a rank and a suit, such as 10H")
        return card

    def __str__(self) -> str:
        return self.rank + self.suit

    def __repr__(self) -> str:
        return f"<Card {self}>"


PACK = tuple(Card(rank, suit) for rank in RANKS for suit in SUITS)
_BY_TEXT = {str(card): card for card in PACK}


def low_to_high(cards: Iterable[Card]) -> list[Card]:
    """As a hand is shown, with its Aces last."""
    return sorted(cards, key=lambda card: (ACES_HIGH.index(card.rank), card))


def as_card(card: Card | str) -> Card:
    return card if isinstance(card, Card) else Card.parse(card)


def standard_spelling(text: str) -> str:
    """`10♥` becomes `TH`. What is no card stays no card."""
    return text.strip().upper().translate(_SUIT_SYMBOLS).replace("10", "T")


def rank_label(rank: str) -> str:
    """A rank as the corner of a card shows it."""
    return "10" if rank == "T" else rank


def rank_name(rank: str) -> str:
    """A rank as it stands in a sentence."""
    return {"A": "Ace", "J": "Jack", "Q": "Queen", "K": "King"}.get(rank, rank_label(rank))
