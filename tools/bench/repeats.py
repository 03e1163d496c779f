"""A computer's repeats in a season: `python -m tools.bench.repeats lower` or `upper`.

A yardstick plays whole seasons, each from a first launch. A repeat is a line that the computer has
already said that season, whatever filled its blanks.
"""

import argparse
import random
import tempfile
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import hockey
from hockey.cli.options import positive
from hockey.engine.seats import Seat, SeatKind
from hockey.players import PLAYERS
from hockey.season.divisions import DIVISIONS, LOWER, Division
from hockey.season.results import YOU, Result, Teams
from hockey.season.season import Season
from hockey.season.setup import make_setup
from hockey.speech.commentator import Commentator
from hockey.speech.heard_taunts import Heard
from hockey.speech.rivalry import Rivalry
from tools.taunts import SPEAKER, history_after
from tools.yardsticks import Casual
from tools.yardsticks import Counter as Counting


class Transcript(Heard):
    """A memory that also lists what it is told."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self.lines: list[str] = []

    def note(self, text: str) -> None:
        super().note(text)
        self.lines.append(text)


def season_of_talk(division: Division, seed: int, folder: Path) -> Iterator[tuple[str, list[str]]]:
    """Each game's computer and its lines. The game is launched afresh for every fixture."""
    luck = random.Random(seed)

    def elsewhere(teams: Teams) -> Iterator[Result]:
        odds = [PLAYERS[team].strength for team in teams]
        while True:
            yield Result(teams, luck.choices([(2, 1), (1, 2)], odds)[0])

    setup = make_setup(seed, "amiga", division, "", elsewhere)
    season = Season(YOU, 1, setup.after(setup.unplayed, elsewhere), {})
    histories: dict[str, Rivalry] = defaultdict(Rivalry)
    while fixture := season.next:
        name, memory = fixture.opponent, Transcript(folder / f"{division.key}-{seed}")
        game = hockey.Game("amiga", deal=fixture.deal)
        yardstick = Casual if division == LOWER else Counting
        players = yardstick(fixture.deal), hockey.player(name, fixture.deal)
        seats = [Seat(SeatKind.PERSON, "Ida"), Seat(SeatKind.COMPUTER, name)]
        rivalry = histories[name]._replace(occasion=fixture.occasion)
        if series := fixture.series:
            rivalry = rivalry._replace(series=series.score_of(YOU), wins_needed=series.wins_needed)
        commentator = Commentator(PLAYERS[name], SPEAKER, seats, memory, fixture.deal)
        commentator.greeting(rivalry)
        while not game.over:
            card = players[game.turn].choose(game.view(game.turn))
            commentator.remark(game.view(SPEAKER), game.play(card))
        memory.flush()
        yield name, memory.lines
        histories[name] = history_after(histories[name], game)
        result = Result((YOU, name), game.score)
        season = replace(season, played={**season.played, fixture.tag: result})


def measure(division: Division, seeds: range, folder: Path) -> dict[str, Counter[str]]:
    """For each computer: its `games`, `lines` and `repeats`."""
    totals: dict[str, Counter[str]] = defaultdict(Counter)
    for seed in seeds:
        said: set[str] = set()
        for name, lines in season_of_talk(division, seed, folder):
            totals[name].update(games=1, lines=len(lines), repeats=len(said.intersection(lines)))
            said.update(lines)
    return totals


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("division", choices=DIVISIONS)
    parser.add_argument("--seasons", type=positive, default=40)
    parser.add_argument("--seed", type=positive, default=1, help="the first season's")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        seeds = range(args.seed, args.seed + args.seasons)
        totals = measure(DIVISIONS[args.division], seeds, Path(folder))
    for name, total in totals.items():
        print(
            f"{name:9} {total['games'] / args.seasons:.1f} games a season, "
            f"{total['lines'] / total['games']:.1f} lines a game, "
            f"{total['repeats'] / total['lines']:.1%} repeats"
        )


if __name__ == "__main__":
    main()
