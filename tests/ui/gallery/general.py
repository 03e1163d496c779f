from hockey.ui.loading import Loading
from hockey.ui.navigator import Place
from hockey.ui.screens.about import About
from hockey.ui.screens.opening import Opening
from tests.ui.gallery.shots import shot
from tests.ui.playing import finish, press_button


def at(place, driver):
    driver.settle()
    driver.app.nav.go(place)
    return driver


@shot
def about(play, cast):
    return at(Place.ABOUT, play())


@shot
def opening(play, cast):
    (driver := play()).app.nav.begin(Opening(driver.app, upgrading=not cast.most))
    driver.wait(2.5)
    return driver


@shot
def settings(play, cast):
    return at(Place.SETTINGS, play())


@shot
def table(play, cast):
    (driver := play()).take_turn()
    driver.settle()
    return driver


@shot
def table_for_partners(play, cast):
    (driver := play(rules="partners")).take_turn()
    driver.settle()
    return driver


@shot
def table_after_checks(play, cast):
    driver = play(rules="partners", seats=("person", "gumshoe", "rookie", "chomp"))
    for _ in range(3):
        driver.take_turn()
        driver.settle()
        driver.press("c")
        driver.settle()
    return driver


@shot
def table_for_four_alike(play, cast):
    driver = play(rules="partners", seats=("person", "ruthless", "quill", "ruthless"))
    driver.take_turn()
    driver.settle()
    return driver


@shot
def menu(play, cast):
    (driver := table(play, cast)).press("f10")
    return driver


@shot
def quit_dialog(play, cast):
    return at(Place.QUIT, table(play, cast))


@shot
def loading(play, cast):
    driver = table(play, cast)
    driver.worker.held = True
    driver.app.nav.open(Loading(driver.app, "Reading SCORES…", lambda: driver.app, About))
    driver.wait(0.3)
    return driver


@shot
def could_not_load(play, cast):
    driver = table(play, cast)
    driver.app.nav.open(Loading(driver.app, "Reading SCORES…", lambda: 1 / 0, About))
    return driver


@shot
def household(play, cast):
    finish(driver := play())
    for name in (cast.other, *"CDEFGHIJKLMNO" * cast.most):
        driver.app.session.autosave.roster.named(name)
    return at(Place.HOUSEHOLD, driver)


@shot
def rename(play, cast):
    press_button(driver := household(play, cast), "Rename")
    return driver


@shot
def join_to(play, cast):
    press_button(driver := household(play, cast), "Join to…")
    return driver


@shot
def join_for_good(play, cast):
    (driver := join_to(play, cast)).press("enter")
    return driver


@shot
def letters(play, cast):
    (driver := rename(play, cast)).app.nav.go(Place.LETTERS)
    return driver
