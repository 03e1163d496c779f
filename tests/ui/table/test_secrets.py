"""The picture must not depend on any card that the person looking may not know."""

import pytest

from hockey.speech.commentator import Commentator
from hockey.ui.session.controllers import Computer
from tests.ui.playing import TWO_PEOPLE, picture, stacked


@pytest.fixture(autouse=True)
def no_random_taunts(monkeypatch):
    for speaks in ("greeting", "remark"):
        monkeypatch.setattr(Commentator, speaks, lambda *_: None)


def film_of_a_shot(play, monkeypatch, theirs, reply):
    """Every frame from your card against its pass until its reply leaves its hand."""
    monkeypatch.setattr(Computer, "think", lambda _, view: view.hand[reply])
    driver = play(pace="quick", tips_seen=("pass", "lost", "goal", "wild", "steal"))
    game = stacked(driver, "4C 9H KS QS TS", theirs, plays="4C 4D")
    driver.press("u", "2")
    film = []
    while len(game.moves) == 3:
        film.append(picture(driver))
        driver.frame()
    return film, game.events[-1].kind


def test_the_wait_for_a_shot_looks_and_lasts_the_same_whatever_the_computer_holds(
    play, monkeypatch
):
    scoring, goal = film_of_a_shot(play, monkeypatch, "4D 9C 5C 6C 7C", reply=3)
    missing, lost = film_of_a_shot(play, monkeypatch, "4D 3C 5D 6D 8D", reply=0)
    assert (goal, lost) == ("goal", "lost")
    assert len(scoring) > 10
    assert scoring == missing


def test_the_hand_over_shows_neither_hand_nor_the_count(play):
    def pictures(yours, theirs):
        driver = play(**TWO_PEOPLE)
        stacked(driver, yours, theirs)
        driver.press("enter", "u")
        looking = picture(driver)
        driver.click(driver.spot(driver.game.pack(1)[0]))
        driver.point((0, 0))
        return looking, picture(driver)

    first = pictures("9H 3S 4S 5S 6S", "3C 5C 6C 7C 8C")
    second = pictures("9H KS KD JS 2S", "QC QD AC TC JC")
    assert first[0] != second[0]
    assert first[1] == second[1]
