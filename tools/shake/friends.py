"""Distant friends who live in memory."""

import random
from collections.abc import Callable
from contextlib import ExitStack, closing
from typing import cast

from hockey.remote.guest import Guest, GuestState
from hockey.remote.link import Link
from hockey.remote.party import Party
from hockey.remote.saved import SavedEnd
from hockey.resources import data_dir
from hockey.storage.autosave import Autosave
from hockey.ui.screens.friends import visit
from tools.driving import Driver
from tools.switchboard import Switchboard


class Friends:
    def __init__(self, driver: Driver, dice: random.Random, opened: ExitStack) -> None:
        self._driver, self._random, self._open = driver, dice, opened
        self.board = Switchboard()
        self._friends: dict[str, Party] = {}
        self._disks: dict[str, Autosave] = {}

    def answer(self) -> None:
        """Someone answers every invitation, plays any legal card, and wants a rematch."""
        if not (here := visit.current(self._driver.app)):
            return
        self._driver.app.session.autosave.written(1)
        for code in (peer.code for peer in here.party.peers.values() if peer.code):
            if code not in self._friends:
                name = f"Friend {len(self._friends)}"
                scores = self._open.enter_context(closing(Autosave(data_dir() / name / "SCORES")))
                self._disks[code] = scores
                guest = Guest(GuestState(name=name, relay=here.party.relay, code=code))
                new_link = cast(Callable[[str, str], Link], self.board.link)
                self._friends[code] = Party(SavedEnd(scores, guest), "", new_link)
        for code, party in self._friends.items():
            party.pump()
            self._disks[code].written(1)
            party.pump()
            end = party.end
            if end.seat_log and end.seat_log.view.legal:
                end.play(self._random.choice(end.seat_log.view.legal))
            elif end.cut and not end.seat_log and end.cut.winner == end.seat:
                end.choose_dealer(self._random.randrange(2))
            elif end.state.stance.recorded:
                end.take_stance(again=True)
