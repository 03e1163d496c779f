"""Throws seeded random input at every screen: no crash, no illegal play, no dead end.

python -m tools.shake --events 1000000

It types into the Relay field like any other, so its friends are in memory and it has no network.
"""

import argparse
import os
import sys
import tempfile

from tools.driving import driven
from tools.seeding import seeded
from tools.shake.shaker import every_scene, shake


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        # With no audio device, as thousands of lines a minute would only keep a voice busy.
        os.environ.update(HOCKEY_HOME=home, HOCKEY_SCORES=home, SDL_AUDIODRIVER="none")
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        # Or SDL would turn a kill into a QUIT, after which the game is started again.
        os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"
        with seeded(args.seed), driven(args.seed) as driver:
            scenes = shake(driver, args.seed, args.events)
    missed = sorted(every_scene() - {*scenes})
    print(f"{args.events:,} events and no fault. Frames by scene: {dict(scenes)}")
    print(f"Not reached: {', '.join(missed)}." if missed else "Every scene was reached.")
    return bool(missed)


if __name__ == "__main__":
    sys.exit(main())
