"""One choice of card, judged from its seat's View alone. Hints and reviews both come from here."""

from collections.abc import Sequence

from hockey.coach.findings import Appraisal, Hint, Judgement
from hockey.coach.reasons import Reason, ReasonKind, contrast, error_kind
from hockey.coach.rollouts import roll_out
from hockey.engine.cards import Card
from hockey.engine.errors import HockeyError
from hockey.engine.view import View
from hockey.players import endgame
from hockey.players.ruthless.policy import Evaluation, choices, evaluations

# A smaller gap between two chances is below what the net can tell.
SLIGHT = 0.0005
# Rollouts tell two cards apart if the gap is this many standard errors, and this wide. The critic
# that ends each rollout has errors of its own, which no number of deals averages away.
SURE, WIDE = 2, 0.003


def appraise(view: View, deals: int = 0) -> Appraisal:
    """At first sight, or else by playing each card out on so many deals."""
    if not view.legal:
        raise HockeyError("the coach advises only the seat whose turn it is")
    first = first_sights([view])[0]
    return played_out(view, first, deals) if deals else first


def first_sights(views: Sequence[View]) -> list[Appraisal]:
    """The net's figures, or the solver's. Many views at once cost less."""
    return [_first_sight(*pair) for pair in zip(views, evaluations(views), strict=True)]


def played_out(view: View, first: Appraisal, deals: int) -> Appraisal:
    """The card that a hint names stays the best, unless another is surely better."""
    if first.exact or len(choices(view)) == 1:
        return first
    rollout = roll_out(view, deals)
    chances = rollout.chances

    def behind(card: Card, other: Card) -> bool:
        return chances[other] - chances[card] > max(WIDE, SURE * rollout.noise(card, other))

    top = max(chances, key=chances.__getitem__)
    best = top if behind(first.best, top) else first.best
    levelled = {card.rank: chances[card if behind(card, best) else best] for card in chances}
    by_card = {card: levelled[card.rank] for card in view.legal}
    return Appraisal(best, by_card, first.best, deals=deals)


def advise(view: View, appraisal: Appraisal) -> Hint:
    return Hint(appraisal, _in_praise(view, appraisal, appraisal.best))


def judge(view: View, appraisal: Appraisal, card: Card) -> Judgement:
    if card not in appraisal.chances:
        raise HockeyError(f"{card} cannot be played here")
    best = card if card.rank == appraisal.best.rank else appraisal.best
    if loss := appraisal.loss(card):
        chances = appraisal.chances[best], appraisal.chances[card]
        figures = Reason(ReasonKind.CHANCES, best.rank, card.rank, chances=chances)
        why, kind = contrast(view, best, [card]) or figures, error_kind(view, best, card)
    elif appraisal.deals and best != card:
        why, kind = Reason(ReasonKind.TOO_CLOSE, card.rank, best.rank), None
    else:
        why, kind = _in_praise(view, appraisal, card), None
    return Judgement(card, best, loss, appraisal.win_chance, why, kind, appraisal)


def _first_sight(view: View, evaluation: Evaluation) -> Appraisal:
    """A card that `ruthless` itself would sometimes play is sound, whatever the figures say."""
    best = evaluation.favourite
    top = evaluation.chances[best]
    levelled = {
        card.rank: top if evaluation.mix[card] or top - chance < SLIGHT else chance
        for card, chance in evaluation.chances.items()
    }
    by_card = {card: levelled[card.rank] for card in view.legal}
    return Appraisal(best, by_card, best, exact=endgame.is_open(view))


def _in_praise(view: View, appraisal: Appraisal, card: Card) -> Reason:
    cards = choices(view)
    if len(cards) == 1:
        return Reason(ReasonKind.FORCED, card.rank)
    if not (worse := sorted(filter(appraisal.loss, cards), key=appraisal.chances.__getitem__)):
        return Reason(ReasonKind.AS_GOOD, card.rank)
    figure = Reason(ReasonKind.CHANCE, card.rank, chances=(appraisal.chances[card],))
    return contrast(view, card, worse) or figure
