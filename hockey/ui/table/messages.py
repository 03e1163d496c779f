"""Puts the game into words for the people at the table: notes, tips and the spoken table."""

from collections.abc import Sequence

from hockey.engine.cards import Card
from hockey.engine.deals import Cut
from hockey.engine.events import Event, EventKind
from hockey.engine.view import View
from hockey.speech import gear_words, narration
from hockey.ui.app import App
from hockey.ui.art.cards import card_text
from hockey.ui.core.palette import FROST, YELLOW
from hockey.ui.table import gear_prompts, prompts
from hockey.ui.table.draw.layout import key_of
from hockey.ui.table.stage import Stage
from hockey.ui.table.tips import tip


class Messages:
    """It tells what a seat knows privately only while that seat's hand is on show."""

    def __init__(self, app: App, stage: Stage, tips: bool) -> None:
        self._app, self._stage = app, stage
        self._tips = tips and not stage.all_open and not stage.position.rules.gear

    def situation(self) -> str:
        stage = self._stage
        if stage.awaited is not None:
            return f"Over to {stage.names.labels[stage.awaited]}. Press Enter."
        if not stage.looking or stage.dealt < 1:
            return stage.prompt.text
        view = stage.position.view
        return narration.situation(view, stage.names.subjects, self._keys())

    def cut(self, cut: Cut, dealer: int) -> None:
        names, card = self._stage.names, card_text(dict(cut.draws)[cut.winner])
        won = f"{names.subjects[cut.winner]} won the cut with the {card}."
        deals = names.say(dealer, "You deal.", "{name} deals.")
        self._stage.note(f"{won} {deals}", FROST)

    def scouting(self, report: str) -> None:
        self._stage.note(report, FROST)
        self._app.narrate(report)

    def move(self, then: View, events: Sequence[Event], view: View) -> None:
        stage, names = self._stage, self._stage.names
        view = view if stage.looking else view._replace(shown=(), exposed=())
        if events[0].acts:
            stage.note(gear_prompts.acted(stage.position, names), YELLOW)
        checked = view.rules.checking
        for owner, card in set(view.shown) - set(then.shown) if checked else ():
            if then.turn == stage.near:
                yours, theirs = "You hold the {card}.", "{name} holds the {card}."
            else:
                yours = "You checked, and so had to show the {card}."
                theirs = "{name} checked, and so had to show you the {card}."
            stage.note(names.say(owner, yours, theirs, card=card_text(card)), YELLOW)
        for own in set(view.exposed) - set(then.exposed):
            (owner, card), right = view.shown[-1], names.labels[view.seat - 1]
            saw = f"{names.labels[owner]} holds the {card_text(card)}."
            stage.note(f"{saw} In return, {right} has seen your {card_text(own)}.", YELLOW)
        if self._app.settings.spoken_table:
            self._app.narrate(narration.play(then, events, view, names.subjects))

    def gear_at_deal(self) -> None:
        """A goal with the last card of a hand keeps its note."""
        stage, position = self._stage, self._stage.position
        if said := gear_words.did(position.view.dealt, stage.names.subjects):
            if not any(play.outcome is EventKind.GOAL for play in position.trail):
                stage.note(said, YELLOW)
            self._app.narrate(said)

    def new_hand(self) -> None:
        stage = self._stage
        self.gear_at_deal()
        if stage.looking and not stage.all_open:
            self._app.narrate(narration.hand(stage.position.view, self._keys()))
            if stage.position.rules.gear:
                self._app.narrate(narration.looks(stage.position.view, stage.names.subjects))

    def end_of_period(self) -> None:
        """The last card stays to be read here, whatever the pace."""
        self._stage.note(prompts.period_end(self._stage.position, self._stage.names), FROST)

    def tip(self, topic: str | None) -> None:
        stage, seen = self._stage, self._app.settings.tips_seen
        if self._tips and (found := tip(topic, stage.position.rules, seen)):
            name, text = found
            stage.note(text, YELLOW, turns=2)
            self._app.narrate(text)
            self._app.remember(tips_seen=(*seen, name))

    def _keys(self) -> list[tuple[str, Card]]:
        return [(key_of(self._stage, card), card) for _, card in self._stage.position.held]
