"""Games to record, and ways to look at what was recorded."""

import sqlite3
import sys
import time
from contextlib import closing, contextmanager
from functools import cache
from hashlib import sha256
from pathlib import Path

from hockey.engine.seats import Seat, SeatKind
from hockey.stats.history import History
from hockey.storage.autosave import Autosave
from hockey.storage.people import ID_MARK, People
from hockey.storage.rows import Finished, Marks, PersonRow, finished_row, people_text, seats_of
from hockey.storage.tables import put, read_people
from hockey.text import comparable, printable
from tests.engine.games import random_game

ROOT = Path(__file__).resolve().parents[2]
FORMAT_1 = Path(__file__).with_name("format-1.scores")
ANN, BOB = Seat(SeatKind.PERSON, "Ann"), Seat(SeatKind.PERSON, "Bob")
AMIGA, ROOKIE = Seat(SeatKind.COMPUTER, "amiga"), Seat(SeatKind.COMPUTER, "rookie")
YOU = Seat(SeatKind.PERSON, "You")
UNMARKED = Marks()


def game_of(deal, moves=None, rules="amiga", seats=(ANN, AMIGA)):
    return random_game(rules, deal, moves, seats=seats)


def play_out(game):
    while not game.over:
        game.play(game.view(game.turn).legal[0])
    return game


@cache
def _row(deal, rules, seats, marks):
    return finished_row(game_of(deal, rules=rules, seats=seats), marks)


def row_of(deal, rules="amiga", seats=(ANN, AMIGA), marks=UNMARKED, **changes):
    """The same arguments give the same game, uuid and all. Higher deals are played later."""
    when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(1_700_000_000 + 3600 * deal))
    return _row(deal, rules, seats, marks)._replace(**{"time": when, **changes})


def store(path, *rows):
    """A person with no id is the housemate of that name. A newcomer has one id in every file."""
    History(path).store.write(lambda database: put(database, _peopled(database, rows)))


def _peopled(database, rows):
    people = [*read_people(database).rows]

    @cache
    def ids_of(seating):
        for seat in seats_of(seating):
            if seat.is_person and not seat.id and not People(people).housemate(seat.name):
                name = printable(seat.name)
                its_id = ID_MARK + sha256(comparable(name).encode()).hexdigest()[:24]
                people.append(PersonRow(its_id, name, False, False, None, 0))
        now = zip(seats_of(seating), People(people).seats(seating), strict=True)
        return people_text([seat if seat.id else known for seat, known in now])

    rows = [r._replace(people=ids_of(r.seating)) if isinstance(r, Finished) else r for r in rows]
    return [*rows, *people]


def store_deals(path, deals):
    store(path, *map(row_of, deals))


def deals_in(path):
    """What the file itself holds, with no repair made."""
    return [deal for (deal,) in sql(path, "SELECT deal FROM games ORDER BY number")]


def read(path):
    """The deals that STATS would list, and all that it would say on the way."""
    said = []
    return [game.deal for game in History(path, said.append).games()], " ".join(said)


def sql(path, statement, *values):
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        return connection.execute(statement, values).fetchall()


def holding(words, *folders):
    """The files in which any of these bytes are."""
    files = (file for folder in folders for file in folder.rglob("*") if file.is_file())
    return [file for file in files if any(map(file.read_bytes().__contains__, words))]


def is_private(file):
    modes = file.stat().st_mode & 0o777, file.parent.stat().st_mode & 0o777
    return sys.platform == "win32" or modes == (0o600, 0o700)


@contextmanager
def locked(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def window(path):
    with closing(Autosave(path)) as autosave:
        yield autosave


def seated(autosave, game):
    """The same game, with an id for each person."""
    return game.rewound(len(game.moves), seats=autosave.roster.seated(game.seats))


def begin(autosave, game, marks=UNMARKED, event=None):
    """Saves a game, or records it if it is over. Returns its sitting."""
    game = seated(autosave, game)
    sitting = autosave.playing.begin(game.seats, event)
    sitting.save(game, marks)
    return sitting


def finish(autosave, game, marks=UNMARKED, event=None):
    begin(autosave, game, marks, event)


def resume(autosave, event=None):
    """That event's game, or else the latest left in play, if no other window holds it."""
    listed = autosave.playing.unfinished()
    wanted = (each for each in listed if (each.event == event if event else not each.parked))
    return next(filter(None, map(autosave.playing.resume, wanted)), None)


def finish_resumed(autosave):
    sitting, game, marks = resume(autosave)
    sitting.finish(play_out(game), marks)


def ann(autosave):
    return autosave.roster.named("Ann")


def one_game(path, deal):
    """Opens a window, plays a game and leaves. Returns all that the player was told."""
    with window(path) as autosave:
        finish(autosave, game_of(deal))
    return " ".join(autosave.notices())


def eventually(holds):
    deadline = time.monotonic() + 30
    while not holds():
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)


def hears(autosave, words):
    """Waits for a notice."""
    eventually(lambda: any(words in notice for notice in autosave.notices()))
