"""One end in the real game loop, and its friends in memory."""

import random
from contextlib import contextmanager
from unittest.mock import patch

from hockey.ui.dialog import Dialog
from hockey.ui.navigator import Place
from hockey.ui.screens.friends import visit
from tests.remote.fakes import Chooser, Player, new_guest, new_host
from tests.ui.playing import top
from tools.switchboard import Switchboard


class Window:
    def __init__(self, play):
        self.opener, self.board, self.friends = play, Switchboard(), []
        self.chance = random.Random(1)
        self.open()

    def open(self):
        self.driver = self.opener(tips_seen=())
        self.app, self.press = self.driver.app, self.driver.press
        self.driver.after_frame = self._pump

    def _pump(self):
        self.app.session.autosave.written(10)
        for friend in self.friends:
            friend.pump()

    @property
    def party(self):
        return visit.current(self.app).party

    @property
    def said(self):
        self.driver.wait(0.2)
        return self.app.nav.top.spoken()

    def invite(self, rules="amiga", kinds=None):
        self.app.nav.go(Place.INVITE)
        draft = self.app.nav.top.draft
        draft.rules, draft.kinds = rules, kinds or draft.kinds
        self.press("enter")
        self.driver.wait(0.1)
        return [peer.code for peer in self.party.peers.values()]

    def arrive(self, code, name="Bob", disk=None):
        self.friends.append(Player(self.board, new_guest(code, name), disk))
        self.driver.wait(0.4)
        return self.friends[-1]

    def join(self, rules="amiga", code="7 GUITARIST revenge", name="Ann"):
        self.friends.append(Player(self.board, new_host(rules, name=name)))
        self.app.nav.go(Place.JOIN)
        self.press(*("space" if char == " " else char for char in code), "enter")
        self.driver.wait(0.4)
        return self.friends[-1]

    def play(self, until=None):
        driver = self.driver
        for _ in range(5000):
            if until() if until else top(driver) == "FriendFinal":
                return driver.wait(0.1)
            for friend in self.friends:
                friend.act(self.chance)
            if isinstance(self.app.nav.top, Dialog):
                self.press("l")
            elif top(driver) == "FriendTable" and driver.stage.asking:
                view = driver.stage.position.view
                if view.can_check and len(view.checks) < 3:
                    self.press("c")
                else:
                    self.app.nav.top.play(view.legal[0])
            self.app.changed = False
            self.app.update(1 / 60)
            self._pump()
        raise TimeoutError(self.said)

    def befriend(self, name="Bob", playing=False, disk=None):
        """They meet by a code, and both leave. Gives the friend's disk."""
        friend = self.arrive(*self.invite(), name, disk)
        if playing:
            self.play()
            self.driver.wait(0.3)
        visit.current(self.app).end_for_good()
        self.driver.wait(0.2)
        friend.party.close(for_good=True)
        self.friends.remove(friend)
        return friend.disk

    def be_chosen(self, disk, rules="amiga"):
        self.friends.append(Chooser(self.board, disk, rules))
        self.driver.wait(0.3)
        return self.friends[-1]

    def until_my_turn(self, moves=5):
        self.play(lambda: self.driver.stage.asking and len(self.party.end.seat_log.moves) >= moves)
        self.driver.frame()

    def forget_some_cards(self, friend):
        """Plays on, and then opens the window again with its saved game as it is now."""
        copy = self.app.session.autosave.secrets.all()
        self.until_my_turn(len(friend.end.seat_log.moves) + 4)
        self.open()
        for key, body in copy.items():
            self.app.session.autosave.secrets.put(key, body)
        visit.resume(self.app)
        self.driver.wait(0.3)


@contextmanager
def visiting(play):
    window = Window(play)
    with patch.object(visit, "Link", window.board.link):
        yield window
