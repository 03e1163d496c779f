"""What each card is worth under gear, to a player who counts: its card, an answer, and its next.

It knows no piece by name. It asks the referee what cards would do, so a new piece needs no change.
"""

from functools import cache
from math import comb

from hockey.engine.cards import PACK, Card
from hockey.engine.referee import (
    EMPTY_PILE,
    EVERY_CARD,
    Cards,
    Moment,
    Referee,
    ruling_in,
    set_of,
)
from hockey.engine.transition import with_goals
from hockey.engine.view import View, moment, top_index

# Worths are in goals, roughly. Holding the pass makes the other side spend cards, shot or no shot,
# but is worth a part less if they take it straight back.
PRESSURE, TAKEN_BACK = 0.23, 0.2
# To match on the next turn: for the pass, and to steal it.
PASS, STEAL = 0.28, 0.5
# A wild card in hand: the last, a spare, and one that is wild only on a certain turn.
LAST_WILD, SPARE_WILD, FLEETING_WILD = 0.39, 0.14, 0.3
# With no wild card, how much the risk of the safest card that is left counts.
UNGUARDED = 0.35


class Hidden:
    """The other hand, as far as a View tells."""

    def __init__(self, view: View, counting: bool) -> None:
        self._known = known = set_of([card for _, card in view.shown])
        remembered = view.played if counting else view.played[-1:]
        pool = EVERY_CARD & ~(set_of(remembered + view.hand) | known)
        held = view.hand_sizes[1 - view.seat] or max(view.rules.hands_in(view.period))
        held = min(held - len(view.shown), pool.bit_count())
        if counting and view.stock and (likely := pool & ~_declined(view)).bit_count() > held:
            pool = likely
        self._pool, self._odds = pool, _odds(pool.bit_count(), held)
        self._each = held / (pool.bit_count() or 1)

    def holds(self, cards: Cards) -> float:
        """The chance that it has any of these."""
        return 1.0 if cards & self._known else self._odds[(cards & self._pool).bit_count()]

    def expected(self, cards: Cards) -> float:
        """How many of these it has, on average."""
        return (cards & self._known).bit_count() + (cards & self._pool).bit_count() * self._each


def worths(view: View, *, counting: bool = True) -> dict[Card, float]:
    """The worth of playing each legal card."""
    referee, seat, hidden = view.rules.referee, view.seat, Hidden(view, counting)
    hands, hand, this_turn = view.rules.hands_in(view.period), set_of(view.hand), moment(view)
    now = referee.cards_on(this_turn, view.pass_holder, top_index(view))
    wild_at_last = referee.cards_on(referee.on_last_card(this_turn), None, EMPTY_PILE).wild

    def worth(card: Card) -> float:
        _, holder, goals, _ = ruling_in(now, seat, view.pass_holder, card.index)
        if goals and view.period > view.periods:
            return len(PACK)
        turn = with_goals(view.score, seat, goals), hands, (*view.played, card), view.acts
        # A save that can be made only once is worth a goal, so it is no reason to take a risk.
        theirs = referee.without_last_resorts(referee.moment(1 - seat, *turn))
        mine, kept = referee.moment(seat, *turn, 1), hand - (1 << card.index)
        rest = [held.index for held in view.hand if held is not card]
        wild = referee.cards_on(mine, 1 - seat, EMPTY_PILE).wild & kept
        if lasting := wild & now.wild:
            in_hand = LAST_WILD + SPARE_WILD * (lasting.bit_count() - 1)
        else:
            shots = [referee.cards_on(theirs, 1 - seat, held).goal for held in rest]
            in_hand = -UNGUARDED * min(map(hidden.holds, shots), default=0)
        if (wild | wild_at_last & kept) & ~lasting:
            in_hand += FLEETING_WILD

        # They score if they can, or else match, or else steal with a wild card.
        answers = referee.cards_on(theirs, holder, card.index)
        matches = answers.match & ~answers.saved
        scores, takes = hidden.holds(answers.goal), hidden.holds(matches)
        busy = takes if holder is None else hidden.holds(matches | answers.wild)
        quiet, still = EVERY_CARD & ~(matches | answers.wild), seat if holder == seat else None
        ahead = (1 - busy) * _next_turn(referee, hidden, mine, rest, quiet, still)
        if scores:
            ahead -= scores + sum([hidden.holds(answers.goal & more) for more in answers.bonuses])
        if takes > scores:
            tops = matches & ~answers.goal
            ahead += (takes - scores) * _next_turn(referee, hidden, mine, rest, tops, 1 - seat)
        if holder == seat:
            ahead += PRESSURE * (1 - TAKEN_BACK * busy)
        return goals + in_hand + ahead

    return {card: worth(card) for card in view.legal}


def risks(view: View) -> dict[Card, float]:
    """For each legal card, the chance that the other seat can match it."""
    referee, hidden = view.rules.referee, Hidden(view, counting=True)
    theirs = moment(view._replace(seat=1 - view.seat), later=1)
    return {
        card: hidden.holds(referee.cards_on(theirs, view.pass_holder, card.index).match)
        for card in view.legal
    }


def _next_turn(
    referee: Referee, hidden: Hidden, mine: Moment, hand: list[int], tops: Cards, holder: int | None
) -> float:
    """What a hand is worth once the other seat has played one of `tops`."""
    goal = double = match = 0
    for card in hand:
        wild, matches, goals, saved, _, bonuses = referee.tops_under(mine, holder, card)
        goal |= goals
        match |= matches & ~saved | (wild if wild != EVERY_CARD else 0)
        for bonus in bonuses:
            double |= bonus & goals
    worth = (STEAL if holder == 1 - mine.seat else PASS) * hidden.expected(tops & match & ~goal)
    if goal:
        worth += hidden.expected(tops & goal) + hidden.expected(tops & double)
    return worth and worth / hidden.expected(tops)


def _declined(view: View) -> Cards:
    """The cards with which the other seat could have matched in this hand, had it held them."""
    referee, played = view.rules.referee, view.played
    # Whatever matches on some turns only is left out.
    any_turn, cards = Moment(1 - view.seat, 0, 0, 0), 0
    for place in range(len(played) - 1, max(1, view.hand_start) - 1, -2):
        reach = referee.cards_on(any_turn, None, played[place - 1].index)
        if not (reach.match | reach.wild) >> played[place].index & 1:
            cards |= reach.match & ~reach.wild
    return cards


@cache
def _odds(pool: int, held: int) -> list[float]:
    return [1 - comb(pool - copies, held) / comb(pool, held) for copies in range(pool + 1)]
