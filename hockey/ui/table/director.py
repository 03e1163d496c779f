"""Runs a game at the table: asks each seat for its move, makes it, and has it shown and told."""

from collections.abc import Sequence
from functools import partial

from hockey.engine import calls, deals
from hockey.engine.cards import Card
from hockey.engine.events import Event
from hockey.ui.app import App
from hockey.ui.core.palette import RED
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.screens.dialog import Dialog
from hockey.ui.session.live_game import Choice, LiveGame
from hockey.ui.table import animations as show
from hockey.ui.table import prompts
from hockey.ui.table.animations import Animations
from hockey.ui.table.draw import hands
from hockey.ui.table.draw.layout import HAND
from hockey.ui.table.messages import Messages
from hockey.ui.table.names import Names
from hockey.ui.table.opponent import Opponent
from hockey.ui.table.position import Position
from hockey.ui.table.script import Pause, Script
from hockey.ui.table.stage import Prompt, Stage
from hockey.ui.table.tips import topic_of

# With no one to wait for, even the instant pace must leave time to see a play without flicker.
WATCHING = 0.35
# A key that was meant to hurry the last pause must not turn the next person's cards face up.
HAND_OVER = 0.6


class Director:
    def __init__(self, app: App, live: LiveGame, booth: Opponent) -> None:
        self._app, self._live, self._booth = app, live, booth
        self._people = live.lineup.people
        self._shared = len(self._people) > 1
        self.stage = Stage(Position.of(live.game), Names(live.game.seats))
        self.stage.looking, self.stage.all_open = not self._shared, not self._people
        self.stage.dealt = float(bool(live.game.moves))
        self.show, self.teller = Animations(app, self.stage), Messages(app, self.stage)
        self._choice: Choice | None = None

    def script(self, cut: bool) -> Script:
        if cut:
            yield from self._cut()
        game = self._live.game
        self._live.save()
        if game.rules.table_talk:
            self._app.audio.prepare_calls(self._booth.voice)
        if not game.moves:
            yield from self.show.deal(Position.of(game))
            self.teller.tip("start")
            self._app.narrate(self.teller.situation())
        while not game.over:
            self._choice = None
            yield from self._ask_person() if game.turn in self._people else self._ask_computer()
            assert self._choice
            yield from self._move(self._choice)
        yield from self.show.horn()

    def offer(self, choice: Choice) -> None:
        self._choice = choice

    def _cut(self) -> Script:
        game, names = self._live.game, self.stage.names
        cut = deals.cut(game.rules, game.deal)
        yield from self.show.cut(cut)
        if game.rules.winner_chooses_dealer and cut.winner in self._people:
            answers = [
                Action("I deal", do_nothing, "d"),
                Action("I lead", partial(self._let_deal, 1 - cut.winner), "l"),
            ]
            heading = f"{names.does(cut.winner, 'win')} the cut. Who deals?"
            advice = "The dealer plays last in every hand of periods 1 and 3."
            self._app.open(Dialog(self._app, heading, advice, answers, HAND.top))
            yield lambda: not self._app.top.overlay
        self.teller.cut(cut, self._live.game.dealer)

    def _let_deal(self, dealer: int) -> None:
        self._live.game = self._live.lineup.game(self._live.game.deal, dealer)

    def _ask_person(self) -> Script:
        stage, seat = self.stage, self._live.game.turn
        stage.near = seat
        if not stage.looking:
            stage.awaited, stage.prompt = seat, prompts.turn(stage)
            self._app.narrate(self.teller.situation())
            yield Pause(min(self.show.pace, 1) * HAND_OVER, skippable=False)
            yield lambda: stage.awaited is None
            stage.looking = True
            self._app.narrate(self.teller.situation(), at_once=True)
        stage.asking = True
        stage.prompt = prompts.turn(stage)
        yield lambda: self._choice is not None
        stage.asking, stage.cursor, stage.advised = False, None, None
        stage.age_notes()
        if self._app.audio.narrating:
            self._app.audio.hush()

    def _ask_computer(self) -> Script:
        game, stage = self._live.game, self.stage
        view = game.view(game.turn)
        self._app.worker.start(partial(self._live.think, view), self.offer, self._stall)
        # The pause depends on what everyone can see, never on what the computer holds.
        seconds = self.show.pace * (show.WIND_UP if view.pass_holder == view.seat else show.REPLY)
        seconds = seconds if self._people else max(seconds, WATCHING)
        if seconds:  # A prompt that lasted one frame would be a flicker.
            stage.prompt = prompts.turn(stage)
        yield Pause(seconds)
        yield lambda: self._choice is not None and not self._app.audio.narrating
        if not self._people:
            stage.age_notes()

    def _stall(self, cause: str) -> None:
        name = self.stage.names.labels[self._live.game.turn]
        self.stage.prompt = Prompt(f"{name} cannot play. Press N for another game.", RED)
        self._app.warn(f"{name} cannot play: {cause}")

    def _move(self, choice: Choice) -> Script:
        stage, before = self.stage, self.stage.position
        events = self._live.make(choice)
        now = Position.of(self._live.game)
        if isinstance(choice, Card):
            yield from self._play(choice, events, now)
        else:
            stage.position = now
            self._tell(before, events, now)
            yield from self._check(before)

    def _play(self, card: Card, events: Sequence[Event], now: Position) -> Script:
        stage, before = self.stage, self.stage.position
        seat, played = before.public.turn, before.after(events)
        outcome, call = played.trail[-1].outcome, calls.call(before.public, card) or ""
        start = hands.place_of(stage, seat, card)
        stage.looking &= not self._shared
        yield from self.show.card(played, start)
        if outcome in ("goal", "lost", "save"):
            yield from self.show.shot(seat % 2, call)
        stage.position = played
        if call and played.rules.table_talk:
            stage.call = call
            self._booth.call(call)
        self._tell(before, events, now)
        self.teller.tip(topic_of(played.trail[-1], played.rules))
        if outcome in ("pass", "steal") and before.attacker != played.attacker:
            self.show.rush(stolen=outcome == "steal")
        elif outcome == "goal":
            yield from self.show.goal(seat % 2)
        elif outcome in ("lost", "save"):
            yield from self.show.save(call)
        yield from self._move_on({event.kind for event in events}, now)

    def _move_on(self, kinds: set[str], now: Position) -> Script:
        stage = self.stage
        if not kinds & {"hand", "over"}:
            stage.position = now
            if stage.ice.shooter is not None and now.attacker is not None:
                stage.ice.shooter = None
            return
        last = stage.position.trail[-1]
        if last.outcome not in ("goal", "lost", "save"):
            danger = stage.in_danger and not kinds & {"period", "over"}
            stage.prompt = prompts.turn(stage) if danger else Prompt("That ends the hand.")
        if last.outcome != "goal":
            yield self.show.pause(show.LAST_CARD)
        if "period" in kinds:
            self.teller.end_of_period()
            yield from self.show.period_break(now.public.period)
        if "hand" in kinds:
            yield from self.show.deal(now)
            self.teller.new_hand()

    def _check(self, before: Position) -> Script:
        stage, seat = self.stage, before.public.turn
        left = (seat + 1) % before.rules.seats
        self._app.audio.play("check")
        names = stage.names
        stage.prompt = Prompt(f"{names.does(seat, 'check')} {names.whom(left)}.")
        yield self.show.pause(show.CHECK)

    def _tell(self, before: Position, events: Sequence[Event], now: Position) -> None:
        self._booth.follow(before.views, events, now.public)
        self.teller.move(before, events, now)
