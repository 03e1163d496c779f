"""How to play the rule set that is on the table, and what else the game has."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from hockey.engine.cards import rank_name
from hockey.engine.gear import Gear
from hockey.engine.rules import RULES, Rules
from hockey.engine.sides import Side
from hockey.speech.gear_words import described
from hockey.speech.subjects import Subjects
from hockey.trip.story import host_of
from hockey.trip.trip import HOST, YOU
from hockey.ui.app import App
from hockey.ui.art.cards import SMALL, card_back, small_card
from hockey.ui.art.font import CELL, LINE, write
from hockey.ui.core.palette import FROST, SIDES, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.page import Page
from hockey.ui.parts import (
    CENTRE,
    Column,
    Drawing,
    Grid,
    Part,
    Picture,
    Row,
    Rule,
    Text,
)
from hockey.ui.screens import help_text
from hockey.ui.screens.help_text import Topic
from hockey.ui.screens.trip.common import TripPage
from hockey.ui.table.draw.gear import picture
from hockey.ui.table.draw.trail import draw_outcome
from hockey.ui.table.scene import Table

EXAMPLE, CARD_STEP = (216, LINE + SMALL[1]), 53

PLAYS = ("You play the {}.", "They play the {}.")


class Help(Page):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        table, live = app.nav.find(Table), app.session.live
        self._rules = live.game.rules if live else RULES[app.settings.rules]
        self._rules = table.stage.position.rules if table else self._rules
        self._names = table.stage.names.subjects if table else Subjects([], None)
        if not table and (page := app.nav.find(TripPage)):
            self._rules = page.trip.rules
            self._names = Subjects(["You", host_of(page.trip.stop)], YOU)
        self._pages, self._page = [self._scoring, self._the_game, self._what_there_is], 0
        if self._rules.gear:
            self._pages.insert(0, self._gear)

    @property
    def title(self) -> str:
        game = "Road Trip" if self._rules.gear else self._rules.title
        return f"How to play: {game}, {self._page + 1} of {len(self._pages)}"

    def actions(self) -> Sequence[Action]:
        return [
            Action("Previous", partial(self._turn, -1), "left"),
            Action("Next", partial(self._turn, 1), "right"),
            Action("Keys", partial(self.app.nav.go, Place.KEYS), "k"),
        ]

    def body(self) -> Part:
        return self._pages[self._page]()

    def _turn(self, pages: int) -> None:
        self._page = (self._page + pages) % len(self._pages)

    def _gear(self) -> Part:
        """The host's first, and so the house rule."""

        def line(piece: Gear, owner: int) -> Part:
            heading, text = described(rules, piece, owner, self._names)
            words = Column(Text(heading, SIDES[owner]), text)
            return Row(Picture(picture(rules, piece, owner)), words.grow(), gap=6)

        rules = self._rules
        lines = (line(piece, owner) for owner in (HOST, YOU) for piece in rules.gear[owner])
        marks = [(Text(mark, YELLOW), meaning) for mark, meaning in help_text.MARKS.items()]
        legend = Column(Grid(marks, "<<", elastic=1), Text(help_text.CROSSED_OUT, FROST))
        return Column(Column(*lines, gap=2).grow(), Rule(), legend, gap=2)

    def _scoring(self) -> Part:
        rules = self._rules
        rows = (Row(_example(t, rules), _paragraph(t).grow()) for t in help_text.scoring(rules))
        return Column(*[part for row in rows for part in (Rule(), row)][1:], gap=2)

    def _the_game(self) -> Part:
        return Column(*map(_paragraph, help_text.the_game(self._rules)), gap=5)

    def _what_there_is(self) -> Part:
        rows = [
            (Text(action.key_label, YELLOW), Text(action.label.rstrip("…"), FROST), about)
            for menu in self.app.menus().values()
            for action in menu
            if (about := help_text.PLACES.get(action.key))
        ]
        return Column(
            Grid(rows, "<<<", elastic=2, gap=(2 * CELL, 3)), Rule(), *help_text.CONTROLS, gap=3
        )


def _paragraph(topic: Topic) -> Part:
    return Column(Text(topic.heading.upper(), YELLOW, said=topic.heading), topic.text)


def _example(topic: Topic, rules: Rules) -> Part:
    plays = [*help_text.played_out(topic, rules)]

    def paint(canvas: Surface, area: Rect) -> None:
        for number, play in enumerate(plays):
            at, side = (area.left + number * CARD_STEP, area.top + LINE), Side.of(play.seat)
            middle = at[0] + SMALL[0] // 2, area.top
            write(canvas, "Them" if side else "You", middle, SIDES[side], CENTRE)
            canvas.blit(small_card(play.card, rules), at)
            draw_outcome(canvas, play, rules, at)
        for number in range(0 if plays else 3):
            canvas.blit(card_back(SMALL), (area.left + number * CARD_STEP // 2, area.top + 4))

    told = (PLAYS[Side.of(play.seat)].format(rank_name(play.card.rank)) for play in plays)
    return Drawing(paint, " ".join(told), EXAMPLE)
