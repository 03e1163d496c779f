"""A trip for `STATS --trip`, as text and as JSON."""

from collections.abc import Iterator
from typing import Any

from rich.text import Text

from hockey.stats.terminal.console import HEAD, Terminal, cut
from hockey.stats.wording import pair_text
from hockey.text import printable
from hockey.trip import story
from hockey.trip.trip import Phase, Trip


def as_json(trip: Trip, person: str) -> dict[str, Any]:
    plan = trip.plan
    return {
        "player": person,
        "seed": plan.seed,
        "road": plan.road.number,
        "day": plan.day and plan.day.isoformat(),
        "stop": trip.number,
        "losses": trip.losses,
        "gear": [piece.name for piece in trip.bag],
        "over": trip.over,
        "won": trip.phase is Phase.WON,
        "games": [
            {"stop": game.stop, "host": plan.stops[game.stop - 1].host}
            | {"score": game.score, "won": game.won}
            for game in trip.games
        ],
    }


def show(trip: Trip, person: str) -> None:
    terminal = Terminal()
    terminal.show(_report(terminal, trip, cut(person, 20)))


def _report(terminal: Terminal, trip: Trip, person: str) -> Iterator[Text]:
    def lines(*texts: str, style: str = "") -> Iterator[Text]:
        return (Text(f" {printable(text)}".rstrip(), style) for text in texts)

    yield terminal.title_bar("ROAD TRIP", f"{person}, {story.heading(trip)}")
    yield from lines("", story.headline(trip).upper(), style=HEAD)
    yield from lines(*story.story(trip), "")
    rows = [["Stop", "Host", "House rule", "Games"]]
    for number, stop in enumerate(trip.plan.stops[: trip.number], 1):
        games = story.games_at(trip, number)
        scores = ", ".join(f"{'W' if game.won else 'L'} {pair_text(game.score)}" for game in games)
        rows.append([str(number), story.host_of(stop), printable(stop.rule.name), scores])
    yield from terminal.table(rows, "><<<", spare=(2,))
    if trip.bag:
        yield from lines("", "THE BAG", style=HEAD)
        yield from lines(*(f"{piece.name}: {piece.text}" for piece in trip.bag))
    ahead = "'hockey trip' begins another."
    if not trip.over:
        ahead = f"Lives left: {story.lives_left(trip)}. 'hockey trip' goes on with it."
    yield from lines("", f"Seed {trip.plan.seed}. {ahead}")
