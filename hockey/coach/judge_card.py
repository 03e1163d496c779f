"""One position, judged from its seat's View and who the opponent is. Every verdict comes from here.

The net of `ruthless` ranks the cards, or the solver does in an open last hand. The net has only
ever met itself, so a card that it faults is let off wherever that may not hold of this opponent.
"""

from collections.abc import Sequence

from hockey.coach.findings import GRADES, Appraisal, Grade, Hint, Judgement
from hockey.coach.reading import Risk, risks
from hockey.coach.reasons import TAKES, Reason, ReasonKind, contrast, error_kind
from hockey.coach.rules_of_thumb import lead_from_a_pair, taught, tipped
from hockey.engine.cards import Card
from hockey.engine.errors import HockeyError
from hockey.engine.events import EventKind
from hockey.engine.view import View, in_full_game, outcome
from hockey.players import endgame
from hockey.players.ruthless.policy import Evaluation, choices, evaluations
from hockey.players.ruthless.value import after_period

# A smaller loss, in points, is below what the net can tell.
SLIGHT = 0.05
LEAST_ERROR = GRADES[Grade.DOUBTFUL]
# A game is all but decided when every card leaves the win chance this near to 0 or to 1.
DECIDED = 0.1
# The least that a goal counts for, in points, by the number of seats. Four score far more often.
GOAL_POINTS = {2: GRADES[Grade.VERY_BAD], 4: LEAST_ERROR}


def appraisals(positions: Sequence[tuple[View, str | None]]) -> list[Appraisal]:
    """Of views under one rule set, each with its opponent. Many at once cost less."""
    views = [view for view, _ in positions]
    if not all(view.legal for view in views):
        raise HockeyError("the coach advises only the seat whose turn it is")
    found = evaluations(views)
    decided = [place for place, view in enumerate(views) if _is_decided(view, found[place])]
    level = dict(zip(decided, evaluations([_level(views[p]) for p in decided]), strict=True))
    return [
        _solved(view, found[place])
        if endgame.is_open(view)
        else _estimated(view, opponent, found[place], level.get(place))
        for place, (view, opponent) in enumerate(positions)
    ]


def advise(view: View, appraisal: Appraisal) -> Hint:
    return Hint(appraisal, _in_praise(view, appraisal, appraisal.best))


def judge(view: View, appraisal: Appraisal, card: Card) -> Judgement:
    if card not in appraisal.chances:
        raise HockeyError(f"{card} cannot be played here")
    best = card if card.rank == appraisal.best.rank else appraisal.best
    if loss := appraisal.loss(card):
        chances = appraisal.chances[best], appraisal.chances[card]
        figures = ReasonKind.MORE_GOALS if appraisal.in_goals(card) else ReasonKind.CHANCES
        why = contrast(view, best, [card]) or Reason(figures, best.rank, card.rank, chances=chances)
        kind = error_kind(view, best, card)
    else:
        why, kind = _in_praise(view, appraisal, card), None
    return Judgement(card, best, loss, appraisal.win_chance, why, kind, appraisal)


def _solved(view: View, found: Evaluation) -> Appraisal:
    """Here a goal may be put off, but only if the count proves that nothing is lost by it."""
    margins, best, goal = endgame.margins(view), found.favourite, _open_goal(view)
    if goal and margins[goal.rank] >= margins[best.rank]:
        best = goal
    goals = {card: float(margins[card.rank]) for card in found.chances}
    return _appraisal(view, best, found.chances, goals, {})


def _estimated(
    view: View, opponent: str | None, found: Evaluation, level: Evaluation | None
) -> Appraisal:
    """`level` is the net's word on a decided game, asked as if the score were level."""
    chances, goals, guide = dict(found.chances), {}, found
    if level and 100 * (chances[found.favourite] - chances[level.favourite]) < LEAST_ERROR:
        rules = in_full_game(view).rules
        worth = (after_period(rules, 1, 1, True) - after_period(rules, 1, -1, True)) / 2
        goals, guide = {card: chance / worth for card, chance in level.chances.items()}, level
    # A card that `ruthless` itself would sometimes play is sound, whatever the figures say.
    mixed = [card for card in chances if guide.mix[card]]
    if goal := _open_goal(view):
        refusals = [card for card in chances if outcome(view, card) != EventKind.GOAL]
        chances |= {c: min(chances[c], chances[goal] - LEAST_ERROR / 100) for c in refusals}
        return _appraisal(view, goal, chances, goals, dict.fromkeys({*mixed} - {*refusals}))
    best, doubted = _read(view, opponent, guide) if view.rules.passes else (guide.favourite, [])
    excused: dict[Card, ReasonKind | None] = dict.fromkeys(doubted)
    for ranks, why in ((taught(view), ReasonKind.TAUGHT), (tipped(view, opponent), ReasonKind.TIP)):
        excused |= {card: why for card in chances if card.rank in ranks}
    return _appraisal(view, best, chances, goals, excused | dict.fromkeys(mixed))


def _read(view: View, opponent: str | None, guide: Evaluation) -> tuple[Card, list[Card]]:
    """The best card, and those that a reading of the hidden hand lets off."""
    takes = [card for card in guide.chances if outcome(view, card) in TAKES]
    if (best := guide.favourite) in takes:
        return best, []
    by_rank, attacked = risks(view, opponent), view.pass_holder == 1 - view.seat
    plain = {card: by_rank[card.rank] for card in guide.chances if card not in takes}
    while attacked and (safer := [c for c in plain if _surely_safer(plain[c], plain[best])]):
        best = max(safer, key=guide.chances.__getitem__)
    # A steal is the surest defence, and a wild card is otherwise worth keeping.
    steals = attacked and plain[best].by_count > 0
    doubted = [card for card in takes if steals or card.rank not in view.rules.wild]
    # A risk is worth running as a lure, or to keep the safer card to meet a fresh hand.
    if attacked or not (best.rank in lead_from_a_pair(view) or len(view.hand) == 2):
        doubted += [card for card in plain if _maybe_safer(plain[card], plain[best])]
    return best, doubted


def _maybe_safer(one: Risk, other: Risk) -> bool:
    return one.by_count < other.by_count or one.by_habit < other.by_habit


def _surely_safer(one: Risk, other: Risk) -> bool:
    return _maybe_safer(one, other) and not _maybe_safer(other, one)


def _appraisal(
    view: View,
    best: Card,
    chances: dict[Card, float],
    goals: dict[Card, float],
    excused: dict[Card, ReasonKind | None],
) -> Appraisal:
    """All three are by card, one card to a rank. `goals` is empty where they are not counted."""
    shown, losses, advised = {}, {}, {}
    for card, chance in chances.items():
        in_goals = GOAL_POINTS[view.rules.seats] * (goals[best] - goals[card]) if goals else 0.0
        loss = round(max(100 * (chances[best] - chance), in_goals), 2)
        if loss >= SLIGHT and (why := excused.get(card)):
            advised[card.rank] = why
        sound = loss < SLIGHT or card in excused
        shown[card.rank] = chances[best] if sound else max(0.0, min(chance, chances[best]))
        losses[card.rank] = 0.0 if sound else loss
    by_card = {card: shown[card.rank] for card in view.legal}
    return Appraisal(best, by_card, losses, advised, endgame.is_open(view))


def _is_decided(view: View, found: Evaluation) -> bool:
    chances = found.chances.values()
    one_sided = max(chances) < DECIDED or min(chances) > 1 - DECIDED
    return one_sided and len(chances) > 1 and not endgame.is_open(view)


def _level(view: View) -> View:
    # At a level start the rules may force the lead, so that one position is a goal off level.
    forced = view.rules.opening is not None and not view.played
    return in_full_game(view)._replace(period=1, score=(0, int(forced)))


def _open_goal(view: View) -> Card | None:
    """A match that scores. A rank that scores on any card can wait, and so is not one."""
    top = view.top.rank if view.top else None
    matches = (card for card in choices(view) if card.rank == top)
    return next((card for card in matches if outcome(view, card) == EventKind.GOAL), None)


def _in_praise(view: View, appraisal: Appraisal, card: Card) -> Reason:
    cards = choices(view)
    if len(cards) == 1:
        return Reason(ReasonKind.FORCED, card.rank)
    if why := appraisal.advised.get(card.rank):
        return Reason(why, card.rank)
    worse = sorted(filter(appraisal.loss, cards), key=appraisal.loss, reverse=True)
    if worse and (fact := contrast(view, card, worse)):
        return fact
    if outcome(view, card) == EventKind.GOAL:
        return Reason(ReasonKind.SCORES, card.rank)
    if not worse:
        return Reason(ReasonKind.AS_GOOD, card.rank)
    return Reason(ReasonKind.CHANCE, card.rank, chances=(appraisal.chances[card],))
