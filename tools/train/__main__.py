"""Trains `ruthless` by play. Stop it at any time; the same command takes it up again."""

import argparse
from pathlib import Path

import numpy as np

from hockey.cli.options import positive
from hockey.engine.rules import AMIGA, CANADIAN, ORIGINAL, PARTNERS, Rules
from hockey.players.ruthless.net import weights_name
from tools.train.course import Bout, Course, Schedule
from tools.train.rivals import sparring_partner

# A round's games, for each net. Sparring teaches it to read an opponent who plays by rule of thumb.
# Self-play and duels keep it hard to read in its turn.
BOUTS = {
    "amiga": [Bout(AMIGA, 160), Bout(AMIGA, 1536, duel=True), Bout(AMIGA, 224, sparring_partner)],
    "canadian": [
        *(Bout(CANADIAN, 96), Bout(CANADIAN, 224, sparring_partner)),
        *(Bout(ORIGINAL, 96), Bout(ORIGINAL, 896, sparring_partner)),
    ],
    "partners": [Bout(PARTNERS, 192), Bout(PARTNERS, 384, sparring_partner)],
}
SCHEDULE = Schedule(rounds=600, rates=(1.6e-3, 5e-5), entropy_bonuses=(0.004, 0.0006))
# For weights that are good already.
POLISH = Schedule(rounds=170, rates=(8e-4, 4e-5), entropy_bonuses=(0.0012, 0.0006))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the checkpoint and the weights go")
    parser.add_argument("--net", choices=BOUTS, default="amiga", help="canadian plays 1961 too")
    parser.add_argument("--seed", type=positive, default=1987, help="for a new course")
    parser.add_argument("--rounds", type=positive, help="the length of the whole course")
    parser.add_argument("--from-shipped", action="store_true", help="start at the shipped weights")
    args = parser.parse_args()
    bouts, schedule = BOUTS[args.net], POLISH if args.from_shipped else SCHEDULE
    rules = bouts[0].rules
    args.folder.mkdir(parents=True, exist_ok=True)
    checkpoint = args.folder / f"{args.net}.pt"
    if checkpoint.exists():
        course = Course.load(checkpoint)
    else:
        course = (Course.of_shipped if args.from_shipped else Course.new)(rules, args.seed)
    for _ in course.follow(schedule._replace(rounds=args.rounds or schedule.rounds), bouts):
        course.save(checkpoint)
        export(course, rules, args.folder)


def export(course: Course, rules: Rules, folder: Path) -> None:
    for role, weights in course.averages.items():
        with (draft := folder / f"{rules.name}.part").open("wb") as file:
            np.savez(file, allow_pickle=False, **weights)
        draft.replace(folder / weights_name(rules, role))


if __name__ == "__main__":
    main()
