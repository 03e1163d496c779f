"""The table, as a scene: it turns clicks and keys into moves."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from pygame import Surface

from hockey.engine.cards import Card
from hockey.engine.outlook import replies
from hockey.engine.seats import Seat
from hockey.engine.sides import Side
from hockey.engine.view import View
from hockey.speech import narration
from hockey.ui.app import App
from hockey.ui.art.cards import card_text
from hockey.ui.core.inputs import Click, Device, Hover, Input, Key, moves_on
from hockey.ui.core.palette import YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.parts import At, Button, Column, Layers, Part
from hockey.ui.screen import Screen
from hockey.ui.session.controllers import CHECK, Decision
from hockey.ui.session.source import Source
from hockey.ui.table import gear_prompts, prompts, tutor
from hockey.ui.table.director import Director
from hockey.ui.table.draw import gear, hands, layout
from hockey.ui.table.draw.table import draw_footer, draw_table, offers_check
from hockey.ui.table.mode import Mode
from hockey.ui.table.opponent import Opponent
from hockey.ui.table.script import Runner

if TYPE_CHECKING:
    from hockey.coach import Hint, Judgement

LEGEND = "Click a card or press its key · F1 Help · H Hint · U Unseen"
PLAIN_LEGEND = "Click a card or press its key · F1 Help"
CUTTING_LEGEND = "Click a card, or choose with ◀ ▶ and press Enter"
WATCHING_LEGEND = "You are watching · N New game · P Pace · F1 Help"
LAST_OF_HAND = "LAST marks this hand's last card. After the deal, play goes on from it."
LAST_OF_PERIOD = "LAST marks the period's last card. Nothing is played on it."


class Table(Screen):
    """The rink and the cards are drawn by hand. Down reaches its buttons, and up the menus."""

    takes_digits = True

    def __init__(self, app: App, source: Source, mode: Mode) -> None:
        super().__init__(app)
        self.source, self._mode = source, mode
        self.opponent = Opponent(source.seats, app.audio, app.session.heard)
        self.director = Director(app, source, mode, self.opponent)
        self.stage = self.director.stage
        self.opponent.greet(mode.greeting, self.stage.position.rules)
        if self._view.rules.gear and app.settings.tutor and not source.events:
            app.tell(gear_prompts.NO_TUTOR)
        self._runner = Runner(self.director.script())
        # A card under the pointer is raised, but Enter plays only one that the arrows chose.
        self._chosen_by_keys = False
        self._hint_wanted = False
        # The card that the tutor is looking at.
        self._tutored: Card | None = None

    @property
    def kind(self) -> object:
        """A retry takes the place of a retry, but not of a game that it lies over."""
        return Table, self._mode.title

    @property
    def title(self) -> str:
        return self._mode.title

    @property
    def coaching(self) -> bool:
        """Whether there is someone here who may have hints, and count the unseen cards."""
        return self._mode.coaching and bool(self.source.people)

    @property
    def towel(self) -> Callable[[], None] | None:
        """What asks whether to concede, at a table that has its own way to."""
        return None if self.director.position(self.stage.near).over else self._mode.towel

    @property
    def cutting(self) -> bool:
        """Whether a person is being asked to pick a card from the spread pack."""
        spread = self.director.animations.spread
        return spread is not None and spread.asking

    def shown(self) -> None:
        super().shown()
        self.stage.keys_by_rank = self.app.settings.keys_by_rank

    def parts(self) -> Part:
        check, way_out = Action("Check", self._check, "c"), self._mode.way_out
        return Layers(
            At(layout.CHECK, Button(check)) if offers_check(self.stage) else None,
            way_out and At(layout.PANEL, Column(Button(way_out))),
            *gear.pieces(self.stage),
        )

    def handle(self, event: Input) -> bool:
        stage, spread, vacated = self.stage, self.director.animations.spread, self.director.vacated
        if isinstance(event, Key) and event.name == "up" and event.device is not Device.WHEEL:
            self.app.show_menu()
            return True
        if event in (Key("left"), Key("right")):
            self.focus = None
        elif not (isinstance(event, Click) and event.again) and super().handle(event):
            self._runner.advance()
            return True
        if stage.asking:
            used = bool(vacated and vacated.catches(event)) or self._choose(event)
        elif spread and spread.asking:
            if (used := spread.handle(event)) and spread.asking and isinstance(event, Key):
                self.app.narrate(spread.spoken(), at_once=True)
        elif used := moves_on(event):
            if self._runner.pausing:
                self._runner.skip()
            else:
                stage.awaited = None
        self._runner.advance()
        return used or self._is_rank_key(event)

    def update(self, seconds: float) -> bool:
        if self.director.vacated:
            self.director.vacated.seconds -= seconds
        moved = self.director.animations.update(seconds) | self.opponent.update(seconds)
        moved |= self._runner.advance(seconds)
        if self._hint_wanted and self.stage.asking:
            self.hint()
        return moved

    def draw(self, canvas: Surface) -> None:
        draw_table(canvas, self.stage)
        if spread := self.director.animations.spread:
            spread.draw(canvas)
        self.opponent.draw(canvas)
        draw_footer(canvas, self.stage, self.legend, over_notes=self._asks_about_risk)
        super().draw(canvas)

    def spoken(self) -> str:
        super().spoken()
        return self.director.messages.situation()

    def news(self) -> str:
        """The director tells the game, so a button is read only as it takes the focus."""
        news = super().news()
        return news if self.focus else ""

    @property
    def legend(self) -> str:
        if self._view.rules.gear and self.stage.asking and self.stage.cursor:
            return gear_prompts.risk(self._view, self.stage.cursor, self.stage.names)
        if self.stage.asking and self.stage.in_danger:
            return prompts.defence(self._view)
        position, way_out = self.stage.position, self._mode.way_out
        if self.stage.asking and position.rules.passes and position.plays_left <= 2:
            return LAST_OF_HAND if position.view.stock else LAST_OF_PERIOD
        keys = LEGEND if self.coaching else PLAIN_LEGEND if self.source.people else WATCHING_LEGEND
        keys = gear_prompts.LEGEND if position.rules.gear else keys
        keys = CUTTING_LEGEND if self.cutting else keys
        return f"{keys} · {way_out.key_label} {way_out.label}" if way_out else f"{keys} · Esc Menu"

    def hint(self) -> None:
        """Asked for in a pause, it is given when the turn comes."""
        if self._view.rules.gear:
            self.app.tell(gear_prompts.NO_COACH)
            return
        view, self._hint_wanted = self._view, not self.stage.asking
        if self._hint_wanted:
            self.app.tell("The hint will come with your turn.")
            return
        self.app.notices.drop_news()
        self.source.mark(hinted=True)
        self.jobs.start(partial(_hint, view, self.source.seats), self._show_hint)

    def play(self, card: Card) -> None:
        """The tutor's silence is advice too, so a game is marked as soon as it has a say."""
        view, app = self._view, self.app
        tutored = app.settings.tutor and self.coaching and len(self.source.people) == 1
        if card not in view.legal:
            app.audio.play("refuse")
            app.tell(self.stage.prompt.text)
        elif (
            tutored and not view.rules.gear and any(other.rank != card.rank for other in view.legal)
        ):
            self.source.mark(hinted=True)
            self._tutored = card
            self.jobs.start(
                partial(tutor.objection, view, card, self.source.seats),
                self._after_tutor,
                self._untutored,
            )
        else:
            self._offer(card)

    def concede(self, side: Side) -> None:
        """Ends the game where it stands, with whatever was still to be shown of it."""
        self.stage.conceded, self.stage.position = side, self.director.position(self.stage.near)
        self.opponent.see_out(side)
        self._mode.ended()

    def count(self, on: bool) -> None:
        self.stage.counting = self.source.counting = on
        if on:
            self.source.mark(open_count=True)

    @property
    def _view(self) -> View:
        return self.stage.position.view

    @property
    def _asks_about_risk(self) -> bool:
        """Whether the cursor is on a card with a risk. Under gear there is nearly always a note."""
        stage = self.stage
        if not (self._view.rules.gear and stage.asking and stage.cursor):
            return False
        choosing_a_suit = any(note.text == gear_prompts.SUITS_MATTER for note in stage.notes)
        return not choosing_a_suit and bool(replies(self._view, stage.cursor).goals)

    def _is_rank_key(self, event: Input) -> bool:
        """A Q that comes early, or with no Queen in hand, must not be taken for QUIT."""
        playing = self.stage.keys_by_rank and bool(self.source.people)
        return (
            playing and isinstance(event, Key) and event.name.upper() in layout.RANK_KEYS.values()
        )

    def _choose(self, event: Input) -> bool:
        stage = self.stage
        # Of cards with one key, it plays the starred one, or else one that may be played.
        cards = [card for _, card in stage.position.held]
        cards.sort(key=lambda card: (card == stage.advised, card in self._view.legal))
        by_key = {layout.key_of(stage, card).lower(): card for card in cards}
        match event:
            case Hover(at):
                stage.cursor, self._chosen_by_keys = hands.card_at(stage, at), False
            case Click(at, again=False) if card := hands.card_at(stage, at):
                self.play(card)
            case Key("left" | "right" as arrow):
                self._move_cursor(1 if arrow == "right" else -1)
            case Key("enter") if stage.cursor and self._chosen_by_keys:
                self.play(stage.cursor)
            case Key(name) if name in by_key:
                self._play_by_key(by_key[name])
            case _:
                return False
        return True

    def _play_by_key(self, card: Card) -> None:
        """Suits matter under gear, so a key that cards share moves among them, and Enter plays."""
        stage, key = self.stage, partial(layout.key_of, self.stage)
        alike = [each for _, each in stage.position.held if key(each) == key(card)]
        if self._view.rules.gear and alike[1:]:
            self._move_cursor(1, alike)
            stage.note(gear_prompts.SUITS_MATTER, YELLOW)
        else:
            self.play(card)

    def _after_tutor(self, objection: "Judgement | None") -> None:
        assert self._tutored
        play = partial(self._offer, self._tutored)
        if objection:
            self.app.nav.open(tutor.second_thoughts(self.app, objection, play))
        else:
            play()

    def _untutored(self, cause: str) -> None:
        self.app.warn(cause)
        self._after_tutor(None)

    def _check(self) -> None:
        self._offer(CHECK)

    def _offer(self, choice: Decision) -> None:
        """Any advice that is on its way was for this turn."""
        self._chosen_by_keys, self.focus = False, None
        self.jobs.cancel()
        self.director.offer(choice)

    def _move_cursor(self, step: int, among: Sequence[Card] = ()) -> None:
        stage = self.stage
        cards = among or [card for _, card in stage.position.held]
        start = cards.index(stage.cursor) if stage.cursor in cards else min(0, -step)
        stage.cursor, self._chosen_by_keys = cards[(start + step) % len(cards)], True
        self.app.narrate(narration.card(self._view, stage.cursor), at_once=True)

    def _show_hint(self, hint: "Hint") -> None:
        self.stage.advised, self.stage.chances = hint.card, hint.appraisal.chances
        if not self.stage.in_danger:
            card, chance = card_text(hint.card), hint.win_chance
            advice = f"Play the {card}. Between equals, your chance is {chance:.0%}."
            self.stage.prompt = self.stage.prompt._replace(text=advice)
        self.stage.note(f"★ {hint.reason}", YELLOW)
        words = f"{narration.card(self._view, hint.card)} {hint.reason}"
        self.app.narrate(f"{words} {narration.chances(hint.appraisal.by_rank)}", at_once=True)


def _hint(view: View, seats: Sequence[Seat]) -> "Hint":
    # The coach needs numpy, which a game without hints never loads.
    from hockey.coach import hint, opponent_of

    return hint(view, opponent_of(seats, view.seat))
