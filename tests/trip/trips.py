"""Trips at any stage, with their results made up."""

from msgspec.structs import replace

from hockey.trip.plan import plan_of
from hockey.trip.trip import Phase, Played, Trip


def travelled(results, seed=7, road=1, choosing=False, deeds=(), score=(3, 1)):
    """`results` is such as "WWLW". The first offer is always taken; if `choosing`, but the last."""
    trip = Trip(plan_of(seed, road))
    for count, result in enumerate(results, 1):
        won, used = result == "W", {piece.name: 2 for piece in trip.bag[:1]}
        game = Played(
            trip.number, won, score[:: 1 if won else -1], False, "", deeds * won, used, used
        )
        trip = replace(trip, games=(*trip.games, game))
        if trip.phase is Phase.CHOOSING and not (choosing and count == len(results)):
            trip = trip.choose(trip.offers[0], trip.bag[-1] if trip.bag_is_full else None)
    return trip
