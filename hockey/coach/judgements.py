"""One choice of card, judged from its seat's View alone. Hints and reviews both come from here."""

from hockey.coach.findings import Hint, Play
from hockey.coach.reasons import NOW, THEN, Tense, contrast
from hockey.engine.cards import Card, rank_name
from hockey.engine.errors import HockeyError
from hockey.engine.view import View
from hockey.players.ruthless.policy import Opinion, opinions

# A smaller loss, in points, is below what the net can tell.
SLIGHT = 0.05


def advise(view: View) -> Hint:
    if not view.legal:
        raise HockeyError("a hint is for the seat whose turn it is")
    opinion = opinions([view])[0]
    best = opinion.favourite
    return Hint(best, _in_praise(view, opinion, best, NOW), opinion.chances[best])


def judge(index: int, view: View, opinion: Opinion, card: Card) -> Play:
    # An opinion knows one card of each rank.
    played = next(choice for choice in opinion.mix if choice.rank == card.rank)
    best, loss = opinion.favourite, _loss(opinion, played)
    if loss:
        figures = " against ".join(_figure(opinion, choice) for choice in (best, played))
        reason = contrast(view, best, [played], THEN) or f"The win chance was {figures}."
    else:
        reason = _in_praise(view, opinion, played, THEN)
    shown = card if played == best else best
    return Play(index, view.period, view.seat, card, shown, loss, opinion.chances[best], reason)


def _loss(opinion: Opinion, card: Card) -> float:
    """A card that `ruthless` itself would sometimes play is sound, whatever the figures say."""
    loss = 100 * (opinion.chances[opinion.favourite] - opinion.chances[card])
    return 0.0 if opinion.mix[card] or loss < SLIGHT else round(loss, 2)


def _in_praise(view: View, opinion: Opinion, card: Card, tense: Tense) -> str:
    if len(opinion.mix) == 1:
        return f"There {tense.is_} no other rank to play."
    worse = sorted((c for c in opinion.mix if _loss(opinion, c)), key=opinion.chances.__getitem__)
    if not worse:
        return f"The {rank_name(card.rank)} {tense.is_} as good as any other card."
    return (
        contrast(view, card, worse, tense)
        or f"The win chance {tense.is_} {_figure(opinion, card)}."
    )


def _figure(opinion: Opinion, card: Card) -> str:
    return f"{opinion.chances[card]:.1%} with the {rank_name(card.rank)}"
