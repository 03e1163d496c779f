"""The Road Trip, by simulation: `python -m tools.bench.trips trips`, `pieces` or `houses`.

trips    whole trips, by Planner and Casual, with good choices and with random ones
pieces   each piece alone in a short game, played to and ignored, on the same deals
houses   each house rule against Planner, with bags that trips bring to it
"""

import argparse
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from math import sqrt
from random import Random
from statistics import mean, stdev

from hockey import Card, Game, View, player
from hockey.cli.options import positive
from hockey.engine.deals import derived_seed
from hockey.engine.events import EventKind
from hockey.engine.gear import Gear
from hockey.engine.view import outcome, wild_and_matching
from hockey.engine.win_rate import Z_95, win_interval
from hockey.personality import Player
from hockey.players.amiga import choose_with_gear
from hockey.trip.hosts import HOSTS
from hockey.trip.pieces import PIECES
from hockey.trip.plan import ROADS, plan_of
from hockey.trip.trip import RULES, Phase, Trip

SEED = 1225
LATE_STOP = 6
# Points of win chance that each added to a random bag, in tuning. A good choice goes by these.
WORTH = {
    "Goalie Mask": 15,
    "Stolen Playbook": 14,
    "Red Light": 13,
    "Rally Towel": 13,
    "Penalty Shot": 13,
    "Checking Line": 12,
    "Extra Attacker": 12,
    "Five-Hole": 11,
    "Blocker": 11,
    "Shin Pads": 11,
    "Stretch Pass": 10,
    "Stickhandling": 10,
    "Two-on-One": 10,
    "Scout": 10,
    "Rebound": 10,
    "Tape to Tape": 9,
    "Poke Check": 9,
    "Wraparound": 9,
    "Old Veteran": 8,
    "Slap Shot": 8,
    "Buzzer Beater": 8,
    "Lucky Socks": 7,
    "Give and Go": 7,
    "Line Change": 7,
    "Face-off": 7,
    "Sticky Tape": 7,
    "One-Timer": 7,
    "Clear Visor": 7,
    "Top Line": 6,
    "Backhand": 5,
}
# It does nothing, so that a player with no gear still thinks as it does with some.
NOTHING = Gear("Nothing", "", ())


class Planner:
    """Counts every card, and plays to the gear on the table, looking one answer ahead."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Card:
        return choose_with_gear(view, None, self._random)


class Oblivious(Planner):
    """Planner, playing as if there were no gear."""

    _bare = RULES.with_gear([NOTHING], [])

    def choose(self, view: View) -> Card:
        return super().choose(view._replace(rules=self._bare, shown=()))


class Casual:
    """The yardstick of that name, taking every goal and match that the table marks."""

    def __init__(self, seed: int) -> None:
        self._random = Random(seed)

    def choose(self, view: View) -> Card:
        wild, matches = wild_and_matching(view)
        plain = [card for card in view.legal if card not in wild]
        if matches:
            return max(matches, key=lambda card: outcome(view, card) is EventKind.GOAL)
        if wild and (not plain or view.pass_holder == 1 - view.seat or self._random.random() < 0.5):
            return wild[0]
        return self._random.choice(plain)


def played(game: Game, *players: Player) -> Game:
    while not game.over:
        view = game.view(game.turn)
        game.play(players[game.turn].choose(view) if view.legal[1:] else view.legal[0])
    return game


def chosen_well(trip: Trip, _: Random) -> Trip:
    def worth(piece: Gear) -> int:
        return WORTH.get(piece.name, 0)

    best = max(trip.offers, key=worth)
    if not trip.bag_is_full:
        return trip.choose(best)
    worst = min(trip.bag, key=worth)
    return trip.choose(best, worst) if worth(best) > worth(worst) else trip.choose(None)


def chosen_at_random(trip: Trip, luck: Random) -> Trip:
    drop = luck.choice(trip.bag) if trip.bag_is_full else None
    return trip.choose(luck.choice(trip.offers), drop)


Chooser = Callable[[Trip, Random], Trip]
TRAVELLERS: dict[str, tuple[Callable[[int], Player], Chooser]] = {
    "planner-good": (Planner, chosen_well),
    "planner-random": (Planner, chosen_at_random),
    "casual-good": (Casual, chosen_well),
    "casual-random": (Casual, chosen_at_random),
}


def travelled(traveller: str, seed: int, road: int = 1) -> Trip:
    plays, chooses = TRAVELLERS[traveller]
    trip, luck = Trip(plan_of(seed, road)), Random(seed)
    while not trip.over:
        if trip.phase is Phase.CHOOSING:
            trip = chooses(trip, luck)
        else:
            you, host = plays(luck.getrandbits(32)), player(trip.stop.host, luck.getrandbits(32))
            trip = trip.after(played(trip.game(), you, host))
    return trip


def share(results: Iterable[bool]) -> str:
    counted = list(results)
    low, high = win_interval(sum(counted), len(counted))
    return f"{mean(counted or [0]):.1%} ({100 * low:.1f}-{100 * high:.1f}, n={len(counted)})"


def average(figures: Sequence[float], scale: int = 1) -> str:
    if len(figures) < 2:
        return "too few"
    spread = Z_95 * stdev(figures) / sqrt(len(figures))
    return f"{scale * mean(figures):.1f} ±{scale * spread:.1f}"


def report_trips(seeds: Sequence[int], names: Sequence[str], road: int) -> None:
    for name in names or TRAVELLERS:
        trips = [travelled(name, seed, road) for seed in seeds]
        won = [trip for trip in trips if trip.phase is Phase.WON]
        games = [(game, trip.plan.stops[game.stop - 1]) for trip in trips for game in trip.games]
        late = [sum(game.score) for game, _ in games if game.stop >= LATE_STOP]
        print(f"{name}: wins {share(trip.phase is Phase.WON for trip in trips)}")
        print(f"  past the third stop {share(len(trip.wins) >= 3 for trip in trips)}")
        print(f"  games a trip {average([len(trip.games) for trip in trips])}")
        print(f"  goals at late stops {average(late)} (n={len(late)})")
        print(f"  different winning bags {len({frozenset(trip.bag) for trip in won})}")
        found = Counter(find.piece.name for trip in trips for find in trip.finds if find)
        print("  found", ", ".join(f"{k} {n / len(trips):.0%}" for k, n in found.most_common()))
        for rule in (rule for host in HOSTS for rule in host.rules):
            if there := [game for game, stop in games if stop.rule == rule]:
                goals = mean(sum(game.score) for game in there)
                print(f"  {rule.name:18} {share(game.won for game in there)} {goals:.1f} goals")


def duels(
    seeds: Sequence[int], bag: Sequence[Gear], plays: type[Planner], host: str, rule: Gear
) -> list[bool]:
    rules = RULES.with_gear(bag, [rule])
    return [
        played(Game(rules, deal=seed), plays(seed + 1), player(host, seed + 2)).winner == 0
        for seed in seeds
    ]


def report_pieces(seeds: Sequence[int], names: Sequence[str]) -> None:
    bare = duels(seeds, [], Planner, "amiga", NOTHING)
    print(f"With no gear, against amiga: {share(bare)}")
    print("| Piece | Adds | Of which, from playing to it |")
    for name in names or PIECES:
        aware, oblivious = (
            duels(seeds, [PIECES[name]], plays, "amiga", NOTHING) for plays in (Planner, Oblivious)
        )
        adds, earned = (
            average([ours - theirs for ours, theirs in zip(aware, other, strict=True)], 100)
            for other in (bare, oblivious)
        )
        print(f"| {name} | {adds} | {earned} |", flush=True)


def report_houses(seeds: Sequence[int], names: Sequence[str]) -> None:
    """Which of some pieces is the better choice depends on the house rule that comes next."""
    names = names or sorted(PIECES, key=lambda name: -WORTH[name])[:3]
    for host in HOSTS[3:]:
        for rule in host.rules:
            wins = {n: share(duels(seeds, [PIECES[n]], Planner, host.name, rule)) for n in names}
            print(f"{rule.name}: " + ", ".join(f"{n} {won}" for n, won in wins.items()), flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("what", choices=("trips", "pieces", "houses"))
    parser.add_argument("names", nargs="*", help=f"pieces, or of {', '.join(TRAVELLERS)}")
    parser.add_argument("--count", type=positive, default=1000, help="trips or games, of each")
    parser.add_argument("--seed", type=int, default=SEED)
    parser.add_argument("--road", type=int, choices=range(1, len(ROADS) + 1), default=1)
    args = parser.parse_args()
    if unknown := set(args.names).difference(TRAVELLERS if args.what == "trips" else PIECES):
        parser.error(f"unknown: {', '.join(sorted(unknown))}")
    seeds = [derived_seed(args.seed, number) for number in range(args.count)]
    if args.what == "trips":
        report_trips(seeds, args.names, args.road)
    else:
        (report_pieces if args.what == "pieces" else report_houses)(seeds, args.names)


if __name__ == "__main__":
    main()
