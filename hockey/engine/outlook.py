"""What one seat can foresee under gear: which cards are wild, and what the other could reply."""

from typing import NamedTuple

from hockey.engine.cards import RANKS, SUITS, Card
from hockey.engine.gear import Does, Effect
from hockey.engine.referee import seen_by
from hockey.engine.rules import Rules
from hockey.engine.view import View, after_play, moment, top_index, unseen


class Replies(NamedTuple):
    """The cards that the other seat may hold that would score, and that would have the pass."""

    goals: tuple[Card, ...] = ()
    passes: tuple[Card, ...] = ()
    # Those of the goals that it has been seen to hold.
    sure: tuple[Card, ...] = ()


def usually_wild(rules: Rules, seat: int, card: Card) -> bool:
    """Leaving aside the gear that acts only at certain moments."""
    standing = {
        effect.does
        for effect in _bearing_on(rules, seat)
        if card.rank in effect.ranks and card.suit in effect.suits
        if (effect.when, effect.once, effect.on_ranks, effect.on_suits) == ((), False, RANKS, SUITS)
    }
    return (card.rank in rules.wild or Does.WILD in standing) and Does.NOT_WILD not in standing


def is_wild(view: View, card: Card) -> bool:
    """For a card of this seat's: on its turn, whether it is wild at this moment."""
    if card not in view.legal or not view.rules.gear:
        return usually_wild(view.rules, view.seat, card)
    reach = view.rules.referee.cards_on(moment(view), view.pass_holder, top_index(view))
    return bool(reach.wild >> card.index & 1)


def replies(view: View, card: Card | None = None) -> Replies:
    """To `card`; or with none, on the other seat's turn, to the top card."""
    after = after_play(view, card) if card else view
    theirs = after._replace(seat=after.turn)
    held = after.hand_sizes[after.turn]
    decided = after.period > after.periods and after.score[0] != after.score[1]
    if decided or not (held or after.stock):
        return Replies()
    holder = after.pass_holder if held else _holder_after_deal(after)
    reach = view.rules.referee.cards_on(moment(theirs), holder, top_index(after))
    possible = _may_hold(after) if held else unseen(after)
    takes = (reach.wild | reach.match) & ~reach.goal & ~reach.saved
    return Replies(
        tuple(each for each in possible if reach.goal >> each.index & 1),
        tuple(each for each in possible if takes >> each.index & 1),
        tuple(each for _, each in after.shown if reach.goal >> each.index & 1),
    )


def could_concede(view: View) -> bool:
    """Whether the other seat's next card could score, after some card of this one's."""
    if view.turn != view.seat:
        return bool(replies(view).goals)
    if not view.hand:
        return bool(view.stock)
    return any(replies(view, card).goals for card in view.hand)


def _may_hold(view: View) -> list[Card]:
    """The cards that may be in the other hand. One that gear would have shown there is not."""
    other, shown = 1 - view.seat, [card for _, card in view.shown]
    if len(shown) == view.hand_sizes[other]:
        return sorted(shown)
    since = zip(view.played[view.hand_start :], view.played_by[view.hand_start :], strict=True)
    known, looks = [*shown, *(card for card, seat in since if seat == other)], _looks(view)
    return [
        card
        for card in unseen(view)
        if card in shown or not any(card in seen_by(look, [*known, card]) for look in looks)
    ]


def _looks(view: View) -> list[Effect]:
    """This seat's at the other hand. One that is always taken tells something if it saw nothing."""
    always = [each for each in _bearing_on(view.rules, view.seat) if not (each.when or each.once)]
    taken = [act.effect for act in view.dealt if act.seat == view.seat]
    return [effect for effect in {*always, *taken} if effect.does is Does.SEE]


def _bearing_on(rules: Rules, seat: int) -> list[Effect]:
    return [
        effect
        for owner, pieces in enumerate(rules.gear)
        for piece in pieces
        for effect in piece.effects
        if effect.bears_on(seat, owner)
    ]


def _holder_after_deal(view: View) -> int | None:
    if view.pass_holder is not None:
        return view.pass_holder
    for seat in (view.dealer, 1 - view.dealer):
        acts = view.rules.referee.at_deal(moment(view._replace(seat=seat)), None)
        if any(act.effect.does is Does.FREE_PASS for act in acts):
            return seat
    return None
