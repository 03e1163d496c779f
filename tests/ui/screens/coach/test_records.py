import pygame

from tests.engine.games import random_game
from tests.ui.playing import top

TWO_COLUMNS = "Rules: amiga\nPlayers: Ann, Bob\nDealer: Bob\n4 4\n9 9\n10 K\nK 2\nJ 7\n"


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.wait(0.1)


def test_a_record_opens_from_the_list(play, home):
    game, folder = random_game("amiga", 1, 20), home / "records" / "Boxing Day"
    folder.mkdir(parents=True)
    (folder / "game.txt").write_text(game.record(), "utf-8")
    (folder / "photo.png").write_bytes(b"")
    driver = play()
    driver.press("l", "enter", "down")
    assert "Folder Boxing Day. game.txt." in driver.app.nav.top.spoken()
    driver.click((100, 32))
    driver.frame()
    assert driver.app.nav.top.reviewed.game.moves == game.moves
    driver.press("escape", "left")
    assert "Folder records. Boxing Day (folder)." in driver.app.nav.top.spoken()


def test_a_double_click_on_a_folder_opens_only_that(play, home):
    (home / "records" / "Outer" / "Inner").mkdir(parents=True)
    driver = play()
    driver.press("l")
    driver.click((100, 32))
    driver.click((100, 32), after=0.1)
    assert "Folder Outer." in driver.app.nav.top.spoken()


def test_a_dropped_record_is_reviewed_with_its_warnings(play, tmp_path):
    (tmp_path / "sheet.txt").write_text(TWO_COLUMNS, "utf-8")
    driver = play()
    before = driver.game.record()
    drop(driver, tmp_path / "sheet.txt")
    assert top(driver) == "Dialog" and "1 warning" in driver.app.nav.top.spoken()
    driver.press("enter")
    assert driver.app.nav.top.title == "Review: Ann 0, Bob 1"
    spoken = driver.app.nav.top.spoken()
    assert "Ann 0, Bob 1" in spoken and "Bob dealt, Ann led; 10 cards read." in spoken
    driver.press("w")
    assert top(driver) == "Dialog"
    assert driver.app.session.live.game.record() == before


def test_a_dropped_file_that_is_no_record_says_why(play, tmp_path):
    (tmp_path / "letter.rtf").write_text("{\\rtf1 4 4}")
    driver = play()
    drop(driver, tmp_path / "letter.rtf")
    assert "save it as plain text" in driver.app.nav.top.spoken()
    drop(driver, tmp_path)
    assert top(driver) == "RecordsPage"
