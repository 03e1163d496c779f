"""Ways to set up and look at a driven game."""

from hockey.engine.cards import PACK, Card
from hockey.game import Game
from hockey.speech.rivalry import Rivalry
from hockey.stats.history import History
from hockey.storage.paths import find_scores
from hockey.storage.rows import Marks
from hockey.trip.hosts import HOSTS
from hockey.trip.pieces import PIECES
from hockey.trip.trip import RULES
from hockey.ui.core.inputs import Pasted
from hockey.ui.navigator import Place
from hockey.ui.session.lineup import Lineup
from hockey.ui.table.mode import Mode
from hockey.ui.table.scene import Table
from tools.driving import Driver

TWO_PEOPLE = {"seats": ("person",) * 4, "names": ("Ann", "Bob", "Cy", "Di")}


def stacked(driver: Driver, yours: str, theirs: str, plays: str = ""):
    """Sits down to a two-seat game in which you lead with these hands, and makes these plays."""
    lineup = Lineup.chosen(driver.app.settings)
    top = [Card.parse(c) for pair in zip(yours.split(), theirs.split(), strict=True) for c in pair]
    pack = top + [card for card in PACK if card not in top]
    game = Game(lineup.rules, dealer=1, packs=[pack], seats=lineup.seats)
    for card in plays.split():
        game.play(card)
    return sit_down(driver, game)


def sit_down(driver, game):
    session = driver.app.session
    game = game.rewound(len(game.moves), seats=session.autosave.roster.seated(game.seats))
    sitting = session.autosave.playing.begin(game.seats) if Lineup.of(game).people else None
    session.take_up(game, Marks(), sitting)
    driver.app.nav.go(Place.TABLE)
    driver.frame()
    return game


def near_the_end(driver, moves_left, deal=1987):
    """A game that is so many moves from its end, if every seat plays its first legal card."""
    game = Lineup.chosen(driver.app.settings).game(deal)
    while not game.over:
        game.play(game.view(game.turn).legal[0])
    return sit_down(driver, game.rewound(len(game.moves) - moves_left))


def finish(driver):
    near_the_end(driver, 2)
    driver.play_out()
    driver.wait(0.6)
    return driver.game


def picture(driver):
    driver.app.changed = True
    driver.frame(0)
    return driver.loop.window.canvas.get_buffer().raw


def recorded(driver=None):
    """With a driver, once its window has written all that it has to."""
    assert not driver or driver.app.session.autosave.written(60)
    return [*History(find_scores()).games()]


def top(driver):
    return type(driver.app.nav.top).__name__


def press_button(driver, label):
    driver.click(driver.buttons[label].center)


def paste(driver, text):
    driver.app.handle(Pasted(text))
    driver.wait(0.1)
    return driver


def geared(driver, bag, host_gear, yours="", theirs="", plays="", deal=1):
    """Sits down to a short game under gear. With hands given, you lead."""
    known = PIECES | {rule.name: rule for host in HOSTS for rule in host.rules}
    rules = RULES.with_gear(*([known[name] for name in names] for names in (bag, host_gear)))
    seats = Lineup.chosen(driver.app.settings).seats
    top = [Card.parse(c) for pair in zip(yours.split(), theirs.split(), strict=True) for c in pair]
    packs = [top + [card for card in PACK if card not in top]]
    game = (
        Game(rules, dealer=1, packs=packs, seats=seats)
        if top
        else Game(rules, deal=deal, seats=seats)
    )
    for card in plays.split():
        game.play(card)
    app = driver.app
    mode = Mode("Road Trip", lambda: app.nav.go(Place.HOME), greeting=Rivalry(resumed=bool(plays)))
    app.nav.begin(Table(app, app.session.practice(game), mode))
    driver.settle()
    return driver
