"""The same table serves a game that runs elsewhere, a lesson, and no game at all."""

import pytest

from hockey import Card, Game
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat
from hockey.ui.core.scene import Action
from hockey.ui.screens.about import About
from hockey.ui.screens.final import Final
from hockey.ui.session.controllers import Human
from hockey.ui.session.live_game import LiveGame
from hockey.ui.table.mode import Mode
from hockey.ui.table.scene import Table
from tests.ui.playing import recorded, stacked, top


class Guest:
    """A Source for seat 1. It has what `hear` brought, and the host answers when told to."""

    cut, counting, open_hands, status = None, False, (), ""

    def __init__(self, host):
        self.seats, self.people = host.seats, {1: Human()}
        self.events, self.mine, self.inbox, self.sent = [], host.view(1), [], []

    def hear(self, host, card):
        events = host.play(card)
        self.inbox.append((events, host.view(1)))

    def view(self, seat):
        assert seat == 1
        return self.mine

    def begin(self, dealer):
        pass

    def ask(self):
        if self.mine.legal:
            self.people[1].ask(self.mine, self.sent.append)

    def poll(self):
        if not self.inbox:
            return ()
        events, self.mine = self.inbox.pop(0)
        self.events += events
        return events


def join(driver, rules="amiga", dealer=0):
    seats = [Seat("person", name) for name in ("Ann", "Bob", "Cy", "Di")[: RULES[rules].seats]]
    host = Game(rules, deal=7, dealer=dealer, seats=seats)
    guest, app = Guest(host), driver.app

    def ended():
        app.nav.begin(Final(app, table, "Friendly", [], "", []))

    app.nav.begin(table := Table(app, guest, Mode("Friendly", ended, coaching=False)))
    driver.frame()
    return host, guest


@pytest.mark.parametrize("rules", ["amiga", "partners"])
def test_a_guest_plays_a_whole_game_from_its_own_view_and_the_events(play, rules):
    driver = play()
    host, guest = join(driver, rules)
    while not host.over:
        if host.turn == 1:
            driver.take_turn()
        guest.hear(host, guest.sent.pop() if host.turn == 1 else host.view(host.turn).legal[0])
    driver.until(lambda: top(driver) == "Final")
    assert driver.stage.position.view.score == host.score
    assert f" {host.score[0]}, Bob" in driver.app.nav.top.spoken()


def test_a_guests_card_lands_before_the_host_answers_and_the_hosts_word_stands(play):
    driver = play()
    host, guest = join(driver)
    driver.take_turn()
    (card,) = guest.sent
    assert ([each.card for each in driver.stage.position.trail], host.moves) == ([card], [])
    guest.status = "Waiting for Ann to come back."
    driver.frame()
    assert driver.stage.prompt.text == guest.status
    guest.status, other = "", host.hands[1][-1]
    guest.hear(host, other)
    driver.frame()
    assert [each.card for each in driver.stage.position.trail] == [other] != [card]
    assert driver.stage.prompt.text.endswith("Ann's turn.")


def test_a_table_without_coaching_gives_no_hint_and_no_count(play):
    driver = play()
    join(driver)
    driver.press("h", "u", "space")
    assert (driver.stage.asking, driver.stage.advised, driver.stage.counting) == (True, None, False)


class Scripted:
    status = ""

    def __init__(self, cards):
        self.cards = [Card.parse(card) for card in cards.split()]

    def ask(self, view, answer):
        answer(self.cards.pop(0))


def test_a_lesson_has_its_own_opponent_words_end_and_way_out(play):
    driver, done = play(), []
    game = stacked(driver, "JS 9H KS QS TS", "4D 9C 5C 6C 7C").rewound()
    mode = Mode(
        "Lesson",
        ended=lambda: done.append(game.score),
        way_out=Action("Leave", driver.app.nav.back, "escape"),
        tips=False,
        on_turn=lambda stage: stage.note(f"Step {len(stage.position.trail) // 2 + 1}"),
        stops_at=lambda position: any(position.view.score),
    )
    driver.app.nav.open(Table(driver.app, LiveGame(game, [Human(), Scripted("9C")]), mode))
    for step, card in enumerate(("JS", "9H"), start=1):
        driver.settle()
        assert [note.text for note in driver.stage.notes] == [f"Step {step}"]
        driver.click(driver.spot(Card.parse(card)))
    assert (done, len(game.moves), driver.app.nav.top.title) == ([(1, 0)], 3, "Lesson")
    driver.press("escape")
    assert (driver.game.moves, recorded()) == ([], [])


def test_an_answer_after_its_turn_is_dropped():
    game, first, second = Game(deal=7, dealer=1), Human(), Human()
    live = LiveGame(game, [first, second])
    live.ask()
    first.answer(card := game.hands[0][0])
    assert live.poll()[0].card == card
    live.ask()
    first.answer(game.hands[0][0])
    assert (live.poll(), game.moves) == ((), [card])


def test_every_menu_item_works_with_no_table_and_the_last_way_back_is_home(play):
    driver = play()
    app = driver.app
    app.session.abandon()
    for heading, menu in app.menus().items():
        for number in range(len(menu)):
            app.nav.begin(About(app))
            app.menus()[heading][number].run()
            driver.wait(0.05)
            assert app.nav.top.spoken()
    assert (app.session.live, app.nav.find(Table)) == (None, None)
    app.nav.begin(About(app))
    driver.press("escape")
    assert top(driver) == "FrontPage"
