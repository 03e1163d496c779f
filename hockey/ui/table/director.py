"""Runs a game at the table: has each seat asked for its move, and has the move shown and told."""

from collections.abc import Sequence
from functools import partial

from hockey.engine import calls
from hockey.engine.cards import Card
from hockey.engine.deals import Cut
from hockey.engine.events import Event, EventKind
from hockey.engine.sides import Side
from hockey.personality import Personality
from hockey.ui.app import App
from hockey.ui.core.palette import RED
from hockey.ui.core.scene import Action
from hockey.ui.dialog import Dialog
from hockey.ui.session.controllers import Decision
from hockey.ui.session.source import Source
from hockey.ui.table import prompts
from hockey.ui.table.animations import CHECK, FORCED, LAST_CARD, REPLY, WIND_UP, Animations
from hockey.ui.table.draw import hands
from hockey.ui.table.draw.layout import key_of
from hockey.ui.table.forced_plays import Vacated, forced_card
from hockey.ui.table.messages import Messages
from hockey.ui.table.mode import Mode
from hockey.ui.table.names import Names
from hockey.ui.table.opponent import Opponent
from hockey.ui.table.position import MISSES, SHOTS, WINS_PASS, Position
from hockey.ui.table.script import Pause, Script
from hockey.ui.table.stage import Prompt, Stage
from hockey.ui.table.tips import topic_of

# With no one to wait for, even the instant pace must leave time to see a play without flicker.
WATCHING = 0.35
# A key that was meant to hurry the last pause must not turn the next person's cards face up.
HAND_OVER = 0.6


class Director:
    def __init__(self, app: App, source: Source, mode: Mode, opponent: Opponent) -> None:
        self._app, self._source, self._mode, self._opponent = app, source, mode, opponent
        self._people = source.people
        self._shared = len(self._people) > 1
        position = self.position(min(self._people, default=0))
        names = Names(source.seats, self._people, mode.first_seat)
        self.stage = Stage(position, names, looking=not self._shared)
        self.stage.keys_by_rank = app.settings.keys_by_rank
        self.stage.dealt, self.stage.counting = float(bool(source.events)), source.counting
        self.stage.counting |= bool(position.rules.gear)
        if opponent.personality and mode.away:
            self.stage.rink = opponent.personality.rink
        if mode.greeting:
            self.stage.occasion = mode.greeting.occasion
        self.stage.sweaters = app.session.sweaters(source.seats, self._people)
        self.animations = Animations(app, self.stage)
        self.messages = Messages(app, self.stage, mode.tips)
        self.vacated: Vacated | None = None
        self._dealer: int | None = None
        # Of the move in hand: what a person here has chosen, and what the source says happened.
        self._choice: Decision | None = None
        self._events: Sequence[Event] = []

    def position(self, seat: int) -> Position:
        """The game as it stands, which may be ahead of what the stage shows."""
        return Position.of(self._source.view(seat), self._source.events, self._source.open_hands)

    def script(self) -> Script:
        source, stage, mode = self._source, self.stage, self._mode
        rival = self._rival()
        if stage.occasion.in_play_offs and not source.events:
            yield from self.animations.fanfare()
        if source.cut:
            if rival:
                self.messages.scouting(f"{rival.name.capitalize()}: {rival.style}")
            yield from self._cut(source.cut)
        else:
            source.begin(None)
        if stage.position.rules.table_talk:
            self._app.audio.prepare_calls(self._opponent.voice)
        if not source.events:
            yield from self.animations.deal(self.position(stage.near))
            if rival:
                self.messages.scouting(f"Scout's tip: {rival.tip}")
            self.messages.tip("start")
            self.messages.gear_at_deal()
            self._app.narrate(self.messages.situation())
        while not (over := self.position(stage.near).over):
            if mode.stops_at and mode.stops_at(stage.position):
                break
            yield from self._turn()
        if over:
            yield from self.animations.horn()
        mode.ended()

    def offer(self, choice: Decision) -> None:
        self._choice = choice

    def _rival(self) -> Personality | None:
        """The computer to scout. The reports were made in games with wild cards, and no gear."""
        rules = self.stage.position.rules
        scouted = self._people and self._mode.greeting and rules.wild and not rules.gear
        return self._opponent.personality if scouted else None

    def _cut(self, cut: Cut) -> Script:
        yield from self.animations.cut(cut, self._people if self._mode.cut_by_hand else ())
        if self.stage.position.rules.winner_chooses_dealer and cut.winner in self._people:
            answers = [
                Action("I deal", partial(self._let_deal, cut.winner), "d"),
                Action("I lead", partial(self._let_deal, 1 - cut.winner), "l"),
            ]
            won = self.stage.names.say(cut.winner, "You win the cut.", "{name} wins the cut.")
            advice = "The dealer plays last in every hand of periods 1 and 3."
            if self.stage.position.rules.periods == 1:
                advice = "The dealer plays last in every hand."
            self._app.nav.open(Dialog(self._app, f"{won} Who deals?", advice, answers, down=1))
            yield lambda: self._dealer is not None
        self._source.begin(self._dealer)
        yield from self._await_dealer(cut.winner)
        self.messages.cut(cut, self._source.view(self.stage.near).dealer)

    def _await_dealer(self, chooser: int) -> Script:
        """The choice may be made, or have to be heard, on another machine."""
        source, names = self._source, self.stage.names
        usual = names.say(chooser, "You choose who deals.", "{name} chooses who deals.")
        while source.cut:
            status = source.status
            self.stage.prompt = Prompt(status, RED) if status else Prompt(usual)
            self._app.narrate(self.stage.prompt.text)
            yield partial(lambda shown: not source.cut or source.status != shown, status)

    def _let_deal(self, dealer: int) -> None:
        self._dealer = dealer

    def _turn(self) -> Script:
        stage, seat = self.stage, self.stage.position.view.turn
        self._choice, self._events = None, []
        self._source.ask()
        yield from self._ask_person(seat) if seat in self._people else self._wait_for(seat)
        before, chosen = stage.position, self._choice
        # A person's own card does not wait for a source that is far away.
        if not self._has_moved() and isinstance(chosen, Card):
            yield from self._lay(chosen)
        yield from self._await_move()
        card, now = self._events[0].card, self.position(stage.near)
        if card is None:
            yield from self._check(before, now)
            return
        if stage.position is before or card != chosen:
            stage.position = before
            yield from self._lay(card, answer=self._asks_next(now))
        yield from self._show_outcome(before, now)
        yield from self._move_on(now)

    def _ask_person(self, seat: int) -> Script:
        stage = self.stage
        stage.position = self.position(seat)
        if card := self._forced_card():
            yield from self._play_for(seat, card)
            return
        if not stage.looking:
            stage.awaited, stage.prompt = seat, prompts.turn(stage)
            self._app.narrate(self.messages.situation())
            yield Pause(min(self.animations.pace, 1) * HAND_OVER, skippable=False)
            yield lambda: stage.awaited is None
            stage.looking = True
            self._app.narrate(self.messages.situation(), at_once=True)
        stage.asking = True
        stage.prompt = prompts.turn(stage)
        if self._mode.on_turn:
            self._mode.on_turn(stage)
        yield lambda: self._choice is not None
        assert self._choice
        self._people[seat].answer(self._choice)
        stage.asking, stage.cursor, stage.advised, stage.chances = False, None, None, {}
        stage.age_notes()
        if self._app.audio.narrating:
            self._app.audio.hush()

    def _forced_card(self) -> Card | None:
        """Never in an exercise, where making the play is the point."""
        if not self._app.settings.forced_plays or self._mode.on_turn or self._mode.stops_at:
            return None
        watched = sum(seat.is_person for seat in self._source.seats) > 1
        return forced_card(self.stage.position.view, watched)

    def _play_for(self, seat: int, card: Card) -> Script:
        stage = self.stage
        if self.animations.pace:
            stage.prompt = Prompt("No choice: the card plays itself.")
        yield self.animations.pause(FORCED)
        yield lambda: not self._app.audio.narrating
        keys = [key_of(stage, each) for each in stage.position.view.legal]
        self._choice, self.vacated = card, Vacated(stage.position, keys)
        self._people[seat].answer(card)

    def _wait_for(self, seat: int) -> Script:
        """A computer's pause depends on what everyone can see, never on what it holds."""
        stage, machine = self.stage, self.stage.names.is_machine(seat)
        pause = WIND_UP if stage.position.view.pass_holder == seat else REPLY * self._is_news()
        seconds = max(self.animations.pace * pause * machine, 0 if self._people else WATCHING)
        if seconds or not machine:  # A prompt that lasted one frame would be a flicker.
            stage.prompt = prompts.turn(stage)
        yield Pause(seconds)
        yield lambda: not self._app.audio.narrating
        yield from self._await_move()
        if not self._people:
            stage.age_notes()

    def _is_news(self) -> bool:
        """Whether the last card needs a moment: it is someone else's, or it won the pass."""
        position = self.stage.position
        if len(position.view.played) == position.view.hand_start:
            return False
        return (
            position.trail[-1].seat not in self._people or position.trail[-1].outcome in WINS_PASS
        )

    def _has_moved(self) -> bool:
        self._events = self._events or self._source.poll()
        return bool(self._events)

    def _await_move(self) -> Script:
        """Meanwhile the prompt says what is holding it up, if anything is."""
        stage, usual, status = self.stage, self.stage.prompt, ""

        def has_news() -> bool:
            return self._has_moved() or self._source.status != status

        while not self._has_moved():
            status = self._source.status
            stage.prompt = Prompt(status, RED) if status else usual
            self._app.narrate(status)
            yield has_news
        stage.prompt = usual

    def _asks_next(self, now: Position) -> bool:
        """Whether the person at the screen plays straight after this move."""
        goes_on = not now.over and all(event.kind != EventKind.HAND for event in self._events)
        return goes_on and now.view.turn in self._people and not self._shared

    def _lay(self, card: Card, answer: bool = False) -> Script:
        """The card's flight, and the puck's. Only a goal holds up one who is to `answer` it."""
        stage, before = self.stage, self.stage.position
        seat, played = before.view.turn, before.after(card)
        start = hands.place_of(stage, seat, card)
        stage.looking &= not self._shared
        outcome = played.trail[-1].outcome
        if answer and outcome not in SHOTS:
            self.animations.reply(played, start)
        else:
            yield from self.animations.card(played, start)
        if answer and outcome in MISSES:
            self.animations.miss(Side.of(seat), calls.call(before.view, card))
        elif outcome in SHOTS:
            yield from self.animations.shot(Side.of(seat), calls.call(before.view, card))
        stage.position = played

    def _show_outcome(self, before: Position, now: Position) -> Script:
        stage, play = self.stage, self.stage.position.trail[-1]
        call = calls.call(before.view, play.card)
        if call and now.rules.table_talk:
            stage.call = call
            self._opponent.call(call)
        self._tell(before, now)
        self.messages.tip(topic_of(play, now.rules))
        if play.outcome in WINS_PASS and before.attacker != stage.position.attacker:
            self.animations.rush(stolen=play.outcome == EventKind.STEAL)
        elif play.outcome == EventKind.GOAL:
            yield from self.animations.goal(Side.of(play.seat))
        elif play.outcome in MISSES and not self._asks_next(now):
            yield from self.animations.save(call)

    def _move_on(self, now: Position) -> Script:
        stage, kinds = self.stage, {event.kind for event in self._events}
        if EventKind.HAND not in kinds and not now.over:
            stage.position = now
            if stage.ice.shooter is not None and now.attacker is not None:
                stage.ice.shooter = None
            return
        last = stage.position.trail[-1]
        if last.outcome not in SHOTS:
            danger = stage.in_danger and EventKind.PERIOD not in kinds and not now.over
            stage.prompt = prompts.turn(stage) if danger else Prompt("That ends the hand.")
        if last.outcome != EventKind.GOAL:
            # Only the last card of a period is not carried over, to be seen with the next hand.
            swept = EventKind.PERIOD in kinds or now.over
            yield self.animations.pause(LAST_CARD * (1 + swept))
        if EventKind.PERIOD in kinds:
            self.messages.end_of_period()
            yield from self.animations.period_break(now.view.period)
        if EventKind.HAND in kinds:
            yield from self.animations.deal(now)
            self.messages.new_hand()

    def _check(self, before: Position, now: Position) -> Script:
        stage, names, seat = self.stage, self.stage.names, before.view.turn
        stage.position = now
        self._tell(before, now)
        self._app.audio.play("check")
        left = (seat + 1) % now.rules.seats
        theirs = (
            "{name} checks you." if left == names.subjects.addressed else "{name} checks {left}."
        )
        stage.prompt = Prompt(names.say(seat, "You check {left}.", theirs, left=names.labels[left]))
        yield self.animations.pause(CHECK)

    def _tell(self, before: Position, now: Position) -> None:
        self._opponent.follow(before.view, self._events, now.view)
        self.messages.move(before.view, self._events, now.view)
