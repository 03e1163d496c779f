"""Measures the lessons' rules of thumb: python -m tools.bench.lessons [POSITIONS]

Wherever a rule speaks in a real game, the game is played on twice from there, to the end of the
next hand: once with the card that `amiga` likes best of those that obey, and once with its best of
those that do not. The coach has no part in it.
"""

import sys
from collections.abc import Iterable, Iterator
from itertools import count, islice
from statistics import fmean, stdev

from hockey.coach import rules_of_thumb
from hockey.coach.rules_of_thumb import RuleOfThumb
from hockey.engine.events import EventKind
from hockey.engine.view import View, lead
from hockey.engine.win_rate import Z_95
from hockey.game import Game
from hockey.players import player
from hockey.players.amiga import Amiga

OPPONENTS: dict[RuleOfThumb, str] = {
    rules_of_thumb.steal_with_a_spare_wild: "amiga",
    rules_of_thumb.keep_a_lone_wild: "amiga",
    rules_of_thumb.defend_with_the_safest: "amiga",
    rules_of_thumb.dead_card_before_wild: "amiga",
    rules_of_thumb.lead_from_a_pair: "amiga",
    rules_of_thumb.hide_a_match: "gumshoe",
    rules_of_thumb.end_on_the_wild: "amiga",
}
POSITIONS = 800


def gains(rule: RuleOfThumb, opponent: str) -> Iterator[int]:
    """The goals that obeying gains, in one position after another. One at most from a period."""
    for deal in count():
        game, pupil, rival = Game(deal=deal), Amiga(deal), player(opponent, deal)
        while game.period == 1:
            view = game.view(game.turn)
            good = rule(view) if game.turn == 0 else set()
            if good and (bad := {card.rank for card in view.legal} - good):
                yield _played_on(game, good, opponent) - _played_on(game, bad, opponent)
                break
            game.play(rival.choose(view) if game.turn else pupil.choose_with(view, None))


def interval(results: Iterable[int], positions: int) -> tuple[float, float]:
    """The mean of so many, and the half-width of its 95% interval."""
    sample = [*islice(results, positions)]
    return fmean(sample), Z_95 * stdev(sample) / positions**0.5


def _played_on(start: Game, ranks: set[str], opponent: str) -> int:
    game = start.rewound(len(start.moves))
    pupil, rival = Amiga(game.deal), player(opponent, game.deal)
    game.play(pupil.choose_with(_limited(game.view(0), ranks), None))
    deals = 0
    while deals < 2 and game.period == 1:
        view = game.view(game.turn)
        events = game.play(rival.choose(view) if game.turn else pupil.choose_with(view, None))
        deals += events[-1].kind == EventKind.HAND
    return lead(game.view(0))


def _limited(view: View, ranks: set[str]) -> View:
    return view._replace(legal=tuple(card for card in view.legal if card.rank in ranks))


def main(positions: int = POSITIONS) -> None:
    for rule, opponent in OPPONENTS.items():
        mean, margin = interval(gains(rule, opponent), positions)
        print(f"{rule.__name__:26}{opponent:10}{mean:+.3f} ± {margin:.3f} goals", flush=True)
        if mean <= margin:
            sys.exit("That is no sure gain, so no lesson should teach it.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:2]))
