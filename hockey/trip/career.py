"""What a person's trips add up to: roads open, sweaters earned and gear found."""

from collections.abc import Iterable

from hockey.trip.deeds import Deed
from hockey.trip.plan import ROADS, Road
from hockey.trip.trip import Phase, Trip


def roads_won(trips: Iterable[Trip]) -> list[Road]:
    """Each has earned its sweater. The hardest is last."""
    won = {trip.plan.road.number for trip in trips if trip.phase is Phase.WON}
    return [road for road in ROADS if road.number in won]


def roads_open(trips: Iterable[Trip]) -> list[Road]:
    hardest = max((road.number for road in roads_won(trips)), default=0)
    return list(ROADS[: hardest + 1])


def deeds_rewarded(trips: Iterable[Trip]) -> set[Deed]:
    """The keys of `FOUND` whose pieces have turned up."""
    return {find.deed for trip in trips for find in trip.finds if find}
