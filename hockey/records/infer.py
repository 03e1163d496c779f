"""The pack of a period, worked out from the cards that were played from it."""

from hockey.engine.cards import PACK, SUITS, Card, rank_name
from hockey.engine.errors import BadRecord
from hockey.records.notation import WrittenCard
from hockey.records.parser import Period


def with_suits(cards: list[WrittenCard], opening: Card | None = None) -> list[Card]:
    """Real cards for written ones. A rank alone gets a suit that no other card claims."""
    _refuse_impossible(cards)
    if opening and cards:
        if not cards[0].fits(opening):
            raise BadRecord(f"the score is level, so {opening} must be led", cards[0].line)
        cards = [WrittenCard(opening.rank, opening.suit, cards[0].line), *cards[1:]]
        _refuse_impossible(cards)
    named = {str(card) for card in cards}
    free = [card for card in PACK if str(card) not in named]
    return [Card(card.rank, card.suit) if card.suit else _take(free, card) for card in cards]


def _refuse_impossible(cards: list[WrittenCard]) -> None:
    for count, card in enumerate(cards):
        earlier = [other.suit for other in cards[:count] if other.rank == card.rank]
        if len(earlier) == len(SUITS):
            raise BadRecord(f"this is a fifth {rank_name(card.rank)} in one period", card.line)
        if card.suit and card.suit in earlier:
            raise BadRecord(f"{card} has already been played in this period", card.line)


def _take(free: list[Card], written: WrittenCard) -> Card:
    card = next(filter(written.fits, free), None)
    if card is None:
        raise BadRecord(f"{written} cannot be in that hand", written.line)
    free.remove(card)
    return card


def infer_pack(
    period: Period, seats: int, dealer: int, leader: int, opening: Card | None
) -> list[Card]:
    """A pack that deals each seat the cards it played, in the order that it played them.

    Cards that only a check showed follow those, and stand-ins fill the rest.
    """
    played = with_suits(period.cards, opening)
    if opening and not played:
        played = [opening]
    hands = [played[(seat - leader) % seats :: seats] for seat in range(seats)]
    free = [card for card in PACK if card not in played]
    size = len(PACK) // seats
    for seat, written in _checked_but_unplayed(period, hands, leader):
        if len(hands[seat]) == size:
            raise BadRecord(f"{written} cannot be in that hand", written.line)
        hands[seat].append(_take(free, written))
    for hand in hands:
        hand += [free.pop() for _ in range(size - len(hand))]
    return [hands[(dealer + 1 + index) % seats][index // seats] for index in range(len(PACK))]


def _checked_but_unplayed(
    period: Period, hands: list[list[Card]], leader: int
) -> list[tuple[int, WrittenCard]]:
    seats, turn = len(hands), leader
    to_come = [list(hand) for hand in hands]
    seen: set[Card] = set()
    unplayed: list[tuple[int, WrittenCard]] = []
    for move in period.moves:
        if isinstance(move, WrittenCard):
            del to_come[turn][0]
            turn = (turn + 1) % seats
            continue
        for seat, written in (((turn + 1) % seats, move.seen), (turn, move.shown)):
            if written is None:
                continue
            card = next((c for c in to_come[seat] if written.fits(c) and c not in seen), None)
            if card:
                seen.add(card)
            else:
                unplayed.append((seat, written))
    return unplayed
