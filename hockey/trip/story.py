"""A trip in words, for the window and the terminal alike."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from hockey.engine.gear import Does, Gear
from hockey.personality import ORIGINAL_RINK
from hockey.players import PLAYERS
from hockey.stats.wording import day_text, pair_text
from hockey.text import counted, listed
from hockey.trip.deeds import WORDS, Deed
from hockey.trip.plan import Stop
from hockey.trip.trip import Phase, Played, Trip

_FORBIDS = (Does.NO_MATCH, Does.NOT_WILD, Does.STOP)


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


def title(trip: Trip) -> str:
    return heading(trip) if trip.plan.day else f"Road Trip: {heading(trip)}"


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


class Worth(NamedTuple):
    """What a piece has done for you, in the games that it was carried to."""

    games: int
    uses: int
    goals: int
    # It forbids the host something. A host keeps clear of that, so no count shows what it does.
    deters: bool

    @property
    def brief(self) -> str:
        if self.goals:
            return f"{counted(self.goals, 'goal')}, used {self.uses}"
        return "Always on guard" if self.deters else self._used

    @property
    def whole(self) -> str:
        if self.deters and not self.goals:
            return self.brief
        made = f", for {counted(self.goals, 'goal')}" * bool(self.goals)
        return f"{self._used} in {counted(self.games)}{made}"

    @property
    def _used(self) -> str:
        return {0: "Never used", 1: "Used once"}.get(self.uses, f"Used {self.uses} times")


def worth(trip: Trip, piece: Gear) -> Worth:
    games = [game for game in trip.games if piece in trip.bag_at(game.stop)]
    return Worth(
        len(games),
        sum(game.acted.get(piece.name, 0) for game in games),
        sum(game.goals.get(piece.name, 0) for game in games),
        any(e.does in _FORBIDS and not (e.price or e.once) for e in piece.effects),
    )


def idlest(trip: Trip) -> Gear:
    """The piece in the bag that has done least per game, so that a newcomer is not blamed."""

    def rate(piece: Gear) -> tuple[bool, float]:
        games, uses, goals, deters = worth(trip, piece)
        return deters, (uses + goals) / max(1, games)

    return min(trip.bag, key=rate)


def dare(trip: Trip) -> str:
    """A deed that would still turn up a piece, another at each stop. The last win earns none."""
    left = [find for find in trip.plan.finds if find not in trip.finds]
    if not left or trip.number == len(trip.plan.stops):
        return ""
    find = left[(trip.plan.seed + trip.number) % len(left)]
    return f"★ To find rare gear: {WORDS[find.deed]}"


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
    if last.conceded:
        return f"You threw in the towel at {score}, under {stop.rule.name}."
    if last.overtime:
        return f"It ended {score} in overtime, under {stop.rule.name}."
    return f"It ended {score}, under {stop.rule.name}."
