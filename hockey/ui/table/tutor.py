"""The tutor, who asks whether you are sure before a very bad play."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from hockey.engine.cards import Card, rank_name
from hockey.engine.seats import Seat
from hockey.engine.view import View
from hockey.ui.app import App
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Dialog

if TYPE_CHECKING:
    from hockey.coach import Judgement


def objection(view: View, card: Card, seats: Sequence[Seat]) -> "Judgement | None":
    """For the worker's thread."""
    from hockey import coach  # It needs numpy, which a game without the tutor never loads.

    judged = coach.judge(view, card, coach.opponent_of(seats, view.seat))
    return judged if judged.grade is coach.Grade.VERY_BAD else None


def second_thoughts(app: App, judged: "Judgement", play: Callable[[], object]) -> Dialog:
    """It names no better card: that is what a hint is for."""
    name = rank_name(judged.card.rank)
    text = f"The {name} would cost {judged.loss:.1f} points: a very bad play."
    answers = [Action("Think again", do_nothing, "escape"), Action(f"Play the {name}", play, "y")]
    return Dialog(app, "The tutor asks: are you sure?", text, answers, down=0)
