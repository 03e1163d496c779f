"""For each scouting report, a yardstick changed in the one way that its tip says."""

from hockey import View
from tools.yardsticks import WILD, Attentive, Casual, Counter, Expert, Random, rank


def wild_in(view: View, hand: list[str]) -> list[str]:
    return [each for each in hand if each in WILD[view.rules.name]]


class Thrifty(Casual):
    """Keeps its last wild card for when the opponent has the pass."""

    def attacks(self, wild: list[str], hand: list[str]) -> bool:
        return len(wild) > 1 and super().attacks(wild, hand)


class Tallying(Casual):
    """Plays the rank of which it has seen the most."""

    def quiet_card(self, view: View, plain: list[str]) -> str:
        seen = [rank(card) for card in view.played]
        return max(plain, key=lambda each: seen.count(each) + self.rng.random())


class Luring(Casual):
    """Leads from a pair, unless the opponent has the pass."""

    def quiet_card(self, view: View, plain: list[str]) -> str:
        pairs = [each for each in plain if plain.count(each) > 1]
        return self.rng.choice(pairs if pairs and view.pass_holder != 1 - view.seat else plain)


class Closing(Attentive):
    """In a hand's last three cards, keeps a wild card for the last, even under attack."""

    def pick(self, view: View, hand: list[str]) -> str:
        wild = wild_in(view, hand)
        if len(wild) == 1 and view.stock and 1 < len(hand) <= 3:
            hand = [each for each in hand if each not in wild]
        return super().pick(view, hand)


class Bluffing(Attentive):
    """Answers a lead of a fresh rank with a wild card, and keeps its match to shoot with."""

    def pick(self, view: View, hand: list[str]) -> str:
        wild, led = wild_in(view, hand), [rank(card) for card in self.remembered(view)]
        in_mid_hand = len(view.played) > view.hand_start and view.hand_sizes[1 - view.seat] > 1
        fresh = in_mid_hand and led.count(led[-1]) == 1 and hand.count(led[-1]) == 1
        if wild and fresh and view.pass_holder is None and view.stock:
            return wild[0]
        return super().pick(view, hand)


# For each computer: a player who does not follow its tip, and the same player following it.
TIPS = {
    "rookie": (Random, Casual),
    "purl": (Casual, Tallying),
    "chomp": (Casual, Luring),
    "quill": (Attentive, Closing),
    "turbo": (Casual, Thrifty),
    "amiga": (Attentive, Counter),
    "gumshoe": (Attentive, Bluffing),
    "ruthless": (Counter, Expert),
}
