from datetime import date

from hockey.challenge.attempt import Edge, Terms
from hockey.challenge.ledger import Ledger
from hockey.challenge.line import line_of
from hockey.game import Game
from hockey.season.daily import Daily
from hockey.storage.rows import Marks
from hockey.ui.navigator import Place
from tests.challenge.games import TERMS, attempt, played, record
from tests.ui.gallery.general import at
from tests.ui.gallery.shots import shot
from tests.ui.playing import paste

SHORT = Terms("canadian", 1, 7, 1, "gumshoe")


def own(driver, terms, seed, moves=10_000, **how):
    session = driver.app.session
    record(session.autosave, session.person, played(terms, seed, moves), **how)


def todays():
    daily = Daily(date.today())
    return Terms("amiga", 3, daily.deal, Game(deal=daily.deal).first_dealer, daily.opponent)


@shot
def challenge(play, cast):
    return paste(play(deal=1), line_of(attempt(cast.other)))


@shot
def challenge_on_known_cards(play, cast):
    sent = attempt(cast.other, todays(), day=date.today())
    return paste(play(deal=sent.terms.deal), line_of(sent))


@shot
def challenge_cut_short(play, cast):
    return paste(play(), line_of(attempt(cast.other))[:-1])


@shot
def challenge_final(play, cast):
    (driver := paste(play(deal=1), line_of(attempt(cast.other, SHORT)))).press("enter")
    driver.play_out()
    return driver


@shot
def side_by_side(play, cast):
    own(driver := play(deal=1), TERMS, 5, marks=Marks(hinted=True))
    edge = Edge.HINTS | Edge.THE_COUNT | Edge.CHOSEN_DEAL if cast.most else Edge.NONE
    return paste(driver, line_of(attempt(cast.other, seed=2, edge=edge)))


@shot
def side_by_side_given_up(play, cast):
    own(driver := play(deal=1), SHORT, 0, moves=9)
    return paste(driver, line_of(attempt(cast.other, SHORT, edge=Edge.SECOND_TRY)))


@shot
def no_challenges(play, cast):
    return at(Place.CHALLENGES, play())


@shot
def challenges(play, cast):
    session = (driver := play()).app.session
    for deal, name in enumerate([cast.other, "Cy", cast.other, "", cast.other]):
        terms = SHORT._replace(deal=deal, opponent=("amiga", "chomp", "ruthless")[deal % 3])
        Ledger(session.autosave, session.person).receive(line_of(attempt(name, terms)))
        if deal < 4:
            own(driver, terms, deal + 1, moves=5 if deal == 1 else 10_000)
    return at(Place.CHALLENGES, driver)
