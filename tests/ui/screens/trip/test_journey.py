from contextlib import closing
from datetime import date

import pytest
from msgspec.structs import replace

from hockey.engine.sides import Side
from hockey.speech.gear_words import boast
from hockey.storage.autosave import Autosave
from hockey.storage.paths import find_scores
from hockey.trip import story
from hockey.trip.deeds import WORDS, Deed
from hockey.trip.hosts import HOSTS
from hockey.trip.logbook import Entry, Logbook
from hockey.trip.pieces import PIECES
from hockey.trip.trip import Choice, Phase
from hockey.ui.art.sweaters import dressed
from hockey.ui.core.palette import TEAL
from hockey.ui.navigator import Place
from hockey.ui.screens.concede import concede_action
from hockey.ui.screens.help import Help
from hockey.ui.screens.trip.arrival import Arrival
from hockey.ui.screens.trip.choice import GearChoice
from hockey.ui.screens.trip.journey import set_off
from tests.trip.trips import travelled
from tests.ui.gallery.trip import logged
from tests.ui.playing import paste, picture, recorded, top


def stored(driver):
    session = driver.app.session
    return Logbook(session.autosave, session.person).latest().trip


def back_at_it(driver):
    driver.app.nav.go(Place.TRIP)
    driver.wait(0.1)
    return driver


def test_enter_alone_leads_through_a_whole_trip_which_counts_for_nothing_else(play):
    set_off((driver := play()).app, 3)
    while top(driver) != "Ending":
        driver.play_out() if top(driver) == "Table" else driver.press("enter")
        driver.wait(0.1)
    assert stored(driver).over
    assert (recorded(), driver.app.session.tonight.games) == ([], 0)
    driver.press("enter")
    assert (top(driver), stored(driver).games) == ("Arrival", ())


def test_the_game_goes_on_from_its_last_card_after_closing_or_another_game(play):
    (driver := logged(play(), travelled("W"))).press("enter")
    for _ in range(3):
        driver.take_turn()
    driver.settle()
    view = driver.game.view(0)
    (driver := play(deal=5)).take_turn()
    plain = driver.game.moves[:]
    back_at_it(driver).press("enter")
    assert driver.game.view(0) == view
    driver.app.nav.go(Place.TABLE)
    assert (driver.game.deal, driver.game.moves) == (5, plain)


def test_a_result_stands_from_the_last_card(play):
    (driver := logged(play(), travelled(""))).press("enter")
    while not driver.game.over:
        driver.take_turn()
    score = driver.game.score
    assert [game.score for game in stored(play()).games] == [score]


def test_a_choice_is_made_once(play):
    trip = travelled("W", choosing=True)
    logged(play(), trip)
    back_at_it(play()).press("right", "enter")
    driver = back_at_it(play())
    assert top(driver) == "Arrival"
    assert stored(driver).bag == (trip.offers[1],)


def test_a_full_bag_drops_one_or_passes(play):
    trip = travelled("WWWWW", choosing=True)
    (driver := logged(play(), trip)).press("1", "escape", "3")
    assert stored(driver) == trip
    driver.press("2")
    assert stored(driver).bag == (trip.bag[0], trip.offers[2], *trip.bag[2:])
    (driver := logged(play(name="Cy"), trip)).press("x")
    assert (stored(driver).bag, stored(driver).phase) == (trip.bag, Phase.PLAYING)


def test_a_second_window_follows_the_first(play):
    (driver := logged(play(), travelled(""))).press("enter")
    driver.settle()
    driver.app.session.autosave.written(10)
    with closing(Autosave(find_scores())) as other:
        book = Logbook(other, driver.app.session.person)
        key, trip = book.latest()
        book.save(Entry(key, trip.concede()))
    driver.take_turn()
    driver.wait(0.1)
    assert (top(driver), stored(driver)) == ("Arrival", trip.concede())


def test_the_front_page_says_where_the_bus_is_and_leads_there(play):
    (driver := logged(play(), travelled("WLW"))).press("escape")
    driver.wait(0.1)
    assert "Road Trip. At stop 3." in driver.app.nav.top.spoken()
    driver.press("f4")
    driver.wait(0.1)
    assert top(driver) == "Arrival"


def test_giving_up_is_asked_first(play):
    (driver := logged(play(), travelled("W"))).press("x", "enter")
    assert not stored(driver).over
    driver.press("x", "y")
    assert (top(driver), stored(driver).phase) == ("Ending", Phase.LOST)


def test_a_harder_road_opens_with_a_win(play):
    (driver := back_at_it(play())).press("right", "enter")
    assert top(driver) == "Depot"
    logged(driver, travelled("W" * 8)).press("enter")
    assert stored(driver).plan.road.number == 2


def test_a_friends_line_gives_its_seed(play):
    (driver := back_at_it(play())).press("e")
    paste(driver, "Hockey Road Trip, 2027-03-06: Out at stop 3. Try it: hockey trip --seed 42")
    driver.press("enter")
    driver.frame()
    assert stored(driver).plan.seed == 42


def test_the_sweater_is_worn_at_any_table_by_its_winner_alone(play):
    logged(play(name="Ann"), travelled("W" * 8, road=2))
    (driver := play(name="Ann")).settle()
    assert driver.stage.sweaters == {Side.HOME: 2, Side.AWAY: 0}
    worn, driver.stage.sweaters = picture(driver), {}
    assert picture(driver) != worn
    assert play(name="Bob").stage.sweaters[Side.HOME] == 0


def test_each_sweater_looks_different(play):
    play()
    assert len({dressed("skater", TEAL, road).get_buffer().raw for road in range(5)}) == 5


def test_every_piece_and_house_rule_fits(play):
    app, rules = play().app, [rule for host in HOSTS for rule in host.rules]
    pieces = [*PIECES.values()]
    for number, piece in enumerate(pieces):
        for results in ("WW", "WWWWWW"):
            trip = travelled(results, seed=number, choosing=True)
            *before, won, ahead = trip.plan.stops[: len(results) + 1]
            ahead = replace(ahead, rule=rules[number % len(rules)], carries=(piece,))
            stops = (*before, replace(won, offers=(piece,)), ahead)
            trip = replace(trip, plan=replace(trip.plan, stops=(*stops, ahead)))
            assert GearChoice(app, trip, print).layout().overflows == []
            trip = trip.choose(piece, trip.bag[0] if trip.bag_is_full else None)
            app.nav.begin(Arrival(app, trip, print, print, None))
            assert app.nav.top.layout().overflows == Help(app).layout().overflows == []


def test_a_friends_line_gives_its_road_too(play):
    (driver := logged(play(), travelled("W" * 8), travelled("LLL"))).press("o")
    driver.wait(0.1)
    driver.press("e")
    paste(driver, story.shared(friends := travelled("WLLL", seed=42, road=2)))
    driver.press("enter")
    driver.frame()
    assert stored(driver).plan == friends.plan


def test_a_closed_road_gives_way_to_the_hardest_that_is_open_and_says_so(play, monkeypatch):
    driver, told = logged(play(), travelled("W" * 8)), []
    monkeypatch.setattr(driver.app, "warn", told.append)
    set_off(driver.app, 42, 4)
    driver.frame()
    assert (stored(driver).plan.seed, stored(driver).plan.road.number) == (42, 2)
    assert told == ["The Ice Road is not open to you yet, so this is The Lake Road."]


def in_the_second_game(play):
    (driver := logged(play(), travelled("W"))).press("enter")
    driver.take_turn()
    driver.settle()
    return driver.game.view(0)


def test_a_plain_launch_goes_back_into_the_game_in_play(play):
    play(deal=5).take_turn()
    view = in_the_second_game(play)
    driver = play(bare=True)
    assert (top(driver), driver.game.view(0)) == ("Table", view)


def test_a_plain_launch_leaves_a_trip_that_other_games_have_followed(play):
    in_the_second_game(play)
    play(deal=5).take_turn()
    (driver := play(bare=True)).settle()
    assert driver.game.deal == 5
    driver.play_out()
    assert top(play(bare=True)) == "FrontPage"


def test_a_plain_launch_begins_no_game_of_a_trip(play):
    logged(play(bare=True), travelled("W"))
    assert top(play(bare=True)) != "Table"


def test_the_first_stop_says_what_is_at_stake(play):
    assert "third loss" in logged(play(), travelled("")).app.nav.top.spoken()
    assert "third loss" not in logged(play(name="Cy"), travelled("W")).app.nav.top.spoken()


def with_offers(*names):
    """With these in the bag, and a choice to make."""
    trip = travelled("WWWWW", choosing=True)
    pieces = [PIECES[name] for name in (*names, "Rebound")]
    stops = [replace(s, offers=(p,)) for s, p in zip(trip.plan.stops, pieces, strict=False)]
    plan = replace(trip.plan, stops=(*stops, *trip.plan.stops[5:]))
    return replace(trip, plan=plan, choices=tuple(map(Choice, names)))


def test_the_map_names_a_deed_that_would_still_find_gear(play):
    for stop in range(1, 7):
        trip = travelled("W" * stop, deeds=(Deed.ROUT,))
        (named,) = [deed for deed in Deed if WORDS[deed] in story.dare(trip)]
        assert named is not Deed.ROUT
    assert WORDS[named] in logged(play(), trip).app.nav.top.spoken()
    assert not story.dare(travelled("W" * 7))


def test_a_full_bag_tells_what_each_piece_has_done_and_offers_the_idlest(play):
    trip = with_offers("Lucky Socks", "Shin Pads", "Scout", "Wraparound")
    old, _, third, new = (piece.name for piece in trip.bag)
    # The newest has done least in all, but not in a game.
    acted = [{}, {old: 3}, {}, {third: 4}, {new: 2}]
    games = (replace(g, acted=a, goals={}) for g, a in zip(trip.games, acted, strict=True))
    driver = logged(play(), replace(trip, games=tuple(games)))
    spoken = driver.app.nav.top.spoken()
    assert "Used 3 times in 4 games" in spoken and "Shin Pads. Always on guard" in spoken
    driver.press("1", "enter")
    assert old not in {piece.name for piece in stored(driver).bag}
    spoken = logged(play(name="Cy"), travelled("WWWWW", choosing=True)).app.nav.top.spoken()
    assert "Used 8 times in 4 games, for 8 goals" in spoken and "Never used in " in spoken


@pytest.mark.parametrize("keys", [(), ("1",), ("1", "f1"), ("1", "enter", "f1")])
def test_a_hosts_piece_is_in_its_own_words_on_every_screen(play, keys):
    trip = travelled("W", road=3, choosing=True)
    (driver := logged(play(), trip)).press(*keys)
    spoken, (piece,) = driver.app.nav.top.spoken(), trip.stop.carries
    assert boast(piece) in spoken and piece.text not in spoken


def test_the_help_at_a_table_begins_with_the_house_rule_and_the_bag(play):
    (driver := logged(play(), trip := travelled("WW"))).press("enter", "f1")
    spoken = driver.app.nav.top.spoken()
    assert all(piece.text in spoken for piece in (trip.stop.rule, *trip.bag))
    driver.press("right")
    assert "never" not in driver.app.nav.top.spoken()


def test_conceding_costs_a_life_and_the_last_ends_the_trip(play):
    (driver := logged(play(), travelled("WL"))).press("enter")
    for losses, warning in (2, "costs a life"), (3, "last life"):
        driver.take_turn()
        concede_action(driver.app).run()
        assert warning in driver.app.nav.top.spoken()
        driver.press("y")
        assert (top(driver), stored(driver).losses) == ("Final", losses)
        driver.wait(0.6)
        driver.press("enter")
    assert "threw in the towel" in driver.app.nav.top.spoken()


def test_a_game_that_is_over_cannot_be_conceded_while_its_last_card_is_shown(play):
    (driver := logged(play(), travelled(""))).press("enter")
    table, game = driver.table, driver.game
    while not game.over:
        game.play(game.view(game.turn).legal[0])
    assert driver.app.nav.top is table and not concede_action(driver.app).enabled


def test_the_trips_are_read_on_the_worker_alone(play, monkeypatch):
    driver = back_at_it(logged(play(), travelled("LLL")))
    driver.worker.held, read = True, []
    monkeypatch.setattr(Logbook, "entries", lambda book: read.append(book) or [])
    driver.press("d")
    set_off(driver.app, 42)
    assert not read
    driver.worker.release()
    driver.frame()
    assert (top(driver), stored(driver).plan.seed) == ("Arrival", 42)


def test_after_the_trip_of_the_day_a_new_one_takes_the_road_that_you_were_on(play):
    today = replace(travelled("LLL"), plan=replace(travelled("").plan, day=date(2027, 9, 30)))
    driver = logged(play(), travelled("W" * 8), travelled("LLL", road=2), today)
    assert driver.app.nav.top.title == "Trip of the day, 30 September 2027"
    assert "Again" not in driver.buttons
    driver.press("enter")
    driver.frame()
    assert (stored(driver).plan.road.number, stored(driver).plan.day) == (2, None)
