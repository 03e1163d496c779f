"""Trains `ruthless` by self-play. Stop it at any time; the same command takes it up again."""

import argparse
from pathlib import Path

import numpy as np

from hockey.cli.options import positive
from hockey.engine.rules import AMIGA, CANADIAN, ORIGINAL, PARTNERS, Rules
from hockey.players.ruthless.net import weights_name
from tools.train.course import Course, Schedule

# By the number of seats: the games in a round, and how the rounds go.
GAMES = {2: {AMIGA: 1024, CANADIAN: 384, ORIGINAL: 384}, 4: {PARTNERS: 512}}
SCHEDULES = {
    2: Schedule(rounds=900, rates=(2e-3, 1e-4), entropy_bonuses=(0.005, 0.0007)),
    4: Schedule(rounds=700, rates=(2e-3, 1e-4), entropy_bonuses=(0.004, 0.0005)),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the checkpoint and the weights go")
    parser.add_argument("--seats", type=int, choices=GAMES, default=2, help="4 is for partners")
    parser.add_argument("--seed", type=positive, default=1987, help="for a new course")
    parser.add_argument("--rounds", type=positive, help="the length of the whole course")
    parser.add_argument("--from-shipped", action="store_true", help="start at the shipped weights")
    args = parser.parse_args()
    games, schedule = GAMES[args.seats], SCHEDULES[args.seats]
    rules = next(iter(games))
    args.folder.mkdir(parents=True, exist_ok=True)
    checkpoint = args.folder / f"{args.seats}-seat.pt"
    if checkpoint.exists():
        course = Course.load(checkpoint)
    else:
        course = (Course.of_shipped if args.from_shipped else Course.new)(rules, args.seed)
    for _ in course.follow(schedule._replace(rounds=args.rounds or schedule.rounds), games):
        course.save(checkpoint)
        export(course, rules, args.folder)


def export(course: Course, rules: Rules, folder: Path) -> None:
    for role, weights in course.averages.items():
        with (draft := folder / f"{rules.seats}-seat.part").open("wb") as file:
            np.savez(file, allow_pickle=False, **weights)
        draft.replace(folder / weights_name(rules, role))


if __name__ == "__main__":
    main()
