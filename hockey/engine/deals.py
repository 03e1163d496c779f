"""Numbered deals: the same number gives the same cards on every machine, in every release."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256

from hockey.engine.cards import ACES_HIGH, PACK, Card
from hockey.engine.errors import HockeyError
from hockey.engine.rules import Rules, rules_named

MAX_DEAL = 2**63 - 1
# Short enough to type, and to survive a spreadsheet.
FRESH_DEALS = 10**11


def fresh_deal() -> int:
    return int.from_bytes(os.urandom(16)) % FRESH_DEALS


def derived_seed(seed: int, *purpose: object) -> int:
    """A deal number, or another seed."""
    digest = sha256("/".join(map(str, (seed, *purpose))).encode()).digest()
    return int.from_bytes(digest) % FRESH_DEALS


def valid_deal(deal: object) -> int:
    if isinstance(deal, bool) or not isinstance(deal, int) or not 0 <= deal <= MAX_DEAL:
        raise HockeyError(f"a deal number is a whole number from 0 to {MAX_DEAL}")
    return int(deal)


def numbered_pack(deal: int, period: int) -> tuple[Card, ...]:
    return tuple(_by_digest(f"{deal}/{period}/", PACK))


def checked_card(deal: int, period: int, eligible: Iterable[Card]) -> Card | None:
    """The card that a check turns up, if there is one to turn up."""
    return next(iter(_by_digest(f"{deal}/{period}/check/", eligible)), None)


def _by_digest(prefix: str, cards: Iterable[Card]) -> list[Card]:
    return sorted(
        cards, key=lambda card: sha256((prefix + card.rank + card.suit).encode()).digest()
    )


@dataclass(frozen=True)
class Cut:
    """`draws` are (seat, card) pairs in the order drawn, second draws after a tie included."""

    draws: tuple[tuple[int, Card], ...]
    winner: int


def cut(rules: str | Rules, deal: int) -> Cut:
    """The cut for the first deal. Aces are high, and seats tied for highest draw again."""
    return cut_from(rules_named(rules), numbered_pack(valid_deal(deal), 0))


def cut_from(rules: Rules, cards: Iterable[Card]) -> Cut:
    pack, seats = iter(cards), list(range(rules.seats))
    draws: list[tuple[int, Card]] = []
    while len(seats) > 1:
        drawn = list(zip(seats, pack, strict=False))
        if len(drawn) < len(seats):
            raise HockeyError("the cards ran out before anyone won the cut")
        highest = max((card.rank for _, card in drawn), key=ACES_HIGH.index)
        seats = [seat for seat, card in drawn if card.rank == highest]
        draws += drawn
    return Cut(tuple(draws), seats[0])
