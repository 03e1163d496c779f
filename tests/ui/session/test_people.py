"""Whose a game is, through new names and changes of seat."""

import json
from contextlib import closing
from datetime import date

import pytest

from hockey.cli import stats_main
from hockey.engine.errors import HockeyError
from hockey.engine.sides import Side
from hockey.practice.progress import PracticeFact
from hockey.season.daily import Daily
from hockey.stats.history import History
from hockey.storage.autosave import Autosave
from hockey.storage.people import NameTaken
from hockey.ui.navigator import Place
from hockey.ui.screens.practice.exercise import progress_of
from hockey.ui.session.lineup import Lineup
from hockey.ui.session.settings import FILE_NAME
from tests.season.test_league import play as play_elsewhere
from tests.ui.playing import TWO_PEOPLE, finish, press_button, recorded, top
from tests.ui.screens.season.test_playing import a_few_cards, season_of


def seated(driver):
    return [seat.name for seat in driver.app.session.live.seats]


def half_played(driver):
    a_few_cards(driver)
    return [*driver.game.moves]


def living_here(play, name):
    """As a newcomer who gives a name and knows the game."""
    driver = play(bare=True)
    driver.app.nav.go(Place.WELCOME)
    driver.press(*name, "left", "enter")
    return driver


def give_name(driver, name, answer):
    driver.app.nav.go(Place.WELCOME)
    driver.press(*name, "left", "enter")
    press_button(driver, answer)


def switch_to(driver, name):
    session = driver.app.session
    session.hand_over(session.autosave.roster.named(name))
    driver.app.nav.go(Place.HOME)
    return session.person


def listed(driver):
    return [(str(n), each.name) for n, each in enumerate(driver.app.session.household.people, 1)]


def lose(driver):
    a_few_cards(driver)
    driver.app.session.give_up(Side.HOME)
    driver.app.nav.go(Place.HOME)


@pytest.mark.parametrize("window", ["closed", "open"])
def test_a_rename_in_stats_reaches_the_window(play, home, window):
    play_elsewhere(home / "SCORES", "W", "anm", seed=1)
    driver = living_here(play, "anm")
    driver.press("1")
    moves = half_played(driver)
    if window == "closed":
        play.close()
    assert stats_main(["--rename", "anm", "Ann"]) == 0
    if window == "closed":
        driver = play(bare=True)
    assert driver.game.moves == moves
    driver.play_out()
    assert driver.app.session.person.name == "Ann"
    driver.app.nav.go(Place.SEASON)
    driver.frame()
    assert (top(driver), season_of(driver).person) == ("Paper", "Ann")
    driver.press("enter")
    assert (seated(driver), driver.table.title) == (["Ann", "purl"], "Lower Division. Game 2 of 6")
    lose(driver)
    assert [game.seats[0].name for game in recorded()] == ["Ann"] * 3
    assert listed(play(bare=True)) == [("1", "Ann")]


def test_stats_can_name_the_nameless_while_the_window_is_closed(play):
    finish(play())
    play.close()
    assert stats_main(["--rename", "You", "Ann"]) == 0
    assert play(deal=None).table.title.startswith("All time: Ann")


@pytest.mark.parametrize("restarts", [False, True])
def test_the_game_in_play_comes_along_to_a_new_name(play, restarts):
    moves = half_played(driver := play())
    give_name(driver, "jo", "That was me")
    if restarts:
        driver = play(bare=True)
    else:
        press_button(driver, "Go on")
    assert (seated(driver), driver.game.moves) == (["jo", "amiga"], moves)
    driver.play_out()
    assert [game.seats[0].name for game in recorded()] == ["jo"]
    assert driver.app.session.tonight.tally(driver.game.seats).games == 1


def test_a_game_that_the_newcomer_disowns_waits_for_the_nameless(play):
    moves = half_played(driver := play())
    give_name(driver, "jo", "Not me")
    assert "Enter: Play." in driver.app.nav.top.spoken()
    switch_to(driver, "You")
    press_button(driver, "Go on")
    assert (seated(driver), driver.game.moves) == (["You", "amiga"], moves)


def test_a_half_played_daily_comes_along_to_a_new_name(play):
    driver = play()
    driver.press("d", "enter")
    moves = half_played(driver)
    driver.press("n", "enter", "l")
    give_name(driver, "jo", "That was me")
    driver.press("d")
    press_button(driver, "Go on with the game")
    assert (seated(driver)[0], driver.game.moves) == ("jo", moves)


@pytest.mark.parametrize(("answer", "kept"), [("That was me", True), ("Not me", False)])
def test_a_season_with_no_game_yet_comes_along_to_a_new_name(play, home, answer, kept):
    play_elsewhere(home / "SCORES", "", "You", seed=1)
    give_name(play(), "jo", answer)
    driver = play(bare=True)
    assert (driver.app.session.person.name, bool(season_of(driver))) == ("jo", kept)


@pytest.mark.parametrize(("answer", "kept"), [("That was me", True), ("Not me", False)])
def test_practice_alone_comes_along_to_a_new_name(play, answer, kept):
    driver = play()
    progress_of(driver.app).add(PracticeFact.LEVEL_PASSED, "3")
    give_name(driver, "jo", answer)
    progress = progress_of(play(bare=True).app)
    assert (progress.person.name, "3" in progress.known(PracticeFact.LEVEL_PASSED)) == ("jo", kept)


def test_each_person_has_a_series_of_their_own(play):
    driver = living_here(play, "bob")
    driver.app.nav.go(Place.SERIES)
    driver.frame()
    driver.press("enter")
    lose(driver)
    switch_to(driver, "ann")
    driver.app.nav.go(Place.SERIES)
    driver.frame()
    assert top(driver) == "NewGame"
    driver.press("enter")
    hers = half_played(driver)
    switch_to(driver, "bob")
    driver.app.nav.go(Place.SERIES)
    driver.frame()
    assert "bob 0, Amiga 1, in a best of 3" in driver.app.nav.top.spoken()
    driver.press("enter")
    assert (seated(driver)[0], driver.table.title) == ("bob", "Best of 3, game 2. Series 0-1")
    lose(driver)
    switch_to(driver, "ann")
    driver.app.nav.go(Place.SERIES)
    driver.frame()
    driver.press("enter")
    assert (driver.table.title, driver.game.moves) == ("Best of 3, game 1. Series 0-0", hers)
    assert [game.seats[0].name for game in recorded()] == ["bob", "bob"]


def test_a_visitor_is_not_asked_to_forfeit_the_fixture_of_another(play, home):
    play_elsewhere(home / "SCORES", "", "ann", seed=1)
    driver = living_here(play, "ann")
    driver.press("w", "enter")
    hers = half_played(driver)
    driver = play(deal=None, name="Bob")
    assert (top(driver), seated(driver)) == ("Table", ["Bob", "amiga"])
    lose(driver)
    driver = play(bare=True)
    assert (driver.table.title, driver.game.moves) == ("Lower Division. Game 1 of 6", hers)
    assert [game.seats[0].name for game in recorded()] == ["Bob"]


@pytest.mark.parametrize("first", ["ann", "You"])
def test_a_bare_launch_goes_on_with_a_visitors_game_and_afterwards_he_is_gone(play, first):
    finish(play(name=first) if first == "You" else living_here(play, first))
    moves = half_played(play(deal=None, name="Cy"))
    driver = play(bare=True)
    assert (top(driver), seated(driver)[0], driver.game.moves) == ("Table", "Cy", moves)
    lose(driver)
    assert play(bare=True).app.session.person.name == first


def test_a_bare_launch_does_not_go_on_with_the_game_of_one_who_has_handed_over(play):
    living_here(play, "ann")
    moves = half_played(driver := play(deal=None, name="Cy"))
    switch_to(driver, "ann")
    driver = play(bare=True)
    assert (top(driver), driver.app.session.person.name) == ("FrontPage", "ann")
    assert play(deal=None, name="cy").game.moves == moves


def test_a_game_between_two_housemates_waits_for_either(play):
    moves = half_played(driver := play(**TWO_PEOPLE))
    switch_to(driver, "Cy")
    assert not driver.app.session.under_way
    switch_to(driver, "Bob")
    assert driver.app.session.live.game.moves == moves


def test_the_nameless_are_listed_only_with_something_to_their_name(play):
    lose(driver := play(name="Ann"))
    assert listed(driver) == [("1", "Ann")]
    switch_to(driver, "You")
    driver.press("enter")
    lose(driver)
    switch_to(driver, "Ann")
    assert {name for _, name in listed(driver)} == {"Ann", "You"}


def test_people_keep_their_numbers(play):
    driver = living_here(play, "ann")
    for name in ("cy", "bob"):
        switch_to(driver, name)
    finish(driver)
    numbered = [("1", "ann"), ("2", "cy"), ("3", "bob")]
    for key, name in numbered * 2:
        driver.app.nav.go(Place.HOUSEHOLD)
        driver.press(key)
        assert (driver.app.session.person.name, listed(driver)) == (name, numbered)
    driver.app.session.household.rename(switch_to(driver, "ann"), "zoe")
    assert listed(play(bare=True)) == [("1", "zoe"), *numbered[1:]]


@pytest.mark.parametrize("restarts", [False, True])
def test_each_person_keeps_their_usual_game(play, restarts):
    def usual(driver):
        rules, seats, checking = driver.app.session.household.lineup
        return rules.name, [seat.name for seat in seats], checking

    driver = living_here(play, "ann")
    seats, names = ("person", "turbo", "person", "purl"), ("ann", "", "di", "")
    driver.app.remember(rules="partners", seats=seats, names=names, checking=False)
    switch_to(driver, "bob")
    driver.app.remember(rules="canadian", seats=("person", *["quill"] * 3), checking=True)
    for name, wanted in {
        "ann": ("partners", ["ann", "turbo", "di", "purl"], False),
        "bob": ("canadian", ["bob", "quill"], True),
    }.items():
        driver = play(bare=True) if restarts else driver
        switch_to(driver, name)
        assert usual(driver) == wanted


def test_someone_who_is_removed_loses_nothing_and_their_name_brings_them_back(play):
    driver = living_here(play, "ann")
    bob = switch_to(driver, "bob")
    finish(driver)
    driver.press("enter")
    moves = half_played(driver)
    switch_to(driver, "ann")
    for person in (bob, driver.app.session.autosave.roster.named("bbo")):
        driver.app.session.household.remove(person)
    driver = play(bare=True)
    assert (top(driver), listed(driver)) == ("FrontPage", [("1", "ann")])
    assert [game.seats[0].name for game in recorded()] == ["bob"]
    assert switch_to(driver, "BOB") == bob
    assert driver.app.session.live.game.moves == moves
    assert listed(driver) == [("1", "ann"), ("2", "bob")]


def test_a_removed_visitors_game_does_not_bring_him_back(play):
    living_here(play, "ann")
    half_played(play(deal=None, name="Cy"))
    driver = play(deal=None, name="ann")
    driver.app.session.household.remove(driver.app.session.autosave.roster.named("Cy"))
    driver.app.session.abandon()
    driver = play(bare=True)
    assert (top(driver), listed(driver)) == ("FrontPage", [("1", "ann")])


def test_two_people_are_joined_only_when_it_is_asked_for(play, home):
    play_elsewhere(home / "SCORES", "W", "anm", seed=1)
    finish(driver := living_here(play, "ann"))
    session = driver.app.session
    anm, ann = session.autosave.roster.named("anm"), session.person
    with pytest.raises(NameTaken):
        session.household.rename(anm, "ANN")
    assert season_of(driver) is None
    session.household.join(anm, ann)
    driver = play(bare=True)
    assert (listed(driver), len(season_of(driver).games)) == ([("1", "ann")], 1)
    assert History(home / "SCORES").people() == ["ann"]


def test_two_who_have_played_each_other_cannot_be_joined(play):
    finish(driver := play(**TWO_PEOPLE))
    with pytest.raises(HockeyError, match="two people"):
        driver.app.session.household.join(*driver.app.session.autosave.roster.people.household[:2])


def test_the_household_of_an_older_settings_file_moves_in(play, home):
    play_elsewhere(home / "SCORES", "W", "Bob", seed=1)
    household = [["BOB", "turbo"], ["Cy", "rookie"], ["Ann", "purl"]]
    old = {"names": ["Ann", "", "", ""], "seats": ["person", *["quill"] * 3], "rules": "canadian"}
    (home / FILE_NAME).write_text(json.dumps(old | {"household": household}))
    play(bare=True)
    driver = play(bare=True)
    assert {name for _, name in listed(driver)} == {"Ann", "Bob", "Cy"}
    for name, opponent in {"Bob": "turbo", "Cy": "rookie", "Ann": "quill"}.items():
        switch_to(driver, name)
        lineup = Lineup.chosen(driver.app.settings)
        assert (lineup.seats[0].name, lineup.opponent) == (name, opponent)
        assert (lineup.rules.name, bool(season_of(driver))) == ("canadian", name == "Bob")


@pytest.mark.parametrize("place", [Place.DAILY, Place.SEASON])
def test_a_game_at_its_cut_in_one_window_cannot_be_begun_in_another(play, home, place):
    fixture = play_elsewhere(home / "SCORES", "", "You", seed=1).next
    tag = fixture.tag if place is Place.SEASON else Daily(date.today()).tag
    driver = play(pace="quick")
    driver.cuts = False
    seats = driver.game.seats
    with closing(Autosave(home / "SCORES")) as other:
        assert other.playing.begin(seats, tag)
        driver.app.nav.go(place)
        driver.frame()
        driver.press("enter")
        assert top(driver) == "FrontPage" and "another window" in driver.app.notices.showing
    driver.app.nav.go(place)
    driver.frame()
    driver.press("enter")
    driver.until(lambda: driver.stage.cut or driver.table.cutting)
    assert driver.app.session.live.cut and driver.app.session.live.event == tag
    with closing(Autosave(home / "SCORES")) as other:
        assert other.playing.begin(seats, tag) is None
