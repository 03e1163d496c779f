"""Version 2: a net trained by self-play, with each period's last hand solved."""

import random

from hockey.engine.cards import Card
from hockey.engine.view import View
from hockey.players.ruthless.policy import mix


class Ruthless:
    def __init__(self, seed: int | None = None) -> None:
        self._rng = random.Random(seed)

    def choose(self, view: View) -> Card:
        odds = mix(view)
        return self._rng.choices(list(odds), list(odds.values()))[0]

    def checks(self, view: View) -> bool:
        return view.can_check
