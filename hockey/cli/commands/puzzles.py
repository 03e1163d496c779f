"""Lists the puzzles. To play them, choose Practice in the window."""

import argparse
import json
from datetime import date

from hockey.engine.cards import rank_label
from hockey.engine.errors import HockeyError
from hockey.practice.puzzles import DAMAGED, Puzzle, puzzle_of_the_day, puzzles


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print them as JSON, with the answers")


def run(args: argparse.Namespace) -> int:
    if not puzzles():
        raise HockeyError(DAMAGED)
    if args.json:
        print(json.dumps([*map(_entry, puzzles())]))
        return 0
    print(f"{'Id':8}{'Kind':11}{'Grade':8}{'Top':5}{'Pass':8}Your hand")
    for puzzle in puzzles():
        view = puzzle.game().view(0)
        top = rank_label(view.top.rank) if view.top else "-"
        holder = {None: "-", 0: "yours", 1: "theirs"}[view.pass_holder]
        hand = " ".join(rank_label(card.rank) for card in view.hand)
        print(f"{puzzle.id:8}{puzzle.kind:11}{puzzle.difficulty.word:8}{top:5}{holder:8}{hand}")
    today = puzzle_of_the_day(date.today()).id
    print(f"\n{len(puzzles())} puzzles. Today's is {today}. Play them in the window: Practice.")
    return 0


def _entry(puzzle: Puzzle) -> dict[str, object]:
    return {
        "id": puzzle.id,
        "record": puzzle.game().record(),
        "answer": puzzle.answer,
        "exact": puzzle.exact,
        "kind": puzzle.kind,
        "grade": puzzle.difficulty.word,
    }
