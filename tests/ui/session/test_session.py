"""Games begun, left, resumed and replayed."""

import pytest

from hockey.engine.rules import RULES
from hockey.engine.seats import Seat
from hockey.game import Game
from hockey.speech.commentator import Commentator
from hockey.storage.paths import find_scores
from hockey.storage.rows import Marks
from hockey.ui.session.controllers import CHECK
from hockey.ui.session.lineup import Lineup
from tests.engine.games import random_game
from tests.recorded_games import record_games
from tests.ui.playing import finish, near_the_end, press_button, recorded, stacked, top
from tools.desktop import eventually


@pytest.fixture
def greetings(monkeypatch):
    """What the computer was given to go on, each time that it said hello."""
    given = []
    monkeypatch.setattr(Commentator, "greeting", lambda _, rivalry, bag: given.append(rivalry))
    return given


def some_plays(driver):
    for _ in range(3):
        driver.take_turn()
    driver.settle()
    return driver.game.record()


@pytest.mark.parametrize("rules", RULES)
def test_a_whole_game_by_keyboard_is_recorded_once_and_counted_tonight(play, rules):
    driver = play(rules=rules)
    table = driver.table
    while top(driver) != "Final":
        driver.settle()
        stage = driver.stage
        driver.press("right")
        while stage.asking and stage.cursor not in stage.position.view.legal:
            driver.press("right")
        driver.press("enter")
    assert [(game.rules, game.score) for game in recorded()] == [(rules, table.source.game.score)]
    assert driver.app.session.tonight.tally(table.source.seats).games == 1


def test_a_closed_window_goes_on_at_the_same_card_unasked(play):
    record = some_plays(play())
    driver = play(deal=None)
    assert (top(driver), driver.game.record()) == ("Table", record)
    assert driver.table.source.marks.chosen_deal


@pytest.mark.parametrize("wish", [{"deal": 5}, {"deal": None, "rules": "canadian"}])
def test_another_deal_or_rule_set_asks_before_abandoning(play, wish):
    record = some_plays(play())
    driver = play(**wish)
    assert top(driver) == "Dialog"
    driver.press("enter")
    assert driver.game.record() == record
    driver = play(**wish)
    press_button(driver, "Abandon it")
    assert driver.game.deal != 1987
    assert play(deal=None).game.deal != 1987
    assert recorded() == []


@pytest.mark.parametrize(
    ("answer", "running", "kept"),
    [
        ("Abandon and quit", False, False),
        ("Save for later", False, True),
        ("Keep playing", True, True),
    ],
)
def test_quit_asks_first_and_records_nothing(play, answer, running, kept):
    driver = play()
    record = some_plays(driver)
    driver.press("q")
    assert driver.app.running
    press_button(driver, answer)
    assert driver.app.running == running
    assert (play(deal=None).game.record() == record) == kept
    assert recorded() == []


def test_closing_during_the_last_animation_records_the_game_once(play):
    driver = play(pace="relaxed")
    game = near_the_end(driver, 2)
    while not game.over:
        driver.take_turn()
        driver.until(lambda: game.over or driver.stage.asking)
    assert (top(driver), len(recorded())) == ("Table", 1)
    driver = play(deal=None)
    assert len(recorded()) == 1
    assert driver.game.deal != game.deal


def test_a_watched_game_is_not_recorded(play):
    driver = play(seats=("rookie",) * 4)
    finish(driver)
    assert (top(driver), recorded()) == ("Final", [])


@pytest.mark.parametrize("rules", ["amiga", "partners"])
def test_the_other_seat_holds_the_other_sides_cards(play, rules):
    driver = play(rules=rules)
    first = finish(driver).rewound()
    driver.press("o")
    second = driver.game.rewound()
    assert second.hands[0] == first.hands[-1]
    assert driver.table.source.marks.chosen_deal


def test_a_rematch_is_one_key_and_its_greeting_recalls_the_result(play, greetings):
    driver = play()
    game = finish(driver)
    won = int(game.winner == 0)
    assert driver.app.nav.top.title == f"All time: You {won}  Amiga {1 - won}"
    driver.press("enter")
    assert driver.game.deal != game.deal
    assert greetings[-1].last_score == game.score


def test_a_vanished_scores_is_restored_and_mocked_once(play, greetings):
    finish(play())
    play.close()
    find_scores().unlink()
    for mocked in (True, False):
        play(deal=None)
        assert greetings[-1].scores_vanished == mocked
        assert len(recorded()) == 1


@pytest.mark.parametrize(
    ("wins", "losses", "offered"), [(9, 0, True), (8, 0, False), (4, 6, False)]
)
def test_ruthless_is_offered_once_it_has_been_earned(play, wins, losses, offered):
    driver = play()
    seats, games = (
        Lineup.chosen(driver.app.settings).seats,
        map(random_game, ["amiga"] * 99, range(99)),
    )
    wanted = {0: wins, 1: losses}
    for game in games:
        if wanted[game.winner]:
            wanted[game.winner] -= 1
            record_games(find_scores(), game.rewound(len(game.moves), seats=seats))
    driver = play()
    finish(driver)
    assert (top(driver) == "Dialog") == offered
    if offered:
        press_button(driver, "Play Ruthless")
        assert driver.table.source.lineup.opponent == "ruthless"
        finish(driver := play(seats=("person", "amiga", "amiga", "amiga")))
        assert top(driver) == "Final"


def test_with_no_audio_device_the_game_plays_with_captions_and_says_so_once(
    play, monkeypatch, capsys
):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    driver = play(speech=True)
    stacked(driver, "JS 9H KS QS TS", "4D 9C 5C 6C 7C")
    driver.take_turn()
    assert driver.table.opponent.caption
    assert capsys.readouterr().err.count("No audio device") == 1


def test_a_caption_stays_for_as_long_as_a_slow_voice_is_speaking(play, monkeypatch):
    driver = play()
    stacked(driver, "JS 9H KS QS TS", "4D 9C 5C 6C 7C")
    driver.take_turn()
    driver.settle()
    monkeypatch.setattr(type(driver.app.audio), "mouth", 0)
    driver.wait(7)
    assert driver.table.opponent.caption
    monkeypatch.setattr(type(driver.app.audio), "mouth", None)
    driver.frame()
    assert not driver.table.opponent.caption


def test_quit_does_not_call_the_score_safe_when_nothing_can_be_written(play, monkeypatch, home):
    (home / "file").touch()
    monkeypatch.setenv("HOCKEY_SCORES", str(home / "file" / "SCORES"))
    monkeypatch.setenv("HOCKEY_HOME", str(home / "file"))
    monkeypatch.setenv("TMPDIR", str(home / "file"))
    driver = play()
    finish(driver)
    eventually(lambda: driver.app.session.autosave.at_risk, "the failure")
    driver.press("q")
    assert "is lost" in driver.app.nav.top.spoken()


@pytest.mark.parametrize("rules", ["amiga", "partners"])
def test_the_same_plays_get_the_same_replies_under_any_name_and_across_a_resume(play, rules):
    session = play().app.session

    def moves(name, resumed_at):
        seats = [Seat("person", name), *[Seat("computer", "rookie")] * (RULES[rules].seats - 1)]
        game = Game(rules, deal=7, seats=seats)
        while not game.over:
            if len(game.moves) in (0, resumed_at):
                controllers = session.take_up(game, Marks(), None).controllers
            view = game.view(game.turn)
            choice = controllers[game.turn].think(view) if game.turn else view.legal[0]
            game.check() if choice == CHECK else game.play(choice)
        return game.moves

    assert moves("Ann", None) == moves("Bob", None) == moves("Ann", 31)
