"""Trains `ruthless` by play. Stop it at any time; the same command takes it up again."""

import argparse
from pathlib import Path

import numpy as np

from hockey.cli.options import positive
from hockey.engine.rules import AMIGA, CANADIAN, ORIGINAL, PARTNERS, Rules
from hockey.players.ruthless.net import weights_name
from tools.train.course import Bout, Course, Schedule
from tools.train.rivals import sparring_partner

# A round's games, by the number of seats. Self-play makes the net hard to read; sparring teaches it
# to read an opponent who plays by rule of thumb.
BOUTS = {
    2: [
        *(Bout(AMIGA, 640), Bout(AMIGA, 448, sparring_partner)),
        *(Bout(CANADIAN, 96), Bout(CANADIAN, 224, sparring_partner)),
        *(Bout(ORIGINAL, 96), Bout(ORIGINAL, 576, sparring_partner)),
    ],
    4: [Bout(PARTNERS, 192), Bout(PARTNERS, 384, sparring_partner)],
}
SCHEDULES = {
    2: Schedule(rounds=300, rates=(1.6e-3, 5e-5), entropy_bonuses=(0.002, 0.0006)),
    4: Schedule(rounds=240, rates=(1.6e-3, 5e-5), entropy_bonuses=(0.002, 0.0005)),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.train", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the checkpoint and the weights go")
    parser.add_argument("--seats", type=int, choices=BOUTS, default=2, help="4 is for partners")
    parser.add_argument("--seed", type=positive, default=1987, help="for a new course")
    parser.add_argument("--rounds", type=positive, help="the length of the whole course")
    parser.add_argument("--from-shipped", action="store_true", help="start at the shipped weights")
    args = parser.parse_args()
    bouts, schedule = BOUTS[args.seats], SCHEDULES[args.seats]
    rules = bouts[0].rules
    args.folder.mkdir(parents=True, exist_ok=True)
    checkpoint = args.folder / f"{args.seats}-seat.pt"
    if checkpoint.exists():
        course = Course.load(checkpoint)
    else:
        course = (Course.of_shipped if args.from_shipped else Course.new)(rules, args.seed)
    for _ in course.follow(schedule._replace(rounds=args.rounds or schedule.rounds), bouts):
        course.save(checkpoint)
        export(course, rules, args.folder)


def export(course: Course, rules: Rules, folder: Path) -> None:
    for role, weights in course.averages.items():
        with (draft := folder / f"{rules.seats}-seat.part").open("wb") as file:
            np.savez(file, allow_pickle=False, **weights)
        draft.replace(folder / weights_name(rules, role))


if __name__ == "__main__":
    main()
