"""The rules of a trip, and its stored form."""

import json
from datetime import date
from pathlib import Path
from random import Random

import pytest
from msgspec.structs import replace

from hockey import Game
from hockey.engine.errors import HockeyError
from hockey.engine.gear import Does, Effect, Gear
from hockey.players import player_for_move
from hockey.trip import plan
from hockey.trip.career import deeds_rewarded, roads_open, roads_won
from hockey.trip.deeds import Deed, deeds_in
from hockey.trip.pieces import COMMON, FOUND
from hockey.trip.plan import ROADS, plan_of, plan_of_the_day
from hockey.trip.trip import Phase, Played, Trip
from tests.trip.test_pieces import geared
from tools.bench.trips import chosen_at_random, travelled


def host_card(trip, view):
    return player_for_move(trip.stop.host, trip.deal, view).choose(view)


def ended(trip, won=True, deeds=()):
    game = Played(trip.number, won, (int(won), int(not won)), False, "", deeds)
    return replace(trip, games=(*trip.games, game))


def with_wins(count, road=1):
    """It stands at the choice after the last of them."""
    trip = Trip(plan_of(7, road))
    for _ in range(count):
        trip = ended(chosen_at_random(trip, Random(1)) if trip.offers else trip)
    return trip


def stored(trip):
    return Trip.from_data(json.loads(json.dumps(trip.to_data())))


def test_a_seed_fixes_the_cards_and_the_offers():
    assert plan_of(7) == plan_of(7) != plan_of(8)
    offers = [piece for stop in plan_of(7).stops for piece in stop.offers]
    assert len(offers) == len(set(offers) & set(COMMON)) == 21
    first = ended(Trip(plan_of(7)))
    slow = ended(ended(Trip(plan_of(7)), won=False))
    assert first.offers == slow.offers
    assert first.choose(first.offers[0]).game().hands == slow.choose(None).game().hands


def test_a_lost_stop_is_played_again_on_a_new_deal_and_the_third_loss_ends_it():
    trips = [Trip(plan_of(7))]
    for _ in range(3):
        trips.append(trips[-1].concede())
    assert [(trip.number, trip.over) for trip in trips] == [(1, False)] * 3 + [(1, True)]
    assert len({trip.deal for trip in trips[:3]}) == 3
    with pytest.raises(HockeyError):
        trips[-1].game()


def test_the_next_house_rule_is_in_sight_of_a_choice():
    trip = with_wins(1)
    assert (trip.phase, trip.number, len(trip.offers)) == (Phase.CHOOSING, 2, 3)
    assert trip.choose(trip.offers[1]).rules.gear == ((trip.offers[1],), (trip.stop.rule,))


def test_a_full_bag_must_drop_a_piece_and_a_choice_is_made_once():
    trip, early = with_wins(5), with_wins(2)
    new, (a, b, c, d) = trip.offers[0], trip.bag
    assert trip.choose(new, b).bag == (a, new, c, d)
    assert trip.choose(None).bag == trip.bag
    for wrong in (
        lambda: trip.choose(new),
        lambda: trip.choose(a, b),
        lambda: trip.choose(None, b),
        lambda: trip.choose(new, b).choose(None),
        lambda: early.choose(early.offers[0], early.bag[0]),
    ):
        with pytest.raises(HockeyError):
            wrong()


def test_a_deed_turns_up_its_piece_once():
    trip = ended(Trip(plan_of(7)), deeds=(Deed.ROUT,))
    assert trip.offers == (FOUND[Deed.ROUT], *trip.plan.stops[0].offers[:2])
    again = ended(trip.choose(None), deeds=(Deed.ROUT,))
    assert again.offers == trip.plan.stops[1].offers
    assert deeds_rewarded([again]) == {Deed.ROUT}


def test_each_deed_can_be_done_and_only_by_a_winner():
    done = set()
    for deal in range(250):
        game, random = Game(geared("Checking Line", "Knit One"), deal=deal), Random(deal)
        while not game.over:
            view = game.view(game.turn)
            near = [
                c for c in view.legal if view.top and 0 <= c.index // 4 - view.top.index // 4 < 2
            ]
            game.play(random.choice(near or view.legal))
        assert game.winner == 0 or not deeds_in(game)
        done.update(deeds_in(game))
    assert done == set(Deed)


def test_closing_the_window_after_any_card_changes_nothing():
    def finished(reopen):
        trip = with_wins(3)
        trip = trip.choose(trip.offers[0])
        game = trip.game()
        while not game.over:
            game = trip.game() if reopen else game
            view = game.view(game.turn)
            game.play(host_card(trip, view) if game.turn else view.legal[0])
            trip = stored(trip.after(game)) if reopen else trip.after(game)
        return trip

    assert finished(True) == finished(False)
    assert (len(finished(False).games), finished(False).moves) == (4, "")


def test_no_card_is_taken_back_and_no_loss_is_escaped():
    trip = Trip(plan_of(7))
    game = trip.game()
    game.play(game.view(game.turn).legal[0])
    begun = trip.after(game)
    for other in (trip.game(), Game(deal=trip.deal, periods=1)):
        with pytest.raises(HockeyError):
            begun.after(other)
    assert (begun.abandon().phase, begun.abandon().losses) == (Phase.LOST, 1)
    assert stored(begun.abandon()) == begun.abandon()


def test_a_win_opens_the_next_road():
    assert [len(roads_open([with_wins(count)])) for count in (7, 8)] == [1, 2]
    assert roads_open([with_wins(8, len(ROADS))]) == list(ROADS)
    assert roads_won([with_wins(8, 2), with_wins(3)]) == [ROADS[1]]
    assert [sum(len(s.carries) for s in plan_of(7, r).stops) for r in (1, 2, 3)] == [0, 4, 8]
    assert len(with_wins(7, 4).bag) == 3


def test_each_day_has_its_own_trip():
    first, second = (plan_of_the_day(date(2027, 1, day)) for day in (1, 2))
    assert first.seed != second.seed
    assert stored(Trip(first)).plan == replace(plan_of(first.seed), day=date(2027, 1, 1))


@pytest.mark.parametrize("seed", range(3))
def test_a_whole_trip_is_stored_whole(seed):
    trip = travelled("casual-random", seed)
    assert stored(trip) == trip
    for game in trip.games:
        assert set(game.goals) <= set(game.acted) <= {p.name for p in trip.bag_at(game.stop)}
        assert all(goals <= game.score[0] for goals in game.goals.values())


def test_a_change_to_the_pieces_leaves_a_stored_trip_alone(monkeypatch):
    trip = with_wins(3)
    data = trip.to_data()
    changed = [Gear(piece.name, "", (Effect(Does.WILD),)) for piece in COMMON]
    monkeypatch.setattr(plan, "COMMON", changed)
    assert plan_of(7) != trip.plan
    assert (Trip.from_data(data).bag, Trip.from_data(data).offers) == (trip.bag, trip.offers)


def test_the_first_stored_form_opens():
    trip = Trip.from_data(json.loads((Path(__file__).parent / "format_1.json").read_text()))
    assert (trip.number, trip.losses, trip.game().score) == (6, 1, (3, 1))


def test_damaged_data_is_refused_or_is_a_trip_that_can_go_on():
    text, random = (Path(__file__).parent / "format_1.json").read_text(), Random(1)
    refused = 0
    for _ in range(200):
        data = holder = json.loads(text)
        while True:
            key = random.choice(list(holder) if isinstance(holder, dict) else range(len(holder)))
            if not (holder[key] and isinstance(holder[key], dict | list)) or random.random() < 0.2:
                break
            holder = holder[key]
        holder[key] = random.choice([None, -1, 0, 10**30, "", "Scout", "AC", [], {}, True])
        try:
            trip = Trip.from_data(data)
        except HockeyError:
            refused += 1
            continue
        assert trip.over or trip.offers or host_card(trip, (game := trip.game()).view(game.turn))
    assert refused > 100
