"""An opponent for a first evening: it knows the rules, and remembers nothing."""

from collections.abc import Sequence
from random import Random

from hockey.engine.cards import Card
from hockey.engine.events import EventKind
from hockey.engine.view import View, outcome, wild_and_matching

# How often it notices that a match would win the pass. It always notices a goal.
SEES_PASS = 0.75
# How often it spends a wild card when it is in no danger, and how often it checks.
ATTACKS = 0.5
CHECKS = 0.15


class Rookie:
    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Card:
        return self._random.choice(self._liked(view) or view.legal)

    def checks(self, view: View) -> bool:
        return view.can_check and self._random.random() < CHECKS

    def _liked(self, view: View) -> Sequence[Card]:
        wild, matches = wild_and_matching(view)
        if goals := [card for card in matches if outcome(view, card) == EventKind.GOAL]:
            return goals
        if matches and self._random.random() < SEES_PASS:
            return matches
        in_danger = view.pass_holder not in (None, view.seat)
        if wild and (in_danger or self._random.random() < ATTACKS):
            return wild
        # Even a beginner does not play into a card that lies face up.
        face_up = {card.rank for _, card in view.shown}
        spared = (*wild, *matches)
        return [card for card in view.legal if card not in spared and card.rank not in face_up]
