"""A short game in the window: choosing it, playing it, and coming back to it."""

from hockey.engine.win_rate import Tally
from hockey.ui.screens import exhibition
from hockey.ui.session.lineup import Lineup, Wishes
from tests.engine.games import random_game
from tests.ui.playing import finish, recorded, sit_down, top


def test_new_game_offers_it_and_remembers(play):
    driver = play()
    driver.press("n")
    driver.app.nav.top.focus = "Periods"
    driver.press("right", "enter")
    assert driver.game.periods == 1
    assert driver.table.title.startswith("Short games")
    assert play(bare=True).app.settings.periods == 1


def test_it_is_resumed_and_rematched_as_a_short_game_and_stays_out_of_the_score(play):
    (driver := play(periods=1)).take_turn()
    driver = play(deal=None)
    assert driver.game.moves and driver.game.periods == 1
    driver.play_out()
    driver.wait(0.6)
    said = driver.app.nav.top.spoken()
    assert "Short games, You v Amiga" in said and "Period 2" not in said
    score = driver.app.session.autosave.results.between(driver.game.seats)
    assert (score.versus, score.streak, score.short.games) == (Tally(), 0, 1)
    assert [game.short for game in recorded()] == [True]
    driver.press("enter")
    assert top(driver) == "Table" and driver.game.periods == 1 and not driver.game.over


def test_the_command_line_asks_before_it_drops_a_full_game_for_one(play):
    (driver := play()).take_turn()
    driver.app.session.household.grant(Wishes(periods=1))
    exhibition.begin(driver.app, Wishes(periods=1))
    driver.press("y")
    assert driver.game.periods == 1


def test_its_second_period_is_overtime(play):
    driver, banners = play(periods=1, pace="quick"), set()
    lineup = Lineup.chosen(driver.app.settings)
    games = (random_game(lineup.rules, deal, seats=lineup.seats) for deal in range(1, 99))
    game = next(
        game
        for game in games
        if game.period == 2 and game.rewound(52).score == game.rewound(51).score
    )
    sit_down(driver, game.rewound(51))
    driver.after_frame = lambda: banners.add(driver.stage.banner and driver.stage.banner.text)
    driver.take_turn()
    driver.until(lambda: driver.stage.position.view.period == 2)
    assert "OVERTIME" in banners and "PERIOD 2" not in banners


def test_stats_has_its_line_even_with_no_other_game(play):
    finish(driver := play(periods=1))
    driver.press("s")
    driver.until(lambda: top(driver) == "Stats")
    assert "Short games, counted apart: You" in driver.app.nav.top.spoken()
