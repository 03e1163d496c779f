from tests.ui.gallery.shots import shot
from tests.ui.playing import TWO_PEOPLE, finish, press_button, top


@shot
def final_with_new_feats(play, cast):
    finish(driver := play(seats=TWO_PEOPLE["seats"]))
    return driver


@shot
def final(play, cast):
    finish(driver := play())
    finish(driver)
    return driver


@shot
def final_for_partners(play, cast):
    seats, names = ("person", "amiga") * 2, (cast.name, "", cast.other, "")
    finish(driver := play(rules="partners", seats=seats, names=names))
    return driver


@shot
def final_conceded(play, cast):
    (driver := play()).take_turn()
    driver.settle()
    next(a for menu in driver.app.menus().values() for a in menu if "Concede" in a.label).run()
    driver.frame()
    press_button(driver, next(label for label in driver.buttons if "Concede" in label))
    driver.until(lambda: top(driver) == "Final")
    return driver


@shot
def final_of_a_short_game(play, cast):
    finish(driver := play(periods=1, names=(cast.name, "", "", "")))
    return driver
