"""The final screen: how the game went, where that leaves you, and what next."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from pygame import Rect, Surface

from hockey.challenge.attempt import Terms
from hockey.engine.goals import Goal, goals, winning_goal
from hockey.engine.rules import PERIODS, Rules, period_name
from hockey.engine.seats import Seat, people_in
from hockey.engine.sides import BySide, Side
from hockey.game import Game
from hockey.players import PLAYERS
from hockey.stats.wording import pair_text, streak_text, tally_text
from hockey.text import counted
from hockey.ui.app import App
from hockey.ui.art.cards import card_text
from hockey.ui.art.font import CELL
from hockey.ui.art.sprites import sprite
from hockey.ui.core.inputs import Input, Key
from hockey.ui.core.palette import DESK, FROST, NAVY, SIDES, WHITE, WIDTH, YELLOW
from hockey.ui.core.scene import COPY, Action, action_for
from hockey.ui.navigator import Place
from hockey.ui.page import BUTTONS
from hockey.ui.parts import (
    CENTRE,
    At,
    Box,
    Button,
    Column,
    Drawing,
    Layers,
    Part,
    Picture,
    Row,
    Rule,
    Space,
    Text,
    button_row,
)
from hockey.ui.screen import Screen
from hockey.ui.screens.box_score import box_score
from hockey.ui.screens.copying import copy_challenge
from hockey.ui.screens.new_feats import new_feats
from hockey.ui.session.live_game import LiveGame
from hockey.ui.table import prompts
from hockey.ui.table.draw.boards import draw_scoreboard
from hockey.ui.table.names import Names
from hockey.ui.table.scene import Table

if TYPE_CHECKING:
    from hockey.stats.feats import Feat

SHEET = Rect(4, 52, WIDTH - 8, 132)
# Between the opponent's face and the scoreboard.
RATING = Rect(108, 38, 326, 9)
# In the corner of the sheet, as the row of buttons may be full.
CHALLENGE = Rect(SHEET.right - 108, SHEET.bottom - 24, 100, 22)
# Between the two cups.
HEADLINE_CELLS = 60
# The Enter that hurried the horn along must not also start the next game.
DEAF_SECONDS = 0.5


class Fact(NamedTuple):
    label: str
    figure: str


class Final(Screen):
    """The result is the table's. What it means, and what may follow, are the caller's.

    Where those change while it is shown, override `title`, `facts`, `footnote` and `actions`.
    """

    notices_end = SHEET.bottom

    def __init__(
        self,
        app: App,
        table: Table,
        title: str = "",
        facts: Sequence[Fact] = (),
        footnote: str = "",
        actions: Sequence[Action] = (),
    ) -> None:
        super().__init__(app)
        self._table, self._title, self._facts, self._footnote = table, title, facts, footnote
        self._actions = actions
        self._position, self._names = table.director.position(table.stage.near), table.stage.names
        self._loser = table.stage.conceded
        self._winner = self._position.events[-1].seat if self._loser is None else self._loser.other
        self._age, self._rating = 0.0, ""
        self._earned: Sequence[tuple[str, Feat]] = ()
        self._challenge: Action | None = None
        if isinstance(live := table.source, LiveGame) and live.sitting:
            if Terms.of(live.game) and not action_for(Key("c"), actions):
                copy = partial(copy_challenge, app, lambda: live.game)
                self._challenge = Action("Challenge", copy, COPY)
            self.seek_feats(live.game)
            self.jobs.start(partial(_rating_news, app, live.game), self._show_rating, _unsaid)
        table.opponent.update(0)
        if self._winner is not None and self._names.you is not None:
            won, rival = self._winner == Side.of(self._names.you), table.opponent.personality
            app.audio.play("win" if won else rival.tune if rival else "lose")

    @property
    def title(self) -> str:
        return self._title

    def facts(self) -> Sequence[Fact]:
        return self._facts

    def footnote(self) -> str:
        return self._footnote

    def actions(self) -> Sequence[Action]:
        home = Action("Front page", partial(self.app.nav.go, Place.HOME), "escape")
        return [*self._actions, home]

    def seek_feats(self, game: Game, person: str | None = None) -> None:
        """Of a game that has been recorded. With a `person`, no one else's are news here."""
        self.jobs.start(partial(_earned_by, self.app, game, person), self._show_feats, _unsaid)

    def handle(self, event: Input) -> bool:
        return (event == Key("enter") and self._age < DEAF_SECONDS) or super().handle(event)

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return self._table.opponent.update(seconds)

    def parts(self) -> Part:
        opponent, score = self._table.opponent, prompts.score(self._position.view, self._names)
        return Layers(
            Drawing(self._paint_scoreboard, f"{self._table.stage.last_word.capitalize()}: {score}"),
            At(SHEET, Box(self._sheet(), NAVY, WHITE, pad=(8, 2))),
            At(RATING, Text(self._rating, align=CENTRE)),
            At(BUTTONS, button_row(self.actions())),
            At(CHALLENGE, self._challenge and Button(self._challenge)),
            Drawing(lambda canvas, _: opponent.draw(canvas), opponent.caption),
        )

    def _paint_scoreboard(self, canvas: Surface, area: Rect) -> None:
        canvas.fill(DESK)
        draw_scoreboard(canvas, self._table.stage, final=True)

    def _sheet(self) -> Part:
        position, sides = self._position, [self._names.side(side) for side in Side]
        figures = Column(box_score(position.box, position.rules, sides), Rule(), gap=3)
        footnote = Box(Text(self.footnote(), FROST, CENTRE), height=22)
        foot = new_feats(self._earned) if self._earned else footnote
        return Column(
            Box(self._banner(), height=24),
            Text(self._ending(), YELLOW, CENTRE, clip=True),
            Space(),
            Box(figures, pad=(28, 0)),
            Space(),
            Row(*map(_fact, self.facts()), gap=0),
            Space(),
            Row(foot.grow(), Space(CHALLENGE.width), gap=4) if self._challenge else foot,
        )

    def _banner(self) -> Part:
        winner, headline = self._winner, self._headline()
        ink = WHITE if winner is None else SIDES[winner]
        scale = min(4, HEADLINE_CELLS // len(headline))
        cheered = winner is not None and self._loser is None and not self._names.is_machine(winner)
        cup = Picture(sprite("cup")) if cheered else None
        words = Text(headline.upper(), ink, CENTRE, (scale, 2), said=headline)
        return Row(cup, words, cup, gap=12, align=CENTRE)

    def _headline(self) -> str:
        winner = self._winner
        if self._loser is not None:
            return self._names.say_of_side(
                self._loser, "You concede", "{name} concedes", "{names} concede"
            )
        if winner is None:
            return "A tie"
        return self._names.say_of_side(winner, "You win!", "{name} wins!", "{names} win!")

    def _ending(self) -> str:
        position = self._position
        if self._loser is not None:
            period, you = period_name(position.view.period, position.view.periods), self._names.you
            if you is not None and Side.of(you) is not self._loser:
                return f"{period}: the towel is on the ice. It goes down as your win."
            return f"{period}: the towel is on the ice. It goes down as a loss."
        goal = winning_goal(goals(position.events))
        return _winning(goal, position.rules, self._names) if goal else "There was no winning goal."

    def _show_feats(self, earned: Sequence[tuple[str, "Feat"]]) -> None:
        self._earned = earned

    def _show_rating(self, news: str) -> None:
        self._rating = news


def record_fact(app: App, seats: Sequence[Seat], periods: int, names: Names) -> Fact:
    """The one record that the game has gone into. A game that was only watched is not kept."""
    sides = " v ".join(names.side(side, 11) for side in Side)
    if not people_in(seats):
        return Fact(f"Tonight, {sides}", tally_text(app.session.tonight.tally(seats)))
    score = app.session.autosave.results.between(seats)
    label = f"All time, {sides}" if periods == PERIODS else f"Short games, {sides}"
    if periods == PERIODS and abs(score.streak) > 1:
        label += f" ({streak_text(score.streak)} in a row)"
    return Fact(label, tally_text(score.record(periods)))


def _winning(goal: Goal, rules: Rules, names: Names) -> str:
    when = f"in {period_name(goal.period, rules.periods).lower()}"
    if goal.period == rules.periods == 1:
        when = f"with {counted(goal.cards_left, 'card')} left"
    if goal.period == rules.periods and not goal.cards_left:
        when = "at the horn"
    yours = "Winning goal: your {card} made it {score} {when}."
    theirs = "Winning goal: {name}'s {card} made it {score} {when}."
    score = pair_text(BySide(*goal.score).seen_from(goal.side))
    return names.say(goal.seat, yours, theirs, card=card_text(goal.card), score=score, when=when)


def _fact(fact: Fact) -> Part:
    scale = (3, 2) if len(fact.figure) * CELL * 3 <= SHEET.width // 3 else (1, 1)
    label = Text(fact.label, FROST, CENTRE, clip=True)
    figure = Box(Text(fact.figure, WHITE, CENTRE, scale), height=17)
    return Box(Column(label, figure, gap=2), said=f"{fact.label}: {fact.figure}").grow()


def _earned_by(app: App, game: Game, person: str | None) -> list[tuple[str, "Feat"]]:
    from hockey.stats.feats import cabinet  # The first table has no need of the statistics.

    earned = app.session.history().just_earned(cabinet(PLAYERS), game)
    return [each for each in earned if person in (None, each[0])]


def _rating_news(app: App, game: Game) -> str:
    from hockey.coach.stored import rating_news  # Nor of the coach and its rating library.

    person = next((seat.name for seat in game.seats if seat.is_person), None)
    return rating_news(app.session.history(), person, game.deal) if person else ""


def _unsaid(why: str) -> None:
    """If SCORES cannot be read, the player has been told so already."""
