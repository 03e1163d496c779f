"""How an attempt went, in words."""

from collections.abc import Mapping
from typing import NamedTuple

from hockey.coach import Judgement
from hockey.coach.phrases import Tense, in_words
from hockey.coach.reasons import contrast
from hockey.engine.cards import Card, rank_name
from hockey.engine.view import View, lead
from hockey.game import Game
from hockey.players import endgame
from hockey.practice.puzzles import Puzzle
from hockey.text import counted


class Verdict(NamedTuple):
    right: bool
    text: str


def on_a_card(judged: Judgement, then: Card | None = None) -> Verdict:
    """By the coach. `then` is what was played here in the game itself."""
    assert judged.best
    assert judged.appraisal
    name, said = rank_name(judged.card.rank), []
    if judged.loss:
        only = "" if judged.grade else "only "
        best = rank_name(judged.best.rank)
        said.append(f"The {best} was {only}{judged.loss:.1f} points better than the {name}.")
    said.append(judged.reason)
    if then and then.rank == judged.card.rank:
        said.append("The same card was played in the game.")
    elif then:
        loss = judged.appraisal.loss(then)
        cost = f"cost {loss:.1f} points" if loss else "was sound"
        said.append(f"In the game, the {rank_name(then.rank)} {cost}.")
    return Verdict(judged.grade is None, " ".join(said))


def on_a_puzzle(puzzle: Puzzle, game: Game) -> Verdict:
    """`game` is the puzzle's, played on: by one card, or until an exact one is won or lost."""
    start = puzzle.game()
    view, played = start.view(0), game.moves[len(start.moves)]
    assert isinstance(played, Card)
    if puzzle.exact:
        return _on_a_last_hand(puzzle, start, game)
    right = played.rank == puzzle.answer
    best = next(card for card in view.legal if card.rank == puzzle.answer)
    others = [card for card in view.legal if card.rank != best.rank] if right else [played]
    why = contrast(view, best, sorted(others, key=lambda card: -puzzle.chances[card.rank])[:1])
    said = [] if right else [f"The answer is the {rank_name(best.rank)}."]
    said += [in_words(why, Tense.THEN)] if why else []
    return Verdict(right, " ".join([*said, _side_by_side(puzzle.chances)]))


def target(view: View) -> str:
    """What perfect play gets from an open hand, as an order."""
    margin = max(endgame.margins(view).values())
    if margin > 0:
        return f"gain {'a goal' if margin == 1 else counted(margin, 'goal')}"
    return f"lose only {counted(-margin, 'goal')}" if margin else "lose no ground"


def _on_a_last_hand(puzzle: Puzzle, start: Game, game: Game) -> Verdict:
    for turn, index in enumerate(range(len(start.moves), len(game.moves), 2)):
        view, card = game.rewound(index).view(0), game.moves[index]
        assert isinstance(card, Card)
        margins = endgame.margins(view)
        best = max(margins, key=margins.__getitem__)
        if gap := margins[best] - margins[card.rank]:
            when = f"You began well, but on your turn {turn + 1}," if turn else "To begin with,"
            better = f"the {rank_name(best)} was {counted(gap, 'goal')} better"
            return Verdict(False, f"{when} {better} than the {rank_name(card.rank)}.")
    gained = lead(game.view(0)) - lead(start.view(0))
    result = f"gained {counted(gained, 'goal')}" if gained > 0 else "held out"
    only = f"You had to begin with the {rank_name(puzzle.answer)}."
    return Verdict(True, f"You {result} against the best defence. {only}")


def _side_by_side(chances: Mapping[str, float]) -> str:
    ranks = sorted(chances, key=lambda rank: -chances[rank])
    return f"Win chances: {', '.join(f'{chances[r]:.0%} with the {rank_name(r)}' for r in ranks)}."
