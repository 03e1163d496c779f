"""How to play the rule set that is on the table."""

from collections.abc import Sequence
from functools import partial

from pygame import Rect, Surface

from hockey.engine.rules import RULES
from hockey.engine.sides import Side
from hockey.ui.app import App
from hockey.ui.art.cards import SMALL, card_back, small_card
from hockey.ui.art.font import CENTRE, LINE, write, write_lines
from hockey.ui.core.palette import DESK, SIDES, YELLOW
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.screens import help_text
from hockey.ui.screens.help_text import Topic
from hockey.ui.screens.page import INSIDE, Page
from hockey.ui.table.draw.trail import draw_outcome
from hockey.ui.table.scene import Table

TOPIC_HEIGHT, PICTURE_WIDTH, CARD_STEP = 42, 224, 53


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
        return [
            Action("Scoring", self._turn, "left", not self._first_page),
            Action("The rest", self._turn, "right", self._first_page),
            Action("Keys", partial(self.app.nav.go, Place.KEYS), "k"),
        ]

    def draw_sheet(self, canvas: Surface) -> None:
        y = INSIDE.top
        for topic in self._topics():
            left = INSIDE.left + PICTURE_WIDTH * self._first_page
            write(canvas, topic.heading.upper(), (left, y + 1), YELLOW)
            area = Rect(left, y + LINE + 2, INSIDE.right - left, 3 * LINE)
            below = write_lines(canvas, topic.text, area)
            if self._first_page:
                self._draw_example(canvas, topic, y)
                if y > INSIDE.top:
                    canvas.fill(DESK, (INSIDE.left, y - 2, INSIDE.width, 1))
            y = y + TOPIC_HEIGHT if self._first_page else below + 5

    def spoken(self) -> str:
        text = " ".join(f"{topic.heading}. {topic.text}" for topic in self._topics())
        return f"{text} {self.buttons.spoken()}"

    def _topics(self) -> list[Topic]:
        return [*(help_text.scoring if self._first_page else help_text.the_game)(self._rules)]

    def _turn(self) -> None:
        self._first_page = not self._first_page
        self.announce()

    def _draw_example(self, canvas: Surface, topic: Topic, top: int) -> None:
        for number, play in enumerate(help_text.played_out(topic, self._rules)):
            at, side = (INSIDE.left + number * CARD_STEP, top + LINE + 1), Side.of(play.seat)
            middle = at[0] + SMALL[0] // 2, top + 1
            write(canvas, "Them" if side else "You", middle, SIDES[side], CENTRE)
            canvas.blit(small_card(play.card, self._rules), at)
            draw_outcome(canvas, play, self._rules, at)
        for number in range(0 if topic.cards else 3):
            canvas.blit(card_back(SMALL), (INSIDE.left + number * CARD_STEP // 2, top + 5))
