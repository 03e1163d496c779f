"""A game in two sentences for a newcomer: how it went, and whether that was luck or play."""

from hockey.coach.findings import Review
from hockey.coach.game_verdict import Account, side_name
from hockey.game import Game

NOTHING_YET = "No hand has been played out, so there is nothing to judge yet."
# A smaller figure, in points, is too slight to remark on.
NOTABLE = 10
# Under this accuracy, no result is put down to luck alone, and no play is praised.
CARELESS = 60
# A lead of so many goals is one to speak of.
CLEAR_LEAD = 2


def story(game: Game, review: Review) -> str:
    if not review.has_judged:
        return NOTHING_YET
    name = subject = side_name(game, review.side)
    if review.personal:
        name = "you" if game.rules.seats == 2 else "your side"
        subject = name.capitalize()
    course = _course(game, review).format(Name=subject)
    return f"{course} {_cause(game, review).format(Name=subject, name=name)}".strip()


def _course(game: Game, review: Review) -> str:
    """Every score has the side whose story it is first."""
    scores = [(0, 0)]
    for goal in review.goals:
        ours, theirs = scores[-1]
        scores.append((ours + 1, theirs) if goal.side == review.side else (ours, theirs + 1))
    best, worst = (pick(scores, key=lambda score: score[0] - score[1]) for pick in (max, min))
    final, high, low = ("{}-{}".format(*score) for score in (scores[-1], best, worst))
    if not game.over:
        return f"The game stopped before the horn, at {final}."
    if game.winner is None:
        return f"{{Name}} tied {final}."
    won = game.winner == review.side
    if won and worst[1] - worst[0] >= CLEAR_LEAD:
        return f"{{Name}} came back from {low} to win {final}."
    if not won and best[0] - best[1] >= CLEAR_LEAD:
        return f"{{Name}} led {high}, but lost {final}."
    if review.plays[-1].period > game.periods:
        return (
            f"{{Name}} won {final} in overtime." if won else f"{{Name}} lost {final} in overtime."
        )
    if won:
        behind = worst[0] < worst[1]
        return f"{{Name}} won {final} from behind." if behind else f"{{Name}} won {final}."
    ahead = best[0] > best[1]
    return f"{{Name}} led {high}, but lost {final}." if ahead else f"{{Name}} lost {final}."


def _cause(game: Game, review: Review) -> str:
    account = Account.of(review, review.side)
    shown = map(review.accuracy, review.side.members(range(review.seats)))
    careless = any(each is not None and each < CARELESS for each in shown)
    if not game.over or game.winner is None:
        return _unsettled(account, careless)
    return _win(account, careless) if game.winner == review.side else _loss(account, careless)


def _unsettled(account: Account, careless: bool) -> str:
    if account.play <= -NOTABLE:
        return "The other side made the smaller mistakes."
    return "{Name} played the better game." if account.play >= NOTABLE and not careless else ""


def _win(account: Account, careless: bool) -> str:
    if account.play >= account.luck:
        if careless:
            return "Both sides made mistakes, and the other side's cost more."
        if account.luck <= -NOTABLE:
            return "The cards were unkind, but {name} played the better game."
        return "Better play made the difference."
    if careless or account.play <= -NOTABLE:
        return "It took good luck to make up for the mistakes."
    if account.play >= NOTABLE:
        return "{Name} played the better game, and had the luck too."
    return "Mistakes were about even, and {name} had the luck."


def _loss(account: Account, careless: bool) -> str:
    if account.play <= account.luck:
        if account.luck >= NOTABLE:
            return "The cards were kind, but mistakes gave the game away."
        return "Mistakes made the difference."
    if careless and account.play >= NOTABLE:
        return "Both sides made costly mistakes, so it was there to be won."
    if careless or account.play <= -NOTABLE:
        return "It was partly bad luck, and partly mistakes."
    if account.play >= NOTABLE:
        return "{Name} played the better game, but had bad luck."
    return "Mistakes were about even, and {name} had bad luck."
