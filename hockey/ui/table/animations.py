"""The animations and sounds of a game's events, and how long each takes."""

from collections.abc import Callable, Container
from functools import partial

from hockey.engine.calls import Call
from hockey.engine.cards import Card, rank_name
from hockey.engine.deals import Cut
from hockey.engine.rules import PERIODS, period_name
from hockey.engine.sides import Side
from hockey.speech.rivalry import Occasion
from hockey.ui.app import App
from hockey.ui.core.palette import BLACK, RED, SIDES, WHITE, YELLOW, Point
from hockey.ui.table import prompts
from hockey.ui.table.cut_for_deal import Spread
from hockey.ui.table.position import Position
from hockey.ui.table.script import Pause, Runner, Script
from hockey.ui.table.stage import Banner, Flight, Ice, Prompt, Stage

# Seconds, at the quick pace.
FLIGHT, REPLY, WIND_UP, RUSH = 0.08, 0.14, 0.19, 0.35
PUCK, SAVE, GOAL, BRIEF_GOAL = 0.2, 0.2, 1.5, 0.55
LAST_CARD, DEAL, CHECK, FORCED = 0.19, 0.19, 0.3, 0.3
DRAW, CUT_RESULT, ANNOUNCEMENT, PERIOD_BREAK, HORN = 0.2, 0.7, 0.7, 1.1, 1.0
STIR = 3.0
# No one waits for a reply to land, so it can take its time.
REPLY_FLIGHT = 0.25
# How each round opens: its banner, its sound and its seconds.
FANFARES = {
    Occasion.PLAYOFF: (Banner("PLAY-OFFS", "For a place in the final", RED), "play_off", 1.4),
    Occasion.CUP_FINAL: (
        Banner("CUP FINAL", "The cup is in the building", YELLOW, BLACK),
        "cup_final",
        2.6,
    ),
}


class Animations:
    def __init__(self, app: App, stage: Stage) -> None:
        self._app, self._stage, self._sound = app, stage, app.audio.play
        self.spread: Spread | None = None
        self._landing = Runner(iter(()))

    def pause(self, seconds: float, step: Callable[[float], object] | None = None) -> Pause:
        return Pause(seconds * self.pace, step)

    def update(self, seconds: float) -> bool:
        """Moves on what no script waits for: a reply, a rush, and the crowd."""
        stage, ice = self._stage, self._stage.ice
        landing = self._landing.advance(seconds)
        if ice.rush == 1 and not stage.cheering:
            return landing
        ice.rush = min(1.0, ice.rush + seconds / (RUSH * self.pace)) if self.pace else 1.0
        stage.cheering = max(0.0, stage.cheering - seconds)
        return True

    def fanfare(self) -> Script:
        stage = self._stage
        banner, sound, seconds = FANFARES[stage.occasion]
        stage.banner, stage.cheering = banner, (seconds + STIR) * self.pace
        stage.prompt = Prompt("The house is full, and on its feet.")
        self._sound(sound)
        self._app.narrate(f"{banner.text.capitalize()}. {banner.detail}.")
        final = stage.occasion is Occasion.CUP_FINAL
        yield self.pause(seconds, partial(setattr, stage, "confetti") if final else None)
        stage.banner = stage.confetti = None

    def cut(self, cut: Cut, people: Container[int]) -> Script:
        stage, spread = self._stage, Spread()
        stage.cut, stage.dealt, self.spread = (), 0.0, spread
        stage.prompt = Prompt("Cutting for the deal. Aces are high.")
        drawn: dict[int, Card] = {}
        for seat, card in cut.draws:
            if drawn.pop(seat, None):
                stage.prompt = Prompt("Level! Cut again.")
                self._app.narrate(stage.prompt.text)
                yield self.pause(2 * DRAW)
            if seat in people and self.pace:
                yield from self._ask_to_cut(seat, spread)
            drawn[seat] = card
            stage.cut = tuple(drawn.items())
            self._sound("cut")
            yours, theirs = "You cut the {rank}.", "{name} cuts the {rank}."
            self._app.narrate(stage.names.say(seat, yours, theirs, rank=rank_name(card.rank)))
            yield from self._fly(spread.take(picked=seat in people), DRAW)
        won = stage.names.say(cut.winner, "You win the cut.", "{name} wins the cut.")
        stage.prompt = Prompt(won)
        self._app.narrate(stage.prompt.text)
        yield self.pause(CUT_RESULT)

    def deal(self, position: Position) -> Script:
        stage, view = self._stage, position.view
        stage.position, stage.cut, stage.call, stage.dealt = position, None, None, 0.0
        stage.ice, self.spread = Ice(rush=stage.ice.rush, stolen=stage.ice.stolen), None
        dealing = Prompt(stage.names.say(view.dealer, "You deal.", "{name} deals."))
        stage.prompt = prompts.turn(stage) if stage.in_danger else dealing
        self._sound("deal")
        if stage.occasion.in_play_offs and position.hand_number == 1 and view.period > 1:
            stage.cheering = STIR * self.pace
            self._sound("chant")
        yield self.pause(DEAL, partial(setattr, stage, "dealt"))
        if not view.stock and position.hand_number > 1 and view.period >= view.periods:
            yield from self._last_hand(position)

    def card(self, position: Position, start: Point) -> Script:
        """The last card of `position` flies from `start`, and nothing yet shows what it did."""
        self._lift(self._stage.position.awaiting(position))
        yield from self._fly(start, FLIGHT)

    def reply(self, position: Position, start: Point) -> None:
        """Like `card`, but play goes on while it is in the air."""
        self._lift(position)
        self._landing = Runner(self._fly(start, REPLY_FLIGHT))
        self._landing.advance()

    def shot(self, side: Side, result: Call | None) -> Script:
        self._stage.ice = ice = Ice(shooter=side, result=result)
        self._sound("shot")
        brief = not self._stage.position.rules.passes
        yield self.pause(PUCK / 2 if brief else PUCK, partial(setattr, ice, "flown"))

    def miss(self, side: Side, result: Call | None) -> None:
        """A `shot` and its save, while play goes on. It stays on the ice until the next card."""

        def script() -> Script:
            yield from self.shot(side, result)
            self._sound(_save_sound(result))

        self._landing = Runner(script())
        self._landing.advance()

    def rush(self, stolen: bool) -> None:
        self._stage.ice = Ice(rush=0.0 if self.pace else 1.0, stolen=stolen)
        self._sound("steal" if stolen else "pass")

    def save(self, result: Call | None) -> Script:
        stage, position = self._stage, self._stage.position
        self._sound(_save_sound(result))
        stage.prompt = Prompt(f"{result}! {prompts.miss(position, stage.names)}")
        yield self.pause(SAVE)

    def goal(self, side: Side) -> Script:
        stage = self._stage
        why = prompts.goal(stage.position, stage.names)
        stage.prompt = Prompt(why, SIDES[side], BLACK)
        if not stage.position.rules.passes:
            self._sound("goal_brief")
            yield self.pause(BRIEF_GOAL)
            return
        play = stage.position.trail[-1]
        if not play.acts:  # Gear has a note of its own.
            stage.note(f"GOAL: {why}", SIDES[side])
        counts = f"It counts {play.goals}" * (play.goals > 1)
        stage.banner = Banner("GOAL!", counts, SIDES[side], BLACK)
        stage.cheering = GOAL * self.pace
        against_you = stage.names.you is not None and Side.of(stage.names.you) != side
        self._sound("goal_against" if against_you else "goal")
        if stage.occasion.in_play_offs:
            stage.cheering += STIR * self.pace
            self._sound("air_horns" if stage.occasion is Occasion.CUP_FINAL else "crowd")
        yield self.pause(GOAL, partial(setattr, stage, "confetti"))
        stage.banner = stage.confetti = None

    def period_break(self, next_period: int) -> Script:
        stage, view = self._stage, self._stage.position.view
        overtime = next_period > view.periods
        score = prompts.score(view, stage.names)
        stage.position = stage.position.cleared()
        stage.prompt = Prompt(f"{period_name(view.period, view.periods)} is over.")
        stage.call = None
        stage.banner = Banner(period_name(next_period).upper(), score)
        if overtime:
            stage.banner = Banner("OVERTIME", "Sudden death: the next goal wins", RED, WHITE)
            stage.cheering = STIR * self.pace
        stage.ice = ice = Ice()
        self._sound("overtime" if overtime else "period")
        yield self.pause(PERIOD_BREAK * (1 + overtime), partial(setattr, ice, "resurfacer"))
        stage.banner = None

    def horn(self) -> Script:
        stage, view = self._stage, self._stage.position.view
        stage.position = stage.position.cleared()
        stage.ice, stage.call, stage.cheering = Ice(), None, HORN * self.pace
        stage.prompt = Prompt("That's the game.")
        stage.banner = Banner(stage.last_word, prompts.score(view, stage.names))
        self._sound("horn")
        yield self.pause(HORN)

    @property
    def pace(self) -> float:
        return self._app.settings.pace.factor

    def _lift(self, position: Position) -> None:
        stage = self._stage
        self._landing.skip()
        stage.ice.shooter, stage.call, stage.position = None, None, position
        self._sound("card")

    def _ask_to_cut(self, seat: int, spread: Spread) -> Script:
        stage, usual = self._stage, self._stage.prompt
        text = stage.names.say(seat, "Your cut.", "{name}, your cut.")
        text += " Pick any card: aces are high."
        stage.prompt, spread.asking = Prompt(text, SIDES[Side.of(seat)], BLACK), True
        self._app.narrate(f"{text} Left and right choose, Enter cuts.")
        yield lambda: not (spread.asking and self.pace)
        stage.prompt, spread.asking = usual, False

    def _fly(self, start: Point, seconds: float) -> Script:
        """A card starts a little way along, so that the very first frame shows it moving."""
        stage = self._stage
        yield self.pause(
            seconds, lambda t: setattr(stage, "flight", Flight(start, 0.15 + 0.85 * t))
        )
        stage.flight = None

    def _last_hand(self, position: Position) -> Script:
        stage, view = self._stage, position.view
        if abs(view.score[0] - view.score[1]) <= 1:
            stage.cheering = STIR * self.pace
            self._sound("crowd")
        of = "of the third period" if view.period == view.periods == PERIODS else "of the period"
        stage.banner = Banner("LAST HAND", of, BLACK, YELLOW)
        yield self.pause(ANNOUNCEMENT)
        stage.banner = None


def _save_sound(result: Call | None) -> str:
    return "post" if result == Call.POST else "save"
