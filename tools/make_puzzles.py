"""Finds the puzzles in games between the computers, and writes assets/puzzles.json.

python -m tools.make_puzzles           drops any that no longer holds, and finds others
python -m tools.make_puzzles --check   plays the shipped ones on, against each computer
"""

import argparse
import json
import sys
from collections import Counter
from collections.abc import Hashable, Iterator
from dataclasses import asdict, replace
from itertools import count, product
from statistics import fmean

from hockey.coach import ErrorKind
from hockey.coach.judge_card import LEAST_ERROR, appraisals
from hockey.coach.reasons import contrast, error_kind
from hockey.engine.cards import RANKS, Card
from hockey.engine.events import EventKind
from hockey.engine.rules import PERIODS
from hockey.engine.seats import Seat, SeatKind
from hockey.engine.view import View, lead, outcome, unseen
from hockey.game import Game
from hockey.players import PLAYERS, endgame, player
from hockey.players.counting import by_rank
from hockey.practice.puzzles import FILE_NAME, Difficulty, Puzzle, puzzles
from hockey.resources import asset
from tools.bench.verdicts import mean_gain, played_on
from tools.rollouts import Reading, roll_out

# The quick ones. They play the games, and how many of them a puzzle fools is its difficulty.
PANEL = [name for name in PLAYERS if name != "ruthless"]
WANTED = {
    ErrorKind.LAST_HAND: 180,
    ErrorKind.WILD: 50,
    ErrorKind.MATCH: 36,
    ErrorKind.COUNT: 50,
    ErrorKind.LURE: 25,
    ErrorKind.LAST_CARD: 20,
}
# The search for a kind that is still short ends here.
MOST_GAMES, MOST_GAMES_ROLLED_OUT = 12_000, 1200
# Played out, the answer leads every other rank by an error's worth, and by so many standard errors.
SURE = 3
# Deals and seed: of the rollouts that choose a puzzle, and of those that confirm it.
CHOOSING, CONFIRMING = (300, 1), (1000, 2)
EASY_SHARE, HARD_SHARE = 0.7, 0.5


def played(number: int) -> tuple[Game, list[View]]:
    """A game, and the view of the seat to play before each of its cards."""
    pairs = [*product(PANEL, repeat=2)]
    players = [player(name, number) for name in pairs[number % len(pairs)]]
    game, views = Game(deal=1961_000 + number), []
    while not game.over:
        views.append(view := game.view(game.turn))
        game.play(players[game.turn].choose(view))
    return game, views


def shape(view: View) -> Hashable:
    """What is left of a position when the ranks lose their names, and the score is forgotten."""
    mine, out = by_rank(view.hand), by_rank(unseen(view))
    holder = 0 if view.pass_holder is None else 1 if view.pass_holder == view.seat else -1
    top = RANKS.index(view.top.rank) if view.top else -1
    if endgame.is_open(view):
        return endgame.ending(view.rules, False, holder, top, mine, out)
    ranks = [
        (RANKS[rank] in view.rules.wild, rank == top, mine[rank], out[rank])
        for rank in range(len(RANKS))
        if mine[rank]
    ]
    return holder, view.hand_sizes[1 - view.seat], view.stock, *sorted(ranks)


def has_a_choice(view: View) -> bool:
    """In a close game, with no goal to be had at once, and among three ranks until the very end."""
    ranks = len({card.rank for card in view.hand})
    return (
        (ranks > 2 or (ranks == len(view.hand) == 2 and view.stock > 0))
        and view.period <= PERIODS
        and abs(lead(view)) <= 1
        and all(outcome(view, card) != EventKind.GOAL for card in view.legal)
    )


def has_one_way(view: View) -> bool:
    best, second, *_ = sorted(endgame.margins(view).values(), reverse=True)
    return best > second


def in_order(chances: dict[Card, float]) -> list[Card]:
    """One card to a rank, the best first."""
    cards = {card.rank: card for card in chances}.values()
    return sorted(cards, key=lambda card: -chances[card])


def kind_of(view: View, best: Card, others: list[Card]) -> ErrorKind | None:
    """None unless the coach can say, from the table, what is wrong with every other card."""
    if not all(contrast(view, best, [other]) for other in others):
        return None
    if len(view.hand) == 2:
        calm = view.pass_holder in (None, view.seat) and outcome(view, best) is None
        return ErrorKind.LAST_CARD if calm else None
    return error_kind(view, best, others[0])


def coached(view: View, answer: str) -> dict[str, float] | None:
    """The coach's chances, if it names the answer against anyone, and faults every other rank."""
    opponents = [None, *PLAYERS]
    looks = dict(zip(opponents, appraisals([(view, each) for each in opponents]), strict=True))
    others = [card for card in view.legal if card.rank != answer]
    # The puzzle's own table has `ruthless` at it.
    faulted = all(looks[each].loss(c) >= LEAST_ERROR for each in (None, "ruthless") for c in others)
    named = all(look.best.rank == answer for look in looks.values())
    chances = {rank: round(chance, 4) for rank, chance in looks[None].by_rank.items()}
    return chances if faulted and named else None


def confirmed(view: View, answer: str, *trials: tuple[int, int]) -> bool:
    """Whether the answer is surely ahead in every trial, however the hidden hand is read."""
    for trial, reading in product(trials, Reading):
        rollout = roll_out(view, reading, *trial)
        chances = rollout.chances
        best, *others = in_order(chances)
        least = {o: max(LEAST_ERROR / 100, SURE * rollout.noise(best, o)) for o in others}
        if best.rank != answer or any(chances[best] - chances[o] < least[o] for o in others):
            return False
    return True


def still_sound() -> Iterator[Puzzle]:
    """People's progress is kept by position, so a shipped puzzle stays for as long as it holds."""
    for puzzle in puzzles():
        view = puzzle.game().view(0)
        chances = coached(view, puzzle.answer)
        if chances and (puzzle.exact or confirmed(view, puzzle.answer, CONFIRMING)):
            yield replace(puzzle, chances=chances)


def difficulty(view: View, answer: str) -> Difficulty:
    tries = [player(name, seed).choose(view).rank for name in PANEL for seed in range(3)]
    share = tries.count(answer) / len(tries)
    return Difficulty(1 + (share < EASY_SHARE) + (share < HARD_SHARE))


def search(kept: list[Puzzle]) -> Iterator[Puzzle]:
    shapes = {shape(puzzle.game().view(0)) for puzzle in kept}
    found = Counter(puzzle.kind for puzzle in kept)
    graded = Counter((puzzle.kind, puzzle.difficulty) for puzzle in kept)
    for number in count():
        short = {kind for kind in WANTED if found[kind] < WANTED[kind]}
        if number >= MOST_GAMES_ROLLED_OUT:
            short &= {ErrorKind.LAST_HAND}
        if not short or number >= MOST_GAMES:
            return
        game, views = played(number)
        places = [
            place
            for place, view in enumerate(views)
            if (short - {ErrorKind.LAST_HAND} if view.stock else view.period < PERIODS)
            and has_a_choice(view)
            and (view.stock or (has_one_way(view) and shape(view) not in shapes))
        ]
        looks = appraisals([(views[place], None) for place in places])
        hands = set()
        for place, look in zip(places, looks, strict=True):
            view, hand = views[place], (views[place].period, views[place].stock)
            best, *others = in_order(dict(look.chances))
            if look.loss(others[0]) < LEAST_ERROR or hand in hands or shape(view) in shapes:
                continue
            kind = ErrorKind.LAST_HAND if look.exact else kind_of(view, best, others)
            if kind not in WANTED or found[kind] >= WANTED[kind]:
                continue
            grade = difficulty(view, best.rank)
            # Easy ones are common, and would fill a kind before a hard one turned up.
            if grade is Difficulty.EASY and 2 * graded[kind, grade] >= WANTED[kind]:
                continue
            shapes.add(shape(view))
            chances = coached(view, best.rank)
            if chances and (look.exact or confirmed(view, best.rank, CHOOSING, CONFIRMING)):
                hands.add(hand)
                found[kind] += 1
                graded[kind, grade] += 1
                # With the other dealer the seats swap cards, which brings the solver to seat 0.
                dealer, cards = game.first_dealer ^ view.seat, game.moves[:place]
                yield Puzzle(game.deal, dealer, " ".join(map(str, cards)), kind, grade, chances)
        if number % 100 == 0:
            print(f"{number + 1} games:", *(f"{k} {n}" for k, n in found.items()), file=sys.stderr)


def make() -> None:
    kept = [*still_sound()]
    print(f"{len(kept)} of {len(puzzles())} are kept.")
    found = [*kept, *search(kept)]
    found.sort(key=lambda each: ([*WANTED].index(each.kind), each.difficulty))
    lines = ",\n".join(json.dumps(asdict(each), separators=(",", ":")) for each in found)
    asset(FILE_NAME).write_text(f"[\n{lines}\n]\n", encoding="utf-8", newline="\n")
    for (kind, grade), many in Counter((each.kind, each.difficulty) for each in found).items():
        print(kind, grade.word, many)


def check() -> None:
    """The answer against every other rank, with the hand really held, by each computer in turn."""
    earlier = [puzzle for puzzle in puzzles() if not puzzle.exact]
    for opponent in PLAYERS:
        seats, gains = [Seat(SeatKind.COMPUTER, name) for name in ("amiga", opponent)], []
        for number, puzzle in enumerate(earlier):
            game = (game := puzzle.game()).rewound(len(game.moves), seats=seats)
            cards = {card.rank: card for card in game.hands[0]}
            leads = {rank: played_on(game, card, number)[0] for rank, card in cards.items()}
            gains.append(leads.pop(puzzle.answer) - fmean(leads.values()))
        print(f"| `{opponent}` | {mean_gain(range(len(gains)), gains)} |", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    (check if parser.parse_args().check else make)()
