from tests.ui.gallery.coach import played, replay
from tests.ui.gallery.practice import lesson_introduction
from tests.ui.gallery.shots import shot


@shot
def lesson_table(play, cast):
    (driver := lesson_introduction(play, cast)).wait(3)
    driver.press("enter")
    driver.wait(1)
    return driver


@shot
def retry(play, cast):
    (driver := replay(play, cast)).press("enter")
    driver.wait(1)
    return driver


@shot
def mistake(play, cast):
    (driver := played(play, "amiga", cast.name, "")).press("r", "escape", "g", "4")
    driver.wait(1)
    return driver
