"""Version 2: a net trained by self-play, with each period's last hand solved."""

import random

from hockey.engine.cards import Card
from hockey.engine.view import View
from hockey.players.amiga import choose_with_gear
from hockey.players.ruthless.policy import mix

SOLVES = 4


class Ruthless:
    def __init__(self, seed: int | None = None) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Card:
        if view.rules.gear:
            # The net does not know gear, so it counts without a lapse and solves more of the end.
            return choose_with_gear(view, None, self._rng, solves=SOLVES)
        odds = mix(view)
        return self._rng.choices(list(odds), list(odds.values()))[0]

    def checks(self, view: View) -> bool:
        return view.can_check
