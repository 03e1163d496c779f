"""A period's last cards under gear, solved. Suits matter, so each position is searched afresh."""

from hockey.engine.cards import Card
from hockey.engine.gear import Act
from hockey.engine.transition import with_goals
from hockey.engine.view import View, top_index, unseen

Hand = tuple[Card, ...]


def best_cards(view: View) -> list[Card]:
    """With the stock gone: the legal cards that win, or else tie, if both then play perfectly."""
    referee, hands = view.rules.referee, view.rules.hands_in(view.period)
    sudden_death = view.period > view.periods

    def result(
        card: Card,
        mine: Hand,
        theirs: Hand,
        played: Hand,
        holder: int | None,
        score: tuple[int, int],
        acts: tuple[Act, ...],
        enough: int,
    ) -> int:
        """1, 0 or -1 for the seat that plays `card`, which has no use for less than `enough`."""
        seat = (view.seat + len(played) - len(view.played)) % 2
        moment = referee.moment(seat, score, hands, played, acts)
        top = played[-1].index if played else top_index(view)
        _, holder, goals, acted = referee.ruling(moment, holder, top, card)
        score = with_goals(score, seat, goals)
        if not theirs or (goals and sudden_death):
            return max(-1, min(1, score[seat] - score[1 - seat]))
        rest, worst = tuple([held for held in mine if held is not card]), 1
        after = (*played, card), holder, score, acts + acted
        for answer in theirs:
            worst = min(worst, -result(answer, theirs, rest, *after, 1 - worst))
            if worst < max(enough, 0):
                break
        return worst

    start = view.hand, tuple(unseen(view)), view.played, view.pass_holder, view.score, view.acts
    results = {card: result(card, *start, -1) for card in view.legal}
    return [card for card in view.legal if results[card] == max(results.values())]
