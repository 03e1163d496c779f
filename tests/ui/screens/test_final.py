"""The final screen says all that it shows, and fills in as its answers come."""

import re

from hockey.engine.goals import goals
from hockey.ui.navigator import Place
from tests.ui.playing import finish, top


def test_it_says_its_box_score(play):
    finish(driver := play())
    box, said = driver.stage.position.box, driver.app.nav.top.spoken()
    for side, name in enumerate(("You", "Amiga")):
        first, second, third = (goals[side] for goals in box.goals_by_period[:3])
        assert f"{name}, Period 1: {first}, Period 2: {second}, Period 3: {third}," in said
        assert f"Final {driver.game.score[side]}, Shots {box.shots[side]}, " in said
        assert f"Passes {box.passes[side]}, Steals {box.steals[side]}." in said


def test_it_tells_of_the_winning_goal_and_not_of_the_last(play):
    game = finish(driver := play())
    first, last = goals(game.events)
    assert game.score == (2, 0) and first.card != last.card
    told = f"Winning goal: your {first.card.rank}.* made it 1-0 in period {first.period}"
    assert re.search(told, driver.app.nav.top.spoken())


def test_news_that_comes_late_is_said_there_and_nowhere_else(play, monkeypatch):
    driver, heard = play(seats=("person",) * 4, spoken_table=True), []
    monkeypatch.setattr(driver.app.audio, "narrate", heard.append)
    driver.worker.held = True
    finish(driver)
    assert top(driver) == "Final" and "Not rated" not in " ".join(heard)
    driver.app.nav.go(Place.ABOUT)
    driver.worker.release()
    driver.wait(0.1)
    assert "Not rated" not in " ".join(heard)
    driver.press("escape")
    assert "Not rated" in heard[-1] and "New in the cabinet" in heard[-1]
