"""Shows the all-time running score, and the games one by one."""

import argparse
import json
import sys
from contextlib import closing
from pathlib import Path

from hockey.cli.options import add_rules, add_scores, checked, positive
from hockey.cli.output import warn, write_utf8
from hockey.engine.errors import HockeyError
from hockey.names import valid_name
from hockey.stats.dates import parse_date
from hockey.stats.export import as_json, save_csv, write_csv
from hockey.stats.history import History
from hockey.storage.files import quoted
from hockey.storage.merge import merge, start_over
from hockey.storage.paths import find_scores, scores_at
from hockey.storage.people import NameTaken, People, Person
from hockey.storage.queries.filters import EVERY_GAME, Filter
from hockey.storage.tables import read_people
from hockey.storage.tallies import read_running_scores
from hockey.text import counted, listed, printable


def configure(parser: argparse.ArgumentParser) -> None:
    add_scores(parser)
    add_rules(parser, "only games under these rules")
    parser.add_argument("--opponent", metavar="NAME", help="only games against this opponent")
    parser.add_argument("--player", metavar="NAME", help="only this player's, from their side")
    parser.add_argument(
        "--since", metavar="DATE", type=checked(parse_date), help="only from YYYY-MM-DD on"
    )
    parser.add_argument("--last", metavar="N", type=positive, help="only the latest N of those")
    instead = parser.add_argument_group("in place of the first screen")
    add = instead.add_mutually_exclusive_group().add_argument
    add("--games", action="store_true", help="list every game, with its box score")
    add("--game", metavar="N", type=positive, help="show one game's box score")
    add("--record", metavar="N", type=positive, help="print one game's cards, as a record")
    add("--challenge", metavar="N", type=positive, help="print one game as a line for a friend")
    add("--csv", action="store_true", help="print a header, then a row for each game")
    add("--save-csv", metavar="PATH", help="save those rows as a new file that Excel opens")
    add("--season", action="store_true", help="show the season; takes --player and --json")
    add("--trip", action="store_true", help="show the latest road trip; takes --player and --json")
    instead.add_argument("--json", action="store_true", help="print the summary as JSON")
    add("--merge", metavar="OTHER", help="bring in the games of another machine's SCORES")
    add("--rename", nargs=2, metavar=("OLD", "NEW"), help="give a person another name")
    add("--join", nargs=2, metavar=("ONE", "OTHER"), help="make two people one, called OTHER")
    add("--start-over", action="store_true", help="set this history aside, and begin a new one")


def run(args: argparse.Namespace) -> int:
    chosen = Filter(args.rules, args.opponent, args.player, args.since, args.last)
    changes = args.merge is not None or args.start_over or args.rename or args.join
    unfiltered = args.game or args.record or args.challenge or changes
    if unfiltered and chosen != EVERY_GAME:
        raise HockeyError(
            "--game, --record, --challenge, --merge, --rename, --join and --start-over "
            "take no filter"
        )
    if args.json and (unfiltered or args.games or args.csv or args.save_csv is not None):
        raise HockeyError("--json goes only with the filters, or with --season or --trip")
    if (args.season or args.trip) and chosen != Filter(player=args.player):
        raise HockeyError(f"--{'trip' if args.trip else 'season'} takes no filter but --player")
    if "" in (args.scores, args.merge, args.save_csv):
        raise HockeyError("a path is empty: name a file or a folder")
    history = History(find_scores(args.scores))
    if args.merge is not None:
        _merge(history, args.merge)
    elif args.start_over:
        _start_over(history)
    elif args.rename:
        _rename(history, *args.rename)
    elif args.join:
        _join(history, *args.join)
    elif args.season:
        _season(history, args.player, args.json)
    elif args.trip:
        _trip(history, args.player, args.json)
    elif args.challenge:
        _challenge(history, args.challenge)
    elif args.json:
        print(json.dumps(as_json(history.summary(chosen))))
    elif args.csv:
        write_utf8()
        write_csv(history.games(chosen), sys.stdout)
    elif args.save_csv:
        games = [*history.games(chosen)]
        path = save_csv(games, Path(args.save_csv))
        print(printable(f"Saved {counted(len(games))} as {path}"))
    elif args.record:
        write_utf8()
        sys.stdout.write(history.game(args.record)[1].record())
    else:
        _show(history, chosen, args)
    return 0


def _show(history: History, chosen: Filter, args: argparse.Namespace) -> None:
    # rich is slow to import, and the exports do without it.
    from hockey.stats.terminal.console import Terminal
    from hockey.stats.terminal.listing import closed_list, long_list, one_game
    from hockey.stats.terminal.report import LATEST, empty_report, report

    terminal = Terminal()
    if args.game:
        terminal.show(one_game(terminal, history.game(args.game)[0]))
    elif not (latest := history.page(chosen, size=LATEST)):
        terminal.show(empty_report(terminal, history.path, chosen))
    elif args.games:
        lines = long_list(history.games(chosen), terminal.width)
        sys.stdout.writelines(f"{line}\n" for line in lines)
    else:
        terminal.show(report(terminal, history.summary(chosen), latest))
    if not args.game and (closed := history.closed(chosen)):
        terminal.show(closed_list(terminal, closed if args.games else closed[:LATEST]))


def _season(history: History, person: str | None, as_data: bool) -> None:
    from hockey.season import report  # The other reports start sooner without it.
    from hockey.season.league import League
    from hockey.storage.autosave import Autosave

    history.store.read(read_people, thorough=True)  # Damage is mended and told of here.
    with closing(Autosave(history.path)) as autosave:
        people = autosave.roster.people
        whose = [each for each in people.everyone if not person or each == people.called(person)]
        season = League(autosave, remembers=False).current(*whose)
    if as_data:
        print(json.dumps(report.as_json(season)))
    elif season:
        report.show(season)
    else:
        for_them = f" for {person}" if person else ""
        print(printable(f"No season has begun{for_them}. Start one with 'hockey season'."))


def _trip(history: History, name: str | None, as_data: bool) -> None:
    from hockey.storage.autosave import Autosave
    from hockey.storage.autosave.documents import TRIP
    from hockey.trip import report  # It brings in the computer players.
    from hockey.trip.logbook import Logbook

    history.store.read(read_people, thorough=True)  # Damage is mended and told of here.
    with closing(Autosave(history.path)) as autosave:
        people = autosave.roster.people
        whose = [each for each in people.everyone if not name or each == people.called(name)]
        person = autosave.documents.last_to_write(TRIP, whose)
        entry = person and Logbook(autosave, person).latest()
    if not (person and entry):
        none = f"No road trip has begun{f' for {name}' * bool(name)}. Start one with 'hockey trip'."
        print("{}" if as_data else printable(none))
    elif as_data:
        print(json.dumps(report.as_json(entry.trip, person.name)))
    else:
        report.show(entry.trip, person.name)


def _challenge(history: History, number: int) -> None:
    from hockey.challenge.ledger import line_for  # It brings in the computer players.
    from hockey.storage.autosave import Autosave

    game = history.game(number)[1]
    with closing(Autosave(history.path)) as autosave:
        print(line_for(autosave, game))


def _merge(history: History, other: str) -> None:
    merged = merge(history.store, scores_at(other))
    if not merged.whole:
        warn("The other file is damaged; these are the games that could be read.")
    print(f"Merged {counted(merged.added)}; {merged.already_here:,} already here.")
    if merged.joined:
        print(printable(f"Taken for the same person in both files: {listed(merged.joined)}."))


def _rename(history: History, old: str, new: str) -> None:
    people, new = history.store.read(read_people), valid_name(new)
    person = _person(people, old)
    try:
        history.store.add([people.renaming(person, new)])
    except NameTaken as taken:
        both = f"{quoted(person.name)} {quoted(taken.holder.name)}"
        raise HockeyError(f"{taken}\nIf they are one person, say so: STATS --join {both}") from None
    print(printable(f"{person.name} is now {new}, with {_games_of(history, new)}."))


def _join(history: History, one: str, other: str) -> None:
    people = history.store.read(read_people)
    person, target = _person(people, one), _person(people, other)
    scores = history.store.read(lambda database: read_running_scores(database, people))
    history.store.add([scores.joining(people, person, target)])
    games = _games_of(history, target.name)
    print(printable(f"{person.name} and {target.name} are now one: {target.name}, with {games}."))


def _person(people: People, name: str) -> Person:
    if not (person := people.called(name)):
        raise HockeyError(f"no person here is called {name!r}: check the spelling in STATS")
    return person


def _games_of(history: History, name: str) -> str:
    return counted(history.count(Filter(player=name)))


def _start_over(history: History) -> None:
    games, aside = start_over(history.store)
    if aside is None:
        print("There are no games to set aside. The ice is already clean.")
        return
    print(printable(f"Set aside {counted(games)}, in {aside}"))
    print("The Amiga will not mention them. To have them back:")
    print(printable(f"STATS --scores {quoted(history.path)} --merge {quoted(aside)}"))
