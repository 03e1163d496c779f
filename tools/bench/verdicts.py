"""Holds the coach to what really happens, with the real hands and the real opponent.

python -m tools.bench.verdicts errors [--games N] [OPPONENT ...]
python -m tools.bench.verdicts clues [--games N]      the table in coach/reading.py

Wherever the coach grades a pupil's card, the game is played on twice, to the end of the next hand:
with that card, and with the coach's. The same two players go on, with the same dice both times.
No net values the outcome and no hand is imagined: the measure is goals.
"""

import argparse
from collections.abc import Callable, Iterator, Sequence
from copy import copy
from typing import NamedTuple

import numpy as np

from hockey.cli.options import add_rules, positive
from hockey.coach import opponent_of
from hockey.coach.findings import Judgement
from hockey.coach.judge_card import appraisals, judge
from hockey.coach.reading import Clue, clues, risks
from hockey.engine.cards import Card
from hockey.engine.events import EventKind
from hockey.engine.view import View, lead
from hockey.engine.win_rate import Z_95
from hockey.game import Game
from hockey.match.games import Match, play_game
from hockey.match.plugins import seated
from hockey.players import PLAYERS

# The coach was tuned, and its clues measured, on the first. The second is for reporting.
TUNING_SEED, SEED = 7, 2026
PUPILS = {
    2: [f"tools.yardsticks:{name}" for name in ("Casual", "Attentive", "Counter")],
    4: ["tools.yardsticks:Teammate"],
}


class Trial(NamedTuple):
    """An error of seat 0's, and the goals that the coach's card gained over it."""

    game: int
    view: View
    verdict: Judgement
    gain: int
    # Whether the very next card scored: after the coach's card, and after the pupil's.
    let_in: tuple[bool, bool]

    @property
    def early(self) -> bool:
        return bool(self.view.stock) or not self.view.rules.passes

    @property
    def defending(self) -> bool:
        return self.early and self.view.pass_holder == 1


def games_against(opponent: str, games: int, seed: int, rules: str = "amiga") -> Iterator[Game]:
    """The pupils take turns at seat 0."""
    pupils = PUPILS[Game(rules).rules.seats]
    for number in range(games):
        match = Match((pupils[number % len(pupils)], opponent), 2 * games, seed, rules, False)
        yield play_game(match, 2 * number)


def choices_in(game: Game) -> Iterator[tuple[Game, Card]]:
    """The game before each of seat 0's choices, and the card chosen."""
    replay = game.rewound()
    for move in game.moves:
        if isinstance(move, Card) and replay.turn == 0 and len(replay.hands[0]) > 1:
            yield _branch(replay), move
        replay.apply(move)


def played_on(start: Game, card: Card, dice: int) -> tuple[int, bool]:
    """Seat 0's lead when the next hand or the period ends; and whether `card` was scored on."""
    game, players = _branch(start), [seated(seat.name, dice) for seat in start.seats]
    cards, deals, let_in = 0, 0, False
    while deals < 2 and game.period == start.period and not game.over:
        events = game.play(players[game.turn].choose(game.view(game.turn)) if cards else card)
        let_in |= cards == 1 and any(event.kind == EventKind.GOAL for event in events)
        cards, deals = cards + 1, deals + (events[-1].kind == EventKind.HAND)
    return lead(game.view(0)), let_in


def trials(opponent: str, games: int, seed: int, rules: str = "amiga") -> Iterator[Trial]:
    for number, game in enumerate(games_against(opponent, games, seed, rules)):
        starts = [*choices_in(game)]
        found = appraisals([(start.view(0), opponent_of(game.seats, 0)) for start, _ in starts])
        for (start, card), appraisal in zip(starts, found, strict=True):
            if appraisal.loss(card) and (verdict := judge(start.view(0), appraisal, card)).grade:
                dice = 1000 * number + len(start.moves)
                better, worse = (played_on(start, each, dice) for each in (appraisal.best, card))
                gain, let_in = better[0] - worse[0], (better[1], worse[1])
                yield Trial(number, start.view(0), verdict, gain, let_in)


def mean_gain(games: Sequence[int], gains: Sequence[float]) -> str:
    """With half a 95% interval. Errors in one game share cards, so the games are the samples."""
    if not gains:
        return "0 | none"
    mean = float(np.mean(gains))
    margin = Z_95 * np.linalg.norm(np.bincount(games, np.subtract(gains, mean))) / len(gains)
    return f"{len(gains):,} | {mean:+.2f} ±{margin:.2f}"


def errors(opponents: Sequence[str], games: int, seed: int, rules: str) -> None:
    print("| Opponent | Errors | Gain | Before the last hand | Gain | In defence | Gain | Let in |")
    parts: list[Callable[[Trial], bool]] = [
        lambda _: True,
        lambda t: t.early,
        lambda t: t.defending,
    ]
    for opponent in opponents:
        found = [*trials(opponent, games, seed, rules)]
        groups = [[*filter(part, found)] for part in parts]
        gains = [mean_gain([t.game for t in group], [t.gain for t in group]) for group in groups]
        coachs, pupils = (sum(trial.let_in[which] for trial in groups[-1]) for which in (0, 1))
        print(f"| `{opponent}` | {' | '.join(gains)} | {coachs} to {pupils} |", flush=True)


def measure_clues(opponents: Sequence[str], games: int) -> None:
    for opponent in opponents:
        held, expected = np.zeros((2, len(Clue)))
        for game in games_against(opponent, games, TUNING_SEED):
            for start, _ in choices_in(game):
                if (view := start.view(0)).stock and view.pass_holder == 1:
                    found, theirs = clues(view), {card.rank for card in start.hands[1]}
                    for rank, risk in risks(view, None).items():
                        if rank not in view.rules.wild:
                            held[found[rank]] += rank in theirs
                            expected[found[rank]] += risk.by_count
        # A clue that is seldom seen says little.
        shares = (held + 1) / (expected + 1)
        print(f'"{opponent}": ({", ".join(f"{share:.1f}" for share in shares)}),', flush=True)


def _branch(game: Game) -> Game:
    """Several times quicker than `rewound`. All that a move changes in place is a list."""
    branch = copy(game)
    vars(branch).update({name: [*it] for name, it in vars(game).items() if isinstance(it, list)})
    return branch


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=("errors", "clues"))
    parser.add_argument("opponents", nargs="*", default=[*PLAYERS], help="names, or module:Class")
    parser.add_argument("--games", type=positive, default=300)
    parser.add_argument("--seed", type=int, default=SEED)
    add_rules(parser, "the rule set", "amiga")
    args = parser.parse_intermixed_args()
    if args.what == "clues":
        measure_clues(args.opponents, args.games)
    else:
        errors(args.opponents, args.games, args.seed, args.rules)


if __name__ == "__main__":
    main()
