"""Goes over a game with the coach: the win chance, luck and error, and the costliest plays."""

import argparse
import json
import os
import signal
import sys
from collections.abc import Iterator
from pathlib import Path
from threading import Event

from hockey.cli.options import add_scores
from hockey.cli.output import warn, write_utf8
from hockey.coach import EVALUATOR, Review, review
from hockey.coach.game_verdict import as_read
from hockey.coach.report import as_json, report
from hockey.coach.stored import is_current, keep, own_seat
from hockey.engine.errors import BadRecord, HockeyError
from hockey.game import Game
from hockey.processes import asked_to_stop
from hockey.records.files import read_record
from hockey.stats.history import History
from hockey.storage.paths import find_scores
from hockey.storage.queries.games import StoredGame
from hockey.text import counted, printable

BATCH = 50
# Any lower a priority, and a busy machine starves the reviewer while it holds the lock on SCORES.
NICENESS = 5


def configure(parser: argparse.ArgumentParser) -> None:
    which = "a game's number in STATS (default: the last game), or a file with a game record"
    parser.add_argument("game", metavar="GAME or FILE", nargs="?", help=which)
    add_scores(parser)
    parser.add_argument("--deep", action="store_true", help="changes nothing: there is one verdict")
    add = parser.add_mutually_exclusive_group().add_argument
    add("--json", action="store_true", help="print the review, with every play, as JSON")
    add("--record", action="store_true", help="print the game as a record, and no review")
    add("--pending", action="store_true", help="review, for STATS, every game that needs it")


def run(args: argparse.Namespace) -> int:
    if args.pending:
        if args.game is not None:
            raise HockeyError("--pending finds its own games: leave out the game or file")
        print(f"Reviewed {counted(_review_pending(History(find_scores(args.scores))))}.")
    elif args.game is None or (args.game.isdecimal() and len(args.game) < 19):
        history = History(find_scores(args.scores))
        stored, game = history.game(None if args.game is None else int(args.game))
        ending = ", conceded" * stored.marks.conceded + ", forfeited" * stored.marks.forfeited
        if found := _show(game, f"Game {stored.number}{ending}", args, seat=own_seat(stored)):
            _keep(history, stored, found)
    else:
        game, doubts = Game.read(read_record(Path(args.game)))
        _show(game, printable(Path(args.game).name), args, as_read(game))
        # Last, so that a long review does not scroll them away.
        for doubt in doubts:
            warn(f"Warning: {doubt}")
    return 0


def _show(
    game: Game, title: str, args: argparse.Namespace, *reading: str, seat: int | None = None
) -> Review | None:
    if args.record:
        write_utf8()
        sys.stdout.write(game.record())
        return None
    found = review(game, seat)
    if args.json:
        print(json.dumps(as_json(found)))
    else:
        blocks = sys.stdout.encoding.lower().startswith("utf")
        heading, *rest = report(title, game, found, blocks)
        print(heading, *reading, *rest, sep="\n")
    return found


def _keep(history: History, stored: StoredGame, found: Review) -> None:
    if is_current(stored):
        return
    try:
        keep(history, stored, found)
    except HockeyError as error:
        warn(f"This review is not kept for STATS: {error}")


def _review_pending(history: History) -> int:
    """Stops between games when told to, or when whatever started it has gone."""
    parent, told, done = os.getppid(), Event(), 0
    signal.signal(signal.SIGTERM, lambda *_: told.set())
    if sys.platform != "win32":
        os.nice(NICENESS)
    for stored, game in _pending(history):
        if told.is_set() or asked_to_stop() or os.getppid() != parent:
            break
        keep(history, stored, review(game))
        done += 1
    return done


def _pending(history: History) -> Iterator[tuple[StoredGame, Game]]:
    """Newest first. A game whose record cannot be read is passed over, once."""
    unreadable: set[str] = set()
    while True:
        batch = history.unreviewed(EVALUATOR, BATCH + len(unreadable))
        if all(stored.uuid in unreadable for stored in batch):
            return
        for stored in (stored for stored in batch if stored.uuid not in unreadable):
            try:
                yield history.game(stored.number)
            except BadRecord as error:
                unreadable.add(stored.uuid)
                warn(f"Game {stored.number} is passed over: {error}")
