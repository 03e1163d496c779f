"""A trip in words, for the window and the terminal alike."""

from collections import Counter
from collections.abc import Iterable

from hockey.personality import ORIGINAL_RINK
from hockey.players import PLAYERS
from hockey.stats.wording import day_text, pair_text
from hockey.text import counted, listed
from hockey.trip.deeds import Deed
from hockey.trip.plan import Stop
from hockey.trip.trip import Phase, Played, Trip


def host_of(stop: Stop) -> str:
    return stop.host.capitalize()


def rink_of(stop: Stop) -> str:
    rink = PLAYERS[stop.host].rink
    return "the rink of 1987" if rink == ORIGINAL_RINK else rink.title


def lives_left(trip: Trip) -> int:
    return max(0, trip.plan.road.lives - trip.losses)


def heading(trip: Trip) -> str:
    plan = trip.plan
    return f"Trip of the day, {day_text(plan.day)}" if plan.day else plan.road.name


def standing(trip: Trip) -> str:
    """A few words, for a list."""
    if trip.phase is Phase.WON:
        return "Won"
    if trip.over:
        return f"Out at stop {trip.number}"
    return f"At stop {trip.number}"


def headline(trip: Trip) -> str:
    if trip.phase is Phase.WON:
        return "Champion of the road" if trip.losses else "Unbeaten, coast to coast"
    if not trip.over:
        return f"Stop {trip.number} of {len(trip.plan.stops)}: {host_of(trip.stop)}"
    return "The bus turns back" if trip.abandoned else f"Sent home by {host_of(trip.stop)}"


def games_at(trip: Trip, stop: int) -> list[Played]:
    return [game for game in trip.games if game.stop == stop]


def best_piece(games: Iterable[Played]) -> tuple[str, int] | None:
    """The one that made most goals, and how many."""
    goals = sum((Counter(game.goals) for game in games), Counter[str]())
    return goals.most_common(1)[0] if goals else None


def uses(trip: Trip) -> Counter[str]:
    """How often each piece has acted for you, by its name."""
    return sum((Counter(game.acted) for game in trip.games), Counter[str]())


def story(trip: Trip) -> list[str]:
    """Four sentences at most."""
    if not trip.games:
        return ["The bus has not left the first rink."]
    ours, theirs = (sum(game.score[side] for game in trip.games) for side in (0, 1))
    record = f"You won {len(trip.wins)} of {counted(len(trip.games))}"
    told = [f"{record}, scored {ours} and let in {theirs}.", _high_point(trip), _gear(trip)]
    return [sentence for sentence in (*told, _ending(trip)) if sentence]


def shared(trip: Trip) -> str:
    """For a friend. It gives away no card and no offer."""
    results = "".join("W" if game.won else "L" for game in trip.games)
    where = f"Hockey Road Trip, {trip.plan.day or trip.plan.road.name}"
    command = f"hockey trip --seed {trip.plan.seed}"
    if (road := trip.plan.road.number) > 1:
        command += f" --road {road}"
    return f"{where}: {standing(trip)}. {results} Try it: {command}"


def _high_point(trip: Trip) -> str:
    if not trip.wins:
        return ""

    def drama(game: Played) -> tuple[bool, bool, int]:
        return Deed.COMEBACK in game.deeds, Deed.BUZZER in game.deeds, game.score[0] - game.score[1]

    best = max(reversed(trip.wins), key=drama)
    host, score = host_of(trip.plan.stops[best.stop - 1]), pair_text(best.score)
    if Deed.COMEBACK in best.deeds:
        return f"You came from two down to beat {host} {score}."
    if Deed.BUZZER in best.deeds:
        return f"Your very last card beat {host}, {score}."
    return f"Your best night was {score} against {host}."


def _gear(trip: Trip) -> str:
    name, goals = best_piece(trip.games) or ("", 0)
    if goals < 2:
        return ""
    if any(piece.name == name for piece in trip.bag):
        return f"{name} earned its seat, with {goals} goals."
    return f"{name} made {goals} goals before you left it behind."


def _ending(trip: Trip) -> str:
    last = trip.games[-1]
    stop, score = trip.plan.stops[last.stop - 1], pair_text(last.score)
    if trip.phase is Phase.WON:
        lost_to = {host_of(trip.plan.stops[g.stop - 1]): 0 for g in trip.games if not g.won}
        if lost_to:
            return f"Only {listed([*lost_to])} ever beat you."
        return "Nobody laid a glove on you."
    if not trip.over or trip.abandoned:
        return ""
    if last.overtime:
        return f"It ended {score} in overtime, under {stop.rule.name}."
    return f"It ended {score}, under {stop.rule.name}."
