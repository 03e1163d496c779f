"""Ways to the screens that noise alone would never reach."""

import random
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle

from msgspec.structs import replace

from hockey.challenge.attempt import Attempt, Terms
from hockey.challenge.line import line_of
from hockey.engine.cards import PACK
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.players import player_for_move
from hockey.practice.last_hand import perfect_card
from hockey.practice.progress import PracticeFact
from hockey.storage.people import badge_of
from hockey.trip.logbook import Entry, Logbook
from hockey.trip.plan import ROADS, plan_of
from hockey.trip.trip import Played, Trip
from hockey.ui.navigator import Place
from hockey.ui.screens import exhibition
from hockey.ui.screens.challenges.opening import pasted_challenge
from hockey.ui.screens.opening import Opening
from hockey.ui.screens.practice.exercise import progress_of
from hockey.ui.screens.practice.mistakes import MistakeTable, scheduled_mistakes
from hockey.ui.screens.practice.solution import Solution
from hockey.ui.screens.season.ceremony import Ceremony
from hockey.ui.screens.season.series import begin_series
from hockey.ui.screens.trip.journey import Journey
from hockey.ui.session.settings import Pace
from hockey.ui.table.names import Names
from hockey.ui.table.scene import Table
from tools.driving import Driver
from tools.shake.noise import Noise

# Enough to sign up, and then to win every game of a season and its play-offs.
CUP_STEPS = 100


class Errands:
    def __init__(self, driver: Driver, dice: random.Random, noise: Noise) -> None:
        self._driver, self._random, self._noise = driver, dice, noise
        self.others: Iterator[Callable[[], None]] = cycle(
            (
                self._take_a_challenge,
                self._play_with_gear,
                self._explain_a_game,
                self._see_a_solution,
                self._come_back_to_a_series,
                self._spell_a_name,
                partial(self._in_the_household, "j"),
                partial(self._in_the_household, "r"),
                self._mend_a_mistake,
                self._finish_with_a_friend,
                self._pick_letters,
                self._wait_for_the_worker,
                self._wait_for_scores,
            )
        )

    def practise(self, row: int) -> None:
        self._driver.app.nav.go(Place.PRACTICE)
        self._noise.frame()
        self._driver.press(str(row))
        self._noise.frame()
        self._noise.linger(40)
        self._noise.frame()

    def invite(self) -> None:
        self._driver.app.nav.go(Place.INVITE)
        self._driver.press("enter")

    def travel(self, turn: int, at_the_table: bool = False) -> None:
        """To each screen of a Road Trip in turn, by wins that were never played."""
        app = self._driver.app
        book = Logbook(app.session.autosave, app.session.person)
        road = self._random.choice(ROADS).number
        key, trip = book.begin(plan_of(self._random.randrange(10**6), road))
        for stop in range(1, (turn if at_the_table else (5, 8, 0, 1)[turn % 4]) + 1):
            trip = _chosen(trip)
            trip = replace(trip, games=(*trip.games, Played(stop, True, (1, 0), False, "")))
        journey = Journey(app, book, book.save(Entry(key, _chosen(trip) if at_the_table else trip)))
        (journey.play if at_the_table else journey.show)()

    def win_a_cup(self) -> None:
        """The computers concede, which they never would."""
        app = self._driver.app
        pace = app.settings.pace
        app.remember(pace=Pace.INSTANT)
        self._afresh("Champion")
        app.nav.go(Place.SEASON)
        for _ in range(CUP_STEPS):
            if isinstance(top := app.nav.top, Ceremony):
                app.remember(pace=pace)
                return
            if isinstance(top, Table):
                self._driver.settle()
                app.session.give_up(Side.AWAY)
                top.concede(Side.AWAY)
            self._driver.frame()
            self._noise.linger(1)
            self._driver.press("enter")
            self._noise.frame()
        raise AssertionError(f"no way to the cup from: {app.nav.top.spoken()}")

    def _take_a_challenge(self) -> None:
        app, terms = self._driver.app, Terms("amiga", 1, self._random.randrange(10**6), 0, "amiga")
        line = line_of(Attempt(terms, self._by_chance(terms.game()), badge_of("Cy"), "Cy"))
        self._afresh()
        app.nav.open(pasted_challenge(app, line))
        self._noise.frame()
        self._driver.press("enter")
        self._noise.play_out(whole=True)
        app.nav.open(pasted_challenge(app, line))
        self._noise.frame()

    def _play_with_gear(self) -> None:
        self.travel(self._random.randrange(8), at_the_table=True)
        self._noise.play_out()

    def _explain_a_game(self) -> None:
        app = self._driver.app
        self._afresh()
        exhibition.start(app, app.session.household.lineup)
        self._noise.play_out(whole=True)
        self._driver.press("r")
        self._noise.frame()
        self._driver.press("x")

    def _see_a_solution(self) -> None:
        app, whole = self._driver.app, self._by_chance(Game(deal=self._random.randrange(10**6)))
        game = whole.rewound(len(PACK) - 8)
        view = game.view(game.turn)
        names = Names(app.session.household.lineup.seats[:2])
        app.nav.open(Solution(app, game, names, view.seat, perfect_card(view), view.legal[0]))

    def _come_back_to_a_series(self) -> None:
        app = self._driver.app
        self._afresh()
        begin_series(app, app.session.household.lineup, 3)
        self._noise.play_out(whole=True)
        app.nav.go(Place.SERIES)

    def _spell_a_name(self) -> None:
        self._afresh("田中")
        self._driver.app.nav.go(Place.TABLE)
        self._noise.frame()

    def _mend_a_mistake(self) -> None:
        app, seats = self._driver.app, self._driver.app.session.household.lineup.seats[:2]
        position = self._by_chance(Game(deal=1, seats=seats)).rewound(9)
        progress_of(app).add(PracticeFact.MISTAKE_KEPT, "shaken", position.record())
        app.nav.open(MistakeTable(app, [*scheduled_mistakes(app, progress_of(app))]))

    def _finish_with_a_friend(self) -> None:
        self._afresh()
        self.invite()
        self._noise.play_out(whole=True)

    def _in_the_household(self, key: str) -> None:
        self._afresh()
        self._driver.app.nav.go(Place.HOUSEHOLD)
        self._driver.press(key)

    def _pick_letters(self) -> None:
        self._driver.app.nav.go(Place.JOIN)
        self._noise.frame()
        self._driver.app.nav.go(Place.LETTERS)

    def _wait_for_the_worker(self) -> None:
        """No job is answered until the spell is over."""
        self._driver.worker.held = True
        self._driver.app.nav.go(Place.STATS)

    def _wait_for_scores(self) -> None:
        """Only a launch leads to this page, and only a launch takes it away."""
        nav = self._driver.app.nav
        nav.open(Opening(self._driver.app, upgrading=True))
        for _ in range(100):
            self._noise.make()
        nav.go(Place.HOME)

    def _afresh(self, name: str = "Visitor") -> None:
        """Someone new, who has no game in the way, is at the front page."""
        app = self._driver.app
        app.session.abandon()
        app.session.hand_over(
            app.session.autosave.roster.named(f"{name} {self._random.randrange(10**6)}")
        )
        app.nav.go(Place.HOME)

    def _by_chance(self, game: Game, computer: str = "amiga") -> Game:
        """Played to its end, as a challenge's sender might have."""
        while not game.over:
            view = game.view(game.turn)
            reply = player_for_move(computer, game.deal or 0, view).choose
            game.play(reply(view) if game.turn else self._random.choice(view.legal))
        return game


def _chosen(trip: Trip) -> Trip:
    if not trip.offers:
        return trip
    return trip.choose(trip.offers[0], trip.bag[0] if trip.bag_is_full else None)
