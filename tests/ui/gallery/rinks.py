from hockey.players import PLAYERS
from hockey.speech.rivalry import Occasion, Rivalry
from hockey.ui.table.mode import Mode
from hockey.ui.table.scene import Table
from tests.ui.gallery.shots import shot
from tests.ui.playing import stacked


def under_attack(play, computer):
    driver = play(seats=("person", computer, "amiga", "amiga"))
    stacked(driver, "7H 4C 9D KS JH", "7S 2C 5D QS 8H", "7H 7S")
    driver.settle()
    return driver


def staged(driver, occasion):
    mode = Mode("Upper Division", print, greeting=Rivalry(occasion=occasion))
    driver.app.nav.begin(Table(driver.app, driver.app.session.live, mode))
    driver.frame()
    return driver


def home_of(computer):
    def rink(play, cast):
        return under_attack(play, computer)

    rink.__name__ = f"rink_of_{computer}"
    return rink


for name in PLAYERS:
    shot(home_of(name))


@shot
def rink_in_the_play_offs(play, cast):
    return staged(under_attack(play, "quill"), Occasion.PLAYOFF)


@shot
def rink_in_the_final(play, cast):
    return staged(under_attack(play, "amiga"), Occasion.CUP_FINAL)


def opening(play, occasion):
    driver = play(pace="quick")
    driver.app.session.start(driver.app.session.household.lineup, 1)
    staged(driver, occasion).until(lambda: driver.stage.banner)
    driver.wait(0.5)
    return driver


@shot
def play_offs_banner(play, cast):
    return opening(play, Occasion.PLAYOFF)


@shot
def cup_final_banner(play, cast):
    return opening(play, Occasion.CUP_FINAL)
