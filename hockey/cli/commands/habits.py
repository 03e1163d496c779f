"""Totals a person's losses over their recent games by kind, and says what to do instead."""

import argparse
import json
from collections import Counter
from pathlib import Path

from hockey.cli.options import add_rules, add_scores
from hockey.cli.output import warn
from hockey.coach.game_verdict import with_names
from hockey.coach.habits import Habits, habits_of, performance_of
from hockey.coach.report import habits_as_json, habits_report
from hockey.coach.stored import stored_habits, stored_rating
from hockey.engine.errors import BadRecord, HockeyError
from hockey.engine.rules import PERIODS
from hockey.game import Game
from hockey.records.files import read_record
from hockey.stats.history import History
from hockey.storage.paths import find_scores
from hockey.text import comparable, counted, printable


def configure(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("files", metavar="FILE", nargs="*", help="game records, oldest first (default: SCORES)")
    whose = "whose habits (default: who played last; in files, who played most)"
    add("--player", metavar="NAME", help=whose)
    add_rules(parser, "only games under these rules (default: those for two players)")
    add_scores(parser)
    add("--json", action="store_true", help="print every habit, as JSON")


def run(args: argparse.Namespace) -> int:
    if args.files:
        found, rating = _from_files([Path(name) for name in args.files], args), None
    else:
        history = History(find_scores(args.scores))
        person = _person(history, args.player)
        found, rating = stored_habits(history, person, args.rules), stored_rating(history, person)
    if args.json:
        print(json.dumps(habits_as_json(found, rating)))
    else:
        print(*habits_report(found, rating), sep="\n")
    return 0


def _person(history: History, wanted: str | None) -> str:
    people = history.household() if wanted is None else history.people()
    if wanted is None:
        return people[0] if people else "You"
    if found := [name for name in people if comparable(name) == comparable(wanted)]:
        return found[0]
    others = f"choose from {', '.join(people[:10])}" if people else "play one with 'hockey'"
    raise HockeyError(f"no person named {wanted!r} has a game in {history.path}: {others}")


def _from_files(paths: list[Path], args: argparse.Namespace) -> Habits:
    games = [(printable(path.name), _read(path)) for path in paths]
    seats = [seat for _, game in games for seat in game.seats]
    names = Counter(seat.name for seat in [s for s in seats if s.is_person] or seats)
    player = names.most_common(1)[0][0] if args.player is None else args.player
    theirs = [
        (title, game, seat) for title, game in games if (seat := _seat_of(game, player)) is not None
    ]
    if not theirs:
        everyone = ", ".join([*dict.fromkeys(seat.name for seat in seats)][:10])
        raise HockeyError(f"no one named {player!r} plays in those records: choose from {everyone}")
    chosen = [each for each in theirs if args.rules in (None, each[1].rules.name)]
    chosen = [each for each in chosen if each[1].rules.seats == 2] or chosen
    chosen = [each for each in chosen if each[1].periods == PERIODS] or chosen
    if left_out := len(games) - len(chosen):
        warn(f"Left out, for its players, rules or length: {counted(left_out)}.")
    return habits_of(player, [performance_of(*each) for each in chosen])


def _read(path: Path) -> Game:
    try:
        game, doubts = Game.read(read_record(path))
    except BadRecord as error:
        raise HockeyError(f"{path.name}: {error}") from None
    for doubt in doubts:
        warn(f"Warning: {path.name}: {doubt}")
    return with_names(game)


def _seat_of(game: Game, player: str) -> int | None:
    names = [comparable(seat.name) for seat in game.seats]
    return names.index(comparable(player)) if comparable(player) in names else None
