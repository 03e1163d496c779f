"""How to play the rule set that is on the table."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from hockey.engine.cards import rank_name
from hockey.engine.rules import RULES, Rules
from hockey.engine.sides import Side
from hockey.ui.app import App
from hockey.ui.art.cards import SMALL, card_back, small_card
from hockey.ui.art.font import LINE, write
from hockey.ui.core.palette import SIDES, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.page import Page
from hockey.ui.parts import (
    CENTRE,
    Column,
    Drawing,
    Part,
    Row,
    Rule,
    Text,
)
from hockey.ui.screens import help_text
from hockey.ui.screens.help_text import Topic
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
        self._first_page = True

    @property
    def title(self) -> str:
        return f"How to play: {self._rules.title}, {1 if self._first_page else 2} of 2"

    def actions(self) -> Sequence[Action]:
        turn, first = partial(setattr, self, "_first_page"), self._first_page
        return [
            Action("Scoring", partial(turn, True), "left", ticked=first),
            Action("The rest", partial(turn, False), "right", ticked=not first),
            Action("Keys", partial(self.app.nav.go, Place.KEYS), "k"),
        ]

    def body(self) -> Part:
        rules = self._rules
        if not self._first_page:
            return Column(*map(_paragraph, help_text.the_game(rules)), gap=5)
        rows = (Row(_example(t, rules), _paragraph(t).grow()) for t in help_text.scoring(rules))
        return Column(*[part for row in rows for part in (Rule(), row)][1:], gap=2)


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
