import random
from contextlib import closing
from datetime import date, timedelta
from types import SimpleNamespace

import pytest

from hockey.engine.sides import Side
from hockey.season.daily import Daily
from hockey.season.divisions import LONG_LOWER, LOWER, UPPER
from hockey.season.league import League
from hockey.season.season import Season
from hockey.stats.history import History
from hockey.storage.autosave import Autosave
from hockey.ui.core import clipboard
from hockey.ui.dialog import Dialog
from hockey.ui.navigator import Place
from hockey.ui.screens.final import Fact, Final
from hockey.ui.screens.season import daily, paper, sign_up
from hockey.ui.screens.season.ceremony import Ceremony
from hockey.ui.screens.season.charts import NAME_LETTERS
from hockey.ui.screens.season.event_table import _after_fixture, event_table
from hockey.ui.screens.season.fixtures import Fixtures
from hockey.ui.screens.season.paper import Paper
from hockey.ui.table.scene import Table
from tests.season import seasons
from tests.season.test_league import play as play_elsewhere
from tests.season.test_league import record


@pytest.fixture
def in_a_fixture(play, monkeypatch):
    for module in (sign_up, paper):
        monkeypatch.setattr(module, "really_played", lambda *_: seasons.form_holds)
    driver = play()
    driver.app.nav.go(Place.SEASON)
    driver.press("enter")
    driver.until(lambda: isinstance(driver.app.nav.top, Paper))
    driver.press("enter")
    a_few_cards(driver)
    return driver


def a_few_cards(driver):
    for _ in range(3):
        driver.take_turn()
    driver.settle()


def finish(driver):
    """Plays the rest off the table, so that only the ending takes any frames."""
    driver.settle()
    live = driver.app.session.live
    table = event_table(driver.app, live)
    while not live.game.over:
        live.game.play(live.game.view(live.game.turn).legal[0])
    live.sitting.finish(live.game, live.marks)
    driver.app.nav.begin(table)
    driver.until(lambda: isinstance(driver.app.nav.top, Final))
    driver.wait(0.6)


def season_of(driver):
    return League(driver.app.session.autosave).current(driver.app.session.person)


def test_enter_leads_from_one_game_to_the_next(in_a_fixture):
    driver = in_a_fixture
    assert driver.table.title == "Lower Division. Game 1 of 6"
    driver.play_out()
    score = driver.game.score
    assert len(season_of(driver).other_race.nights) == 2
    driver.wait(0.6)
    driver.press("enter")
    assert f"{max(score)}-{min(score)}" in driver.app.nav.top.spoken()
    assert "Count for yourself" in driver.app.nav.top.spoken()
    driver.press("enter")
    assert driver.game.seats[1].name == "purl" and not driver.table.source.marks.chosen_deal


def test_closing_the_window_forfeits_nothing_and_it_resumes_as_a_fixture(in_a_fixture, play):
    moves = [*in_a_fixture.game.moves]
    driver = play(None)
    assert (driver.table.title, driver.game.moves) == ("Lower Division. Game 1 of 6", moves)
    assert season_of(driver).games == []


@pytest.mark.parametrize("keys", [("q",), ("n", "enter"), ("d", "enter")])
def test_walking_out_forfeits_after_a_warning(in_a_fixture, keys):
    driver = in_a_fixture
    driver.press(*keys)
    assert isinstance(driver.app.nav.top, Dialog) and "forfeit" in driver.app.nav.top.spoken()
    assert "adds 5 to theirs" in driver.app.nav.top.spoken()
    assert season_of(driver).games == []
    driver.press("y")
    (game,) = season_of(driver).games
    assert (game.winner, game.forfeited) == ("rookie", True)


def test_a_fixture_waits_beside_another_game_and_that_beside_it(in_a_fixture, home):
    driver, moves = in_a_fixture, [*in_a_fixture.game.moves]
    driver.press("n", "enter", "l")
    a_few_cards(driver)
    other = driver.game.deal
    driver.app.nav.go(Place.SEASON)
    driver.press("enter")
    assert (driver.game.seats[1].name, driver.game.moves) == ("rookie", moves)
    finish(driver)
    assert driver.app.session.resume().game.deal == other


def test_a_waiting_fixture_follows_a_new_name(in_a_fixture, home):
    driver = in_a_fixture
    finish(driver)
    driver.press("enter", "enter")
    a_few_cards(driver)
    moves = [*driver.game.moves]
    driver.press("n", "enter", "l")
    driver.app.nav.go(Place.SIGN_UP)
    driver.press("j", "o", "enter", "y", "enter")
    assert (driver.game.seats[0].name, driver.game.moves) == ("jo", moves)
    finish(driver)
    assert History(home / "SCORES").people() == ["jo"]
    assert driver.app.session.autosave.playing.unfinished() == []


def test_the_cup_is_lifted_engraved_and_leads_upstairs(play, home):
    play_elsewhere(home / "SCORES", "W" * 7, "You", seed=1)
    driver = play()
    driver.app.nav.go(Place.SEASON)
    driver.press("enter")
    assert driver.table.title == "Floppy Cup final"
    driver.settle()
    driver.app.session.give_up(Side.AWAY)
    driver.app.nav.go(Place.SEASON)
    driver.press("c")
    assert "The Floppy Cup. YOU, 1-0 over Chomp." in driver.app.nav.top.spoken()
    driver.press("enter")
    assert isinstance(driver.app.nav.top, Ceremony)
    for _ in range(30):
        driver.app.update(1)
        driver.frame()
    driver.press("enter", "escape", "enter")
    assert "The Silicon Cup. 10 games" in driver.app.nav.top.spoken()
    play_elsewhere(home / "SCORES", "", "You", division=UPPER, begun="2999-01-01T00:00:00Z")
    driver.app.nav.go(Place.SEASON)
    driver.frame()
    assert "Stand for the champion: You" in driver.app.nav.top.spoken()


def test_promotion_is_announced_on_the_final_screen_and_in_the_paper(play, home):
    play_elsewhere(home / "SCORES", "W" * 5, "You", seed=1)
    driver = play()
    driver.app.nav.go(Place.SEASON)
    driver.press("enter")
    driver.settle()
    finish(driver)
    assert "To the Upper Division: PROMOTED" in driver.app.nav.top.spoken()
    driver.press("enter")
    assert "You promoted!" in (said := driver.app.nav.top.spoken()) and "Come first" not in said


def test_a_fixture_cuts_for_itself(play, home):
    play_elsewhere(home / "SCORES", "", "You", seed=1)
    driver = play(pace="quick")
    driver.app.nav.go(Place.SEASON)
    driver.cuts = False
    driver.press("enter")
    driver.settle()
    assert driver.stage.asking and not driver.table.cutting


def test_a_series_goes_on_in_another_window_until_it_is_won(play):
    driver = play()
    driver.app.nav.go(Place.SERIES)
    driver.press("enter")
    assert driver.table.title == "Best of 3, game 1. Series 0-0"
    finish(driver)
    driver = play()
    for _ in range(2):
        driver.app.nav.go(Place.SERIES)
        driver.frame()
    assert len(driver.app.nav.scenes) == 2
    assert "in a best of 3" in driver.app.nav.top.spoken()
    driver.press("enter")
    assert driver.table.title.startswith("Best of 3, game 2.")
    finish(driver)
    if "the series in" not in driver.app.nav.top.spoken():
        driver.press("enter")
        finish(driver)
    assert isinstance(driver.app.nav.top, Final) and "the series in" in driver.app.nav.top.spoken()


def test_the_deal_of_the_day_gives_a_line_to_copy_and_no_second_try(play, monkeypatch):
    copied = []
    monkeypatch.setattr(clipboard, "copy", lambda text: copied.append(text) or True)
    driver, before = play(), date.today()
    driver.press("d", "enter")
    assert driver.game.deal in (Daily(before).deal, Daily(date.today()).deal)
    finish(driver)
    driver.press("c", "enter", "enter")
    assert copied[0].startswith("Hockey 2") and " {}-{} ".format(*driver.game.score) in copied[0]
    assert not isinstance(driver.app.nav.top, Table) or date.today() != before


@pytest.mark.parametrize("division", [LOWER, LONG_LOWER, UPPER])
def test_every_story_fits_its_column(play, division):
    luck, app = random.Random(2), play().app
    for number in range(1, 5):
        now = Season("W" * NAME_LETTERS, number, seasons.random_setup(division, luck), {})
        while True:
            for page in (Paper, Fixtures):
                assert page(app, now).layout().overflows == []
            if not now.next:
                break
            if luck.random() < 0.1:
                now = seasons.after(now, (0, 0), gave_up=Side.HOME)
            else:
                now, _ = seasons.after_a_real_game(now, luck.randrange(10**6))


def test_going_back_while_the_computers_play_begins_no_season(play):
    (driver := play()).press("w")
    driver.worker.held = True
    driver.press("enter")
    assert sign_up.WARMING_UP in driver.app.nav.top.spoken()
    driver.press("escape")
    driver.worker.release()
    driver.wait(0.1)
    assert driver.app.nav.top is driver.table and season_of(driver) is None


def test_the_daily_page_turns_over_at_midnight(play, monkeypatch):
    driver, tomorrow = play(), date.today() + timedelta(1)
    driver.press("d")
    monkeypatch.setattr(daily, "date", SimpleNamespace(today=lambda: tomorrow))
    driver.wait(0.1)
    assert f"{tomorrow:%A} {tomorrow.day} {tomorrow:%B}" in driver.app.nav.top.spoken()
    driver.press("enter")
    assert driver.game.deal == Daily(tomorrow).deal


@pytest.mark.parametrize("place", [Place.DAILY, Place.SEASON])
def test_a_game_that_another_window_has_played_is_not_played_again(play, home, place):
    fixture = play_elsewhere(home / "SCORES", "", "You", seed=1).next
    driver = play()
    driver.app.nav.go(place)
    driver.frame()
    before = driver.app.nav.top.spoken()
    with closing(Autosave(home / "SCORES")) as other:
        tag = fixture.tag if place is Place.SEASON else Daily(date.today()).tag
        record(other, tag, 0, "You")
    driver.press("enter")
    assert not isinstance(driver.app.nav.top, Table)
    assert "another window" in driver.app.notices.showing
    assert driver.app.nav.top.spoken() != before


def test_the_bracket_says_which_figures_are_games_and_which_are_goals(play):
    driver, before = play(), seasons.season("WWWWWWW", LOWER, "Ann")
    pages = [Paper(driver.app, each).spoken() for each in (before, seasons.after(before, (3, 1)))]
    assert all("Semis: first to 2 games" in page and "Final: goals" in page for page in pages)
    assert "Final: Ann, " in pages[0] and "Final: Ann 3, " in pages[1]


def test_the_final_screen_says_that_a_hosts_games_take_in_the_head_start(play):
    facts = _after_fixture(play().app, seasons.season("LLLLLLL")).facts
    assert facts[0] == Fact("Yours, with head start", "1")


@pytest.mark.parametrize("division", [LOWER, LONG_LOWER, UPPER])
def test_the_back_page_fits_a_season_of_walk_outs(play, division):
    app, now = play().app, seasons.season("", division)
    while now.next:
        now = seasons.after(now, (0, 0), gave_up=Side.HOME)
        assert Fixtures(app, now).layout().overflows == []
