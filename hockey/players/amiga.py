"""The 1987 opponent: a careful card counter with the humane routines left in."""

from enum import Enum
from random import Random

from hockey.engine.cards import Card
from hockey.engine.events import EventKind
from hockey.engine.view import View, outcome, wild_and_matching
from hockey.players import endgame, gear_endgame, gear_tactics
from hockey.players.tactics import Posture, posture, risks, worths


class Lapse(Enum):
    """A humane routine: one thing goes unnoticed, and the card is chosen well for the rest."""

    LOSES_COUNT = "forgets the cards that have been played"
    OVERLOOKS_MATCH = "does not notice that it could match for the pass"
    WASTES_WILD = "takes a loose pass with a wild card, forgetting that it will need one later"


# The chance of each on a turn. Most pass unseen, as they make no difference to the card.
LAPSES = {Lapse.LOSES_COUNT: 0.22, Lapse.OVERLOOKS_MATCH: 0.1, Lapse.WASTES_WILD: 0.34}
# Wild cards widen a careful player's edge. With fewer wild ranks than this it has less to give
# away, and lapses half as often.
MANY_WILD = 2
# With gear, it solves a period's end from so many cards in hand.
SOLVES = 3


class Amiga:
    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Card:
        if len(view.legal) == 1:
            return view.legal[0]
        return self.choose_with(view, self.lapse(view))

    def checks(self, view: View) -> bool:
        """It leans over when it has no match to score, and a card that may or may not be safe."""
        # Leaning over gives a card away, which a side that is ahead has no need to do.
        if not view.can_check or len(view.legal) == 1 or posture(view) is Posture.SAFE:
            return False
        immune = view.rules.saves + view.rules.scorers
        at_stake = {rank: risk for rank, risk in risks(view).items() if rank not in immune}
        if view.top and view.top.rank in at_stake:
            return False
        return any(0 < risk < 1 for risk in at_stake.values())

    def lapse(self, view: View) -> Lapse | None:
        """Draws this turn's lapse, if there is to be one."""
        if may_be_last_hand(view):
            return None
        luck = self._random.random() * (1 if len(view.rules.wild) >= MANY_WILD else 2)
        for lapse, chance in LAPSES.items():
            luck -= chance
            if luck < 0:
                return lapse
        return None

    def choose_with(self, view: View, lapse: Lapse | None) -> Card:
        """The card that it plays during a given lapse, or with none."""
        if view.rules.gear:
            return choose_with_gear(view, lapse, self._random)
        counting = lapse is not Lapse.LOSES_COUNT
        worth = worths(view, counting=counting)
        ranks = sorted(worth, key=lambda rank: (-worth[rank], self._random.random()))
        rank = _slip(view, lapse, ranks)
        if rank is None:
            solves = counting and endgame.is_open(view)
            rank = max(ranks, key=endgame.margins(view).__getitem__) if solves else ranks[0]
        return next(card for card in view.legal if card.rank == rank)


def choose_with_gear(view: View, lapse: Lapse | None, random: Random, solves: int = SOLVES) -> Card:
    counting, cards = lapse is not Lapse.LOSES_COUNT, list(view.legal)
    if lapse in (Lapse.OVERLOOKS_MATCH, Lapse.WASTES_WILD):
        wild, matches = wild_and_matching(view)
        if lapse is Lapse.OVERLOOKS_MATCH:
            cards = [c for c in cards if c not in matches or outcome(view, c) is EventKind.GOAL]
        elif view.pass_holder is None and not matches:
            cards = wild
    elif counting and not view.stock and 1 < len(view.hand) <= solves:
        cards = gear_endgame.best_cards(view)
    cards = cards or list(view.legal)
    if len(cards) == 1:
        return cards[0]
    worth = gear_tactics.worths(view._replace(legal=tuple(cards)), counting=counting)
    return max(cards, key=lambda card: (worth[card], random.random()))


def may_be_last_hand(view: View) -> bool:
    """The last hand of the last period, or any hand of sudden death."""
    return view.period > view.periods or (view.period == view.periods and not view.stock)


def _slip(view: View, lapse: Lapse | None, ranks: list[str]) -> str | None:
    """The rank that a lapse leads to, if it has any bearing on the position. Best comes first."""
    top = view.top
    if top and top.rank in ranks and top.rank not in view.rules.wild:
        if lapse is Lapse.OVERLOOKS_MATCH and outcome(view, top) in (
            EventKind.PASS,
            EventKind.STEAL,
        ):
            return next((rank for rank in ranks if rank != top.rank), None)
    elif lapse is Lapse.WASTES_WILD and view.pass_holder is None:
        return next((rank for rank in ranks if rank in view.rules.wild), None)
    return None
