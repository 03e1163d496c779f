"""All that a seed and a road settle before the first card: house rules, offers and finds."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct

from hockey.engine.deals import MAX_DEAL, derived_seed, valid_deal
from hockey.engine.errors import HockeyError
from hockey.engine.gear import Gear
from hockey.trip.deeds import Deed
from hockey.trip.hosts import HOSTS
from hockey.trip.pieces import COMMON, FOUND

OFFERS = 3
Few = Annotated[int, Meta(ge=1, le=99)]


class Road(Struct, frozen=True):
    number: Few
    name: str
    about: str
    # What a win on it earns.
    sweater: str
    # The loss that sends you home.
    lives: Few = 3
    bag: Few = 4
    # So many of the last hosts carry a piece of gear, beside their house rule.
    armed: int = 0


ROADS = (
    Road(1, "The Prairie Highway", "Eight rinks, and a bag of four.", "Wheat Gold"),
    Road(2, "The Lake Road", "The last four hosts carry gear too.", "Lake Blue", armed=4),
    Road(3, "The Mountain Pass", "Every host carries gear.", "Pine Green", armed=8),
    Road(4, "The Ice Road", "Every host has gear; your bag holds three.", "Polar White", 3, 3, 8),
)


class Stop(Struct, frozen=True):
    # As in `PLAYERS`.
    host: str
    rule: Gear
    carries: tuple[Gear, ...]
    # For a win here.
    offers: tuple[Gear, ...]


class Find(Struct, frozen=True):
    deed: Deed
    piece: Gear


class Plan(Struct, frozen=True):
    """It holds each effect in full, so a trip goes on as it began whatever a release changes."""

    seed: Annotated[int, Meta(ge=0, le=MAX_DEAL)]
    road: Road
    stops: Annotated[tuple[Stop, ...], Meta(min_length=1)]
    finds: tuple[Find, ...]
    # If it is a trip of the day.
    day: date | None = None


def plan_of(seed: int, road: int = 1, day: date | None = None) -> Plan:
    """No piece is offered twice, and a seed has the same offers and house rules on every road."""
    seed = valid_deal(seed)
    if road not in range(1, len(ROADS) + 1):
        raise HockeyError(f"there is no road {road!r}: roads are 1 to {len(ROADS)}")
    way = ROADS[road - 1]
    offers = _shuffled(COMMON, seed, "offer")[: OFFERS * (len(HOSTS) - 1)]
    carried = _shuffled(COMMON, seed, "carried")
    stops = tuple(
        Stop(
            host.name,
            _shuffled(host.rules, seed, "rule")[0],
            (carried[place],) if len(HOSTS) - place <= way.armed else (),
            offers[OFFERS * place : OFFERS * (place + 1)],
        )
        for place, host in enumerate(HOSTS)
    )
    return Plan(seed, way, stops, tuple(Find(*pair) for pair in FOUND.items()), day)


def plan_of_the_day(day: date) -> Plan:
    return plan_of(derived_seed(0, "trip", day), day=day)


def _shuffled(pieces: Iterable[Gear], seed: int, purpose: str) -> tuple[Gear, ...]:
    return tuple(sorted(pieces, key=lambda piece: derived_seed(seed, "trip", purpose, piece.name)))
