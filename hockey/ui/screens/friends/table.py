"""The table and the final screen of a game with friends."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from hockey.remote.messages import HOST, Presence
from hockey.remote.party import Party
from hockey.text import listed
from hockey.ui.app import App
from hockey.ui.art.font import CENTRE, write_lines
from hockey.ui.core.palette import RED, WHITE
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.screens.final import Fact, Final, record_fact
from hockey.ui.screens.friends.leaving import concede_dialog
from hockey.ui.screens.friends.party_source import PartySource
from hockey.ui.screens.friends.wording import UNFOUND, hold_up, name_of, pending, unfound
from hockey.ui.table.draw.layout import BUBBLE
from hockey.ui.table.mode import Mode
from hockey.ui.table.names import record_title
from hockey.ui.table.scene import Table
from hockey.ui.table.stage import Prompt
from hockey.ui.widgets.boxes import box

HALTED = "Esc Time-out has the ways to go on, or to end the game."
WAITING = "Waiting for {} to play · F1 Help · Esc Time-out"


class FriendTable(Table):
    source: PartySource

    def __init__(self, app: App, party: Party, source: PartySource, mode: Mode) -> None:
        self._party = party
        super().__init__(app, source, mode)

    @property
    def coaching(self) -> bool:
        return self._party.status.help_agreed

    @property
    def towel(self) -> Callable[[], None] | None:
        party, status = self._party, self._party.status
        if not status.under_way or status.conceding or status.closing or status.dismissed:
            return None
        return lambda: self.app.nav.open(concede_dialog(self.app, status, party.concede))

    @property
    def legend(self) -> str:
        if unfound(self._party.status):
            return UNFOUND
        if self._halted or self._stuck:
            return HALTED
        stage = self.stage
        if self.cutting or stage.position.over or stage.position.view.turn == stage.near:
            return super().legend
        return WAITING.format(stage.names.labels[stage.position.view.turn])

    def update(self, seconds: float) -> bool:
        if (side := self.source.conceded) is not None:
            self.source.skip_to_the_end()
            self.concede(side)
            return True
        if self._halted or self._stuck or unfound(self._party.status):
            self.stage.notes = []  # They would cover the legend.
        if self._halted:
            status, shown = self._party.status, self.stage.prompt
            self.stage.prompt = Prompt(hold_up(status) or pending(status), RED)
            self.stage.asking = False
            moved = self.director.animations.update(seconds) | self.opponent.update(seconds)
            return moved or self.stage.prompt != shown
        if self.stage.asking and (choice := self.source.decided):
            self.director.offer(choice)
        if self.stage.counting and not self.coaching:
            self.count(False)
        return super().update(seconds)

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        held_up = pending(self._party.status) or hold_up(self._party.status)
        if held_up and held_up != self.stage.prompt.text and not self.opponent.caption:
            box(canvas, BUBBLE, RED)
            one_line = len(held_up) < BUBBLE.width // 8
            write_lines(canvas, held_up, BUBBLE.move(0, 6 if one_line else 2), WHITE, CENTRE)

    def spoken(self) -> str:
        status = self._party.status
        parts = hold_up(status), pending(status), UNFOUND * unfound(status), super().spoken()
        return " ".join(filter(None, parts))

    @property
    def _halted(self) -> bool:
        """Whether a card played here could never count."""
        status = self._party.status
        given_up = status.conceding or status.closing
        return given_up or status.older or (status.dismissed and not status.result)

    @property
    def _stuck(self) -> bool:
        return any(each.gap or each.presence is Presence.LEFT for each in self._party.status.seats)


class FriendFinal(Final):
    """It fills in as the deal is revealed, and as friends ask for another game or leave."""

    def __init__(
        self, app: App, party: Party, table: FriendTable, time_out: Callable[[], None]
    ) -> None:
        super().__init__(app, table)
        self._party, self._time_out = party, time_out
        self._seats, self._number = table.source.seats, table.source.number
        self._status, self._told, self._recorded = party.status, "", False
        self.update(0)

    @property
    def title(self) -> str:
        return record_title(self.app, self._seats, self._status.seat, self._position.rules.periods)

    def facts(self) -> Sequence[Fact]:
        return [record_fact(self.app, self._seats, self._position.rules.periods, self._names)]

    def footnote(self) -> str:
        if not (result := self._status.result):
            return ""
        if self._status.hosting:
            return f"Deal {result.game.deal}, drawn by everyone together."
        return f"Deal {result.game.deal}, checked card by card."

    def actions(self) -> Sequence[Action]:
        go, possible = self.app.nav.go, bool(self._recorded and self._company and not self._asked)
        return [
            Action("Rematch", self._party.ask_for_rematch, "enter", possible),
            Action("Review", partial(go, Place.REVIEW), "r", enabled=self._recorded),
            Action("Time-out", self._time_out, "escape"),
            Action("STATS", partial(go, Place.STATS), "s"),
            Action("Leave for the front page", partial(go, Place.HOME), "l"),
        ]

    def update(self, seconds: float) -> bool:
        changed, opponent = super().update(seconds), self._table.opponent
        before = self._status, self._recorded, opponent.caption
        self._status, was_recorded = self._party.status, self._recorded
        result = self._status.result
        self._recorded = result is not None and result.game is self.app.session.last_game
        if result and self._recorded and not was_recorded:
            self.seek_feats(result.game, self._party.saved.person.name)
        # The news stands in the bubble for as long as it holds, but for anyone's remark.
        news = self._news()
        if news not in ("", self._told) or opponent.caption in ("", self._told):
            opponent.show(news)
        self._told = news
        return changed or before != (self._status, self._recorded, opponent.caption)

    @property
    def _asked(self) -> bool:
        return self._status.seats[self._status.seat].wants_rematch

    @property
    def _company(self) -> list[int]:
        """The friends who could play again."""
        status = self._status
        staying = [n for n, each in enumerate(status.seats) if each.presence is not Presence.LEFT]
        return [seat for seat in status.friends if seat in staying] if HOST in staying else []

    def _news(self) -> str:
        status, company = self._status, self._company
        held_up = hold_up(status)
        if status.number != self._number:
            return held_up or "Shuffling…"
        if not status.result:
            return held_up or f"Waiting for {name_of(status, HOST)} to reveal the deal."
        if not status.settled and (gone := [n for n in company if not status.seats[n].connected]):
            return f"{listed(name_of(status, seat) for seat in gone)} will hear when you next meet."
        keen = [seat for seat in company if status.seats[seat].wants_rematch]
        if self._asked and company:
            others = listed(name_of(status, seat) for seat in company if seat not in keen)
            waiting = f"Waiting for {others} to take up the rematch." if others else "Shuffling…"
            return held_up or waiting
        if keen:
            return f"{listed(name_of(status, seat) for seat in keen)} would like a rematch."
        return "There is no one left for a rematch." if status.friends and not company else held_up
