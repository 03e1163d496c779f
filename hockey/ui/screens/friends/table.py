"""The table and the final screen of a game with friends."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import Surface

from hockey.engine.sides import Side
from hockey.remote.messages import HOST, Presence
from hockey.remote.party import Party
from hockey.stats.wording import streak_text, tally_text
from hockey.text import listed
from hockey.ui.app import App
from hockey.ui.art.font import CENTRE, write_lines
from hockey.ui.core.palette import RED, WHITE
from hockey.ui.core.scene import Action
from hockey.ui.navigator import Place
from hockey.ui.screens.final import Fact, Final
from hockey.ui.screens.friends.party_source import PartySource
from hockey.ui.screens.friends.wording import hold_up, name_of
from hockey.ui.table.draw.layout import BUBBLE
from hockey.ui.table.mode import Mode
from hockey.ui.table.names import record_title
from hockey.ui.table.scene import Table
from hockey.ui.widgets.boxes import box


class FriendTable(Table):
    source: PartySource

    def __init__(self, app: App, party: Party, source: PartySource, mode: Mode) -> None:
        self._party = party
        super().__init__(app, source, mode)

    @property
    def coaching(self) -> bool:
        return self._party.end.room.help_agreed

    def update(self, seconds: float) -> bool:
        if self.stage.asking and (choice := self.source.decided):
            self.director.offer(choice)
        if self.stage.counting and not self.coaching:
            self.count(False)
        return super().update(seconds)

    def draw(self, canvas: Surface) -> None:
        super().draw(canvas)
        held_up = hold_up(self._party)
        if held_up and held_up != self.stage.prompt.text and not self.opponent.caption:
            box(canvas, BUBBLE, RED)
            one_line = len(held_up) < BUBBLE.width // 8
            write_lines(canvas, held_up, BUBBLE.move(0, 6 if one_line else 2), WHITE, CENTRE)

    def spoken(self) -> str:
        return f"{hold_up(self._party)} {super().spoken()}".strip()


class FriendFinal(Final):
    """It fills in as the deal is revealed, and as friends ask for another game or leave."""

    def __init__(
        self, app: App, party: Party, table: FriendTable, time_out: Callable[[], None]
    ) -> None:
        self._app, self._party, self._time_out = app, party, time_out
        self._seats, self._number = table.source.seats, table.source.number
        self._feats_sought = False
        self._shown = "", False
        super().__init__(app, table, "", [], "", [])
        self._refresh()

    def update(self, seconds: float) -> bool:
        if changed := self._shown != (self._news(), self._recorded):
            self._refresh()
        return super().update(seconds) or changed

    def actions(self) -> Sequence[Action]:
        return self._actions

    def _refresh(self) -> None:
        app, end, go = self._app, self._party.end, self._app.nav.go
        score, near = (
            app.session.autosave.results.between(self._seats),
            self._names.side(Side.HOME, 11),
        )
        self._title = record_title(app, self._seats)
        self._facts = [
            Fact(f"Tonight, {near}", tally_text(app.session.tonight.tally(self._seats))),
            Fact(f"All time, v {self._names.side(Side.AWAY, 11)}", tally_text(score.versus)),
            Fact(f"Streak, {near}", streak_text(score.streak)),
        ]
        if (news := self._news()) or self._table.opponent.caption == self._shown[0]:
            self._table.opponent.show(news)
        self._shown = news, self._recorded
        if end.result:
            checked = "drawn by everyone together" if end.seat == HOST else "checked card by card"
            self._footnote = f"Deal {end.result.game.deal}, {checked}."
        if end.result and self._recorded and not self._feats_sought:
            self._feats_sought = True
            self.seek_feats(end.result.game, self._party.saved.person.name)
        possible = bool(self._recorded and self._company and not self._asked)
        self._actions = [
            Action("Rematch", partial(end.take_stance, again=True), "enter", possible),
            Action("Review", partial(go, Place.REVIEW), "r", enabled=self._recorded),
            Action("Time-out", self._time_out, "escape"),
            Action("STATS", partial(go, Place.STATS), "s"),
            Action("Leave for the front page", partial(go, Place.HOME), "l"),
        ]

    @property
    def _recorded(self) -> bool:
        result = self._party.end.result
        return result is not None and result.game is self._app.session.last_game

    @property
    def _asked(self) -> bool:
        return self._party.end.state.stance.again

    @property
    def _company(self) -> list[int]:
        """The friends who could play again."""
        end = self._party.end
        staying = [seat for seat, each in enumerate(end.room.presence) if each is not Presence.LEFT]
        friends = [seat for seat in staying if seat != end.seat and not end.sitters[seat].computer]
        return friends if HOST in staying else []

    def _news(self) -> str:
        end, company = self._party.end, self._company
        if end.number != self._number:
            return hold_up(self._party) or "Shuffling…"
        if not end.result:
            return hold_up(self._party) or f"Waiting for {name_of(end, HOST)} to reveal the deal."
        keen = [seat for seat in company if seat in end.room.again]
        if self._asked and company:
            others = listed(name_of(end, seat) for seat in company if seat not in keen)
            waiting = f"Waiting for {others} to take up the rematch." if others else "Shuffling…"
            return hold_up(self._party) or waiting
        if keen:
            return f"{listed(name_of(end, seat) for seat in keen)} would like a rematch."
        deserted = not company and any(not each.computer for each in end.sitters[1:])
        return "There is no one left for a rematch." if deserted else hold_up(self._party)
