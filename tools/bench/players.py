"""Measures the players with no net: time per move, memory, and how often `amiga`'s lapses show.

python -m tools.bench.players
"""

import argparse
import resource
import time
from collections import Counter
from collections.abc import Iterator

from hockey.engine.rules import RULES
from hockey.engine.view import View
from hockey.game import Game
from hockey.players import PLAYERS, Player, player, wants_to_check
from hockey.players.amiga import Amiga


def turns(rules: str, games: int, who: Player) -> Iterator[tuple[View, float]]:
    """Each view of a player against itself, and the CPU seconds that it spent on that turn."""
    for deal in range(games):
        game = Game(rules, deal=deal)
        while not game.over:
            start = time.thread_time()
            if wants_to_check(who, game.view(game.turn)):
                game.check()
            view = game.view(game.turn)
            card = who.choose(view)
            yield view, time.thread_time() - start
            game.play(card)


def report_speed(name: str, rules: str, games: int) -> None:
    # A tally and not a list, which would grow and spoil the memory figure.
    micros: Counter[int] = Counter()
    peaks = {}
    for number, (_, seconds) in enumerate(turns(rules, games, player(name, seed=1))):
        micros[int(seconds * 1e5) * 10] += 1
        if number % 1000 == 0:
            peaks[number] = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    times, kilobytes = sorted(micros.elements()), list(peaks.values())
    print(
        f"{name:9}{rules:9} 99% under {(times[len(times) * 99 // 100] + 10) / 1000:.2f} ms,"
        f" slowest {times[-1] / 1000:.1f} ms,"
        f" peak memory +{kilobytes[-1] - kilobytes[len(kilobytes) // 10]} kB after the first tenth"
    )


def report_lapses(games: int) -> None:
    """A lapse shows when it changes the card: both choices break ties with the same seed."""
    amiga, shown = Amiga(1), Counter[str]()
    for seed, (view, _) in enumerate(turns("amiga", games, Amiga(2))):
        lapse = amiga.lapse(view)
        if lapse and Amiga(seed).choose_with(view, lapse) != Amiga(seed).choose_with(view, None):
            shown[lapse.name] += 1
    for name, count in shown.most_common():
        print(f"{name:16} changes {count / games / 2:.1f} of a player's cards in a game")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    games = parser.parse_args().games
    for name in (name for name in PLAYERS if name != "ruthless"):
        for rules in RULES:
            report_speed(name, rules, games)
    report_lapses(games)


if __name__ == "__main__":
    main()
