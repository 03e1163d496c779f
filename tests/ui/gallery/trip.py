from hockey.trip.deeds import Deed
from hockey.trip.logbook import Entry, Logbook
from hockey.ui.navigator import Place
from hockey.ui.screens.trip.journey import Journey
from tests.trip.trips import travelled
from tests.ui.gallery.general import at
from tests.ui.gallery.shots import shot


def logged(driver, *trips):
    """At the last one's screen."""
    session = driver.app.session
    book = Logbook(session.autosave, session.person)
    for day, trip in enumerate(trips, 1):
        entry = book.save(Entry(f"2027-02-{day:02}T12:00:00Z/{day}", trip))
    Journey(driver.app, book, entry).show()
    driver.frame()
    return driver


def on(play, cast, results, road=1, **how):
    how |= {"seed": 2**63 - 1, "score": (24, 12), "road": 4} if cast.most else {"road": road}
    return logged(play(), travelled(results, **how))


@shot
def trip_depot(play, cast):
    return at(Place.TRIP, play())


@shot
def trip_depot_with_a_road_closed(play, cast):
    driver = logged(play(), travelled("W" * 8), travelled("WL", road=2))
    driver.press("o")
    driver.wait(0.1)
    driver.press("right", "right")
    return driver


@shot
def trip_seed(play, cast):
    (driver := at(Place.TRIP, play())).press("e", *"1987")
    return driver


@shot
def trip_first_stop(play, cast):
    return on(play, cast, "")


@shot
def trip_last_life(play, cast):
    return on(play, cast, "WWLWWL", road=3)


@shot
def trip_on_the_lake_road(play, cast):
    return on(play, cast, "WWW", road=2)


@shot
def trip_choice(play, cast):
    return on(play, cast, "WW", choosing=True, deeds=(Deed.ROUT, Deed.THIEF))


@shot
def trip_full_bag(play, cast):
    (driver := on(play, cast, "WWWWW", road=3, choosing=True)).press("2")
    return driver


@shot
def trip_help(play, cast):
    (driver := on(play, cast, "WWWWW", road=3)).press("enter", "f1")
    return driver


@shot
def trip_result(play, cast):
    (driver := logged(play(), travelled("WW"))).press("enter")
    driver.play_out()
    return driver


@shot
def trip_log(play, cast):
    won, lost = travelled("W" * 8, deeds=(Deed.ROUT,)), travelled("WLWLL", road=2)
    driver = at(Place.STATS, logged(play(), *[lost] * cast.most * 20, won, lost, travelled("WL")))
    driver.press("left")
    driver.wait(0.1)
    return driver


@shot
def trip_lost(play, cast):
    return on(play, cast, "WWWWLLL")


@shot
def trip_won(play, cast):
    return on(play, cast, "WWLWWWWLWW", deeds=(Deed.COMEBACK,))
