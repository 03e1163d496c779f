"""Another go at a play of a finished game. The coach says nothing until the card is down."""

from functools import partial

from hockey.coach import Judgement
from hockey.engine.cards import Card
from hockey.game import Game
from hockey.practice import feedback, last_hand
from hockey.ui.app import App
from hockey.ui.core.scene import Action
from hockey.ui.screens.practice.exercise import Excerpt, Exercise, open_box
from hockey.ui.session.lineup import Lineup
from hockey.ui.table.mode import Mode
from hockey.ui.table.scene import Table

TITLE = "PRACTICE: this does not count"


def retry(app: App, game: Game, move: int) -> None:
    """The table lies over the screen that asked for it, and Esc goes back there."""
    app.nav.open(Retry(app, game, move))


class Retry(Exercise):
    """You take the seat that was to play, whoever sat there."""

    def __init__(self, app: App, game: Game, move: int) -> None:
        self._original, self._move = game, move
        seat = game.rewound(move).turn
        again = game.rewound(move, seats=Lineup.of(game).taken_over(seat).seats)
        excerpt = Excerpt.for_person(again, seat, move + 1, last_hand.perfect_card)
        excerpt.counting = True
        super().__init__(app, excerpt, TITLE, "Play a card, and the coach will say how you did.")

    def finish(self) -> None:
        self.judge_last_card(self._original, self._judged)

    def _judged(self, judged: Judgement) -> None:
        then = self._original.moves[self._move]
        right, text = feedback.on_a_card(judged, then if isinstance(then, Card) else None)
        heading = f"{judged.grade.capitalize()} play" if judged.grade else "Good play"
        play_on = [] if self.game.over else [Action("Play on", self._play_on, "p")]
        others = [self._again, *self.solution("Show why", self._move, judged.best), *play_on]
        self.show_result(heading, text, [self.back, *others] if right else [*others, self.back])

    @property
    def _again(self) -> Action:
        return Action("Try again", partial(retry, self.app, self._original, self._move), "t")

    def _play_on(self) -> None:
        app, back = self.app, self.back

        def ended() -> None:
            text = "This time it ended {}-{}. The game itself ended {}-{}, and that stands."
            scores = text.format(*self.game.score, *self._original.score)
            answers = [Action("Back to the review", app.nav.back, "escape")]
            open_box(app, "Practice is over", scores, answers)

        app.nav.back()
        app.nav.open(Table(app, app.session.practice(self.game), Mode(TITLE, ended, back)))
