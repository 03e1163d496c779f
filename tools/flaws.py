"""Players that are sound but for one flaw, to prove that the coach finds it.

Each plays as `ruthless` does, except that half of the time it gives way to its flaw.
"""

import random

from hockey.coach import ErrorKind
from hockey.engine.cards import Card
from hockey.engine.view import View
from hockey.players import player

LAPSES = 0.5


class Flawed:
    kind: ErrorKind

    def __init__(self, seed: int | None = None) -> None:
        self._sound, self._rng = player("ruthless", seed), random.Random(seed)

    def choose(self, view: View) -> Card:
        sound = self._sound.choose(view)
        tempting = self.tempting(view, sound) if self._rng.random() < LAPSES else []
        return self._rng.choice(tempting or [sound])

    def tempting(self, view: View, sound: Card) -> list[Card]:
        raise NotImplementedError


class WastesWilds(Flawed):
    kind = ErrorKind.WILD

    def tempting(self, view: View, sound: Card) -> list[Card]:
        return [card for card in view.legal if view.stock and card.rank in view.rules.wild]


class MissesMatches(Flawed):
    kind = ErrorKind.MATCH

    def tempting(self, view: View, sound: Card) -> list[Card]:
        matches = view.top is not None and sound.rank == view.top.rank
        return _quiet(view) if view.stock and matches else []


class NeverCounts(Flawed):
    """Where a plain card is right, it plays any."""

    kind = ErrorKind.COUNT

    def tempting(self, view: View, sound: Card) -> list[Card]:
        return _quiet(view) if view.stock and sound in _quiet(view) else []


class BotchesLastHands(Flawed):
    kind = ErrorKind.LAST_HAND

    def tempting(self, view: View, sound: Card) -> list[Card]:
        return [] if view.stock else [*view.legal]


FLAWED = (WastesWilds, MissesMatches, NeverCounts, BotchesLastHands)


def _quiet(view: View) -> list[Card]:
    """The cards that are neither wild nor a match."""
    loud = view.rules.wild + (view.top.rank if view.top else "")
    return [card for card in view.legal if card.rank not in loud]
