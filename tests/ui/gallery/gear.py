from hockey.engine.cards import Card
from hockey.ui.session.settings import Pace
from tests.ui.gallery.shots import shot
from tests.ui.playing import geared

BAG = ("Five-Hole", "Red Light", "Lucky Socks", "Clear Visor")
HANDS = "7C 5H 9D KS JH", "3S 8C 5D QH 9H"


def visit(play, host, *game):
    return geared(play(seats=("person", host, "amiga", "amiga")), *game)


@shot
def gear_at_the_deal(play, cast):
    return visit(play, "purl", BAG, ["Knit One"], *HANDS)


@shot
def gear_with_a_goal_in_hand(play, cast):
    return visit(play, "quill", BAG, ["Purple Prose"], *HANDS, "7C QH")


@shot
def gear_scoring(play, cast):
    driver = gear_with_a_goal_in_hand(play, cast)
    driver.app.remember(pace=Pace.QUICK)
    driver.click(driver.spot(Card.parse("5H")), after=0)
    driver.until(lambda: driver.stage.banner)
    return driver


@shot
def gear_in_danger(play, cast):
    bag, theirs = ["Backhand", "Shin Pads"], ["Multitasking", "Lucky Socks"]
    driver = visit(play, "amiga", bag, theirs, "4C 5H 9D KS JH", "7S 8C 5D QH 9H", "4C 7S")
    driver.point(driver.spot(Card.parse("KS")))
    return driver


@shot
def gear_being_read(play, cast):
    driver = visit(play, "gumshoe", ["Scout"], ["Third Degree", "Goalie Mask"], *HANDS)
    driver.press("down", "down", "down")
    return driver


@shot
def gear_used_and_a_card_beaten(play, cast):
    bag, hands = ["Goalie Mask", "Clear Visor"], ("7C 5H 9D KS 4H", "7S 5C 9H QH 4S")
    driver = visit(play, "chomp", bag, ["High Score"], *hands, "7C 7S 5H 5C 4H 4S")
    driver.point(driver.spot(Card.parse("9D")))
    return driver
