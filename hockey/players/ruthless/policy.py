"""What `ruthless` makes of a View: how it would mix its cards, and the win chance after each."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from hockey.engine.cards import RANKS, Card
from hockey.engine.rules import PERIODS
from hockey.engine.sides import Side
from hockey.engine.view import View, in_full_game, lead
from hockey.players import endgame
from hockey.players.ruthless.batch import Array, Tables
from hockey.players.ruthless.features import features_of
from hockey.players.ruthless.net import PLAYER, evaluate, shipped
from hockey.players.ruthless.sampling import table_of
from hockey.players.ruthless.value import after_period, imagined_chances

# Training keeps every card in the mix a little. In play, one this far behind the favourite is out.
STRAY = 0.15
# Enough to tell cards apart, and few enough that a view gets the same figures in any batch.
DIGITS = 6


class Evaluation(NamedTuple):
    """Both are by legal card, one card to a rank. A tie counts as half a win."""

    mix: dict[Card, float]
    chances: dict[Card, float]

    @property
    def favourite(self) -> Card:
        """Of the cards in the mix, the one with the best chance."""
        return max((card for card in self.mix if self.mix[card]), key=self.chances.__getitem__)


def mix(view: View) -> dict[Card, float]:
    """How often to play each card. This is the part of an evaluation that a player needs."""
    cards = choices(view)
    if len(cards) == 1:
        return {cards[0]: 1.0}
    return _solved_mix(view) if endgame.is_open(view) else _ask_net([view])[0].mix


def evaluations(views: Sequence[View]) -> list[Evaluation]:
    """For views of seats that are to play, under one rule set. Many at once cost less."""
    found = {id(view): _solve(view) for view in views if endgame.is_open(view)}
    for ask, asked in (
        (_ask_net, [view for view in views if id(view) not in found and len(view.hand) > 1]),
        (_last_cards, [view for view in views if id(view) not in found and len(view.hand) == 1]),
    ):
        found.update(zip(map(id, asked), ask(asked), strict=True))
    return [found[id(view)] for view in views]


def win_chance(view: View) -> float:
    """For the view's side, as far as its seat can tell, whether it is to play or not."""
    if view.legal:
        evaluation = evaluations([view])[0]
        return evaluation.chances[evaluation.favourite]
    if not any(view.hand_sizes) or (view.period > view.periods and lead(view)):
        return float(np.sign(lead(view)) + 1) / 2
    chance = imagined_chances([table_of(view)])[0]
    return chance if Side.of(view.seat) is Side.of(view.turn) else 1 - chance


def choices(view: View) -> list[Card]:
    """The legal cards, one to a rank: suits make no difference."""
    return sorted({card.rank: card for card in reversed(view.legal)}.values())


def without_strays(policy: Array) -> Array:
    kept = policy * (policy >= STRAY * policy.max(1, keepdims=True))
    shares: Array = kept / kept.sum(1, keepdims=True)
    return shares


def _ask_net(views: Sequence[View]) -> list[Evaluation]:
    if not views:
        return []
    seen = features_of(Tables.joined([table_of(view) for view in views]))
    policy, chances, _ = evaluate(shipped(views[0].rules, PLAYER), seen)
    policy, chances = without_strays(policy).round(DIGITS), chances.round(DIGITS)

    def by_card(row: int, figures: Array) -> dict[Card, float]:
        by_slot = dict(zip(seen.ranks[row].tolist(), figures[row].tolist(), strict=True))
        return {card: by_slot[RANKS.index(card.rank)] for card in choices(views[row])}

    return [Evaluation(by_card(row, policy), by_card(row, chances)) for row in range(len(views))]


def _last_cards(views: Sequence[View]) -> list[Evaluation]:
    """The net learns nothing where there is no choice, so these are played out in the mind."""
    chances = imagined_chances([table_of(view) for view in views])
    return [
        Evaluation(mix(view), {view.legal[0]: round(chance, DIGITS)})
        for view, chance in zip(views, chances, strict=True)
    ]


def _solve(view: View) -> Evaluation:
    view = in_full_game(view)
    period, dealt_it = min(view.period, PERIODS + 1), view.seat == view.dealer
    gains = endgame.margins(view)
    chances = {
        card: after_period(view.rules, period, lead(view) + gains[card.rank], dealt_it)
        for card in choices(view)
    }
    return Evaluation(mix(view), chances)


def _solved_mix(view: View) -> dict[Card, float]:
    """The best cards against perfect play; of those, the best against an opponent who may err."""
    deciding_lead = lead(view) if view.period >= view.periods else None
    by_rank = endgame.options(view)
    options = {card: by_rank[card.rank] for card in choices(view)}
    merits = {
        card: (
            endgame.worth(option, deciding_lead),
            round(endgame.hope(option, deciding_lead), DIGITS),
            option.margin,
            option.goal,
        )
        for card, option in options.items()
    }
    best = [card for card, merit in merits.items() if merit == max(merits.values())]
    return {card: (card in best) / len(best) for card in merits}
