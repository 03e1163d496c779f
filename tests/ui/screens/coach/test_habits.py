from hockey.engine.seats import Seat, SeatKind
from hockey.storage.paths import find_scores
from tests.engine.games import random_game
from tests.recorded_games import record_games
from tests.ui.playing import finish, top


def record(*names):
    for deal, name in enumerate(names):
        game = random_game("amiga", deal)
        seats = Seat(SeatKind.PERSON, name), Seat(SeatKind.COMPUTER, "rookie")
        record_games(find_scores(), game.rewound(len(game.moves), seats=seats))


def test_a_habit_opens_its_example_and_the_next_person_is_a_key_away(play):
    record("Bob", "Ann", "Ann")
    driver = play()
    driver.press("b", "down")
    page = driver.app.nav.top
    habits, rating = page.profile.habits, page.profile.rating
    assert (habits.player, habits.games, rating.games) == ("Ann", 2, 2)
    assert habits.habits[1].heading in page.spoken()
    assert (
        "8 more games to get a rating" in page.spoken() and str(rating.value) not in page.spoken()
    )
    driver.press("enter")
    performance, slip = habits.habits[1].example
    assert top(driver) == "Replay"
    assert driver.app.nav.top.stage.cursor == performance.game().moves[slip.move]
    driver.press("escape", "right")
    assert driver.app.nav.top.profile.habits.player == "Bob"
    driver.press("escape")
    assert top(driver) == "Table"


def test_with_no_games_it_says_so(play):
    driver = play()
    driver.press("b")
    assert "Finish a few games" in driver.app.nav.top.spoken()


def test_the_final_screen_gives_a_newcomer_no_rating(play):
    driver = play(deal=None)
    finish(driver)
    driver.wait(0.1)
    assert "9 more games to get a rating" in driver.app.nav.top.spoken()


def test_the_final_screen_says_why_a_game_was_not_rated(play):
    driver = play(deal=None, rules="partners")
    finish(driver)
    assert "Not rated: two against two" in driver.app.nav.top.spoken()
