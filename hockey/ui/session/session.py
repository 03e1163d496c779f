"""Who is playing what, and what is remembered between games. It knows no screen."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from hockey.engine import deals
from hockey.engine.events import Event
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.players import PLAYERS
from hockey.speech.heard_taunts import Heard
from hockey.speech.rivalry import Rivalry
from hockey.storage.autosave import Autosave
from hockey.storage.rows import Marks
from hockey.ui.core.worker import Worker
from hockey.ui.session.controllers import Computer, Controller, Person
from hockey.ui.session.lineup import Lineup, someone_elses, under_way
from hockey.ui.session.live_game import LiveGame
from hockey.ui.session.settings import Settings
from hockey.ui.session.tonights_score import Tonight

if TYPE_CHECKING:
    from hockey.stats.history import History


class Session:
    """`review_later` has the coach go over, in the background, the games that STATS lacks."""

    def __init__(
        self,
        autosave: Autosave,
        worker: Worker,
        warn: Callable[[str], None],
        review_later: Callable[[], None],
    ) -> None:
        self.autosave, self.review_later = autosave, review_later
        self._worker, self._warn = worker, warn
        # The latest game that counts, which may be over; and the last to have ended tonight.
        self.live: LiveGame | None = None
        self.last_game: Game | None = None
        self.heard = Heard()
        self.tonight = Tonight()

    @property
    def under_way(self) -> bool:
        """Whether there is a game that someone would be sorry to lose."""
        return self.live is not None and under_way(self.live.game)

    @property
    def at_stake(self) -> bool:
        """Whether that game is part of something, so that to walk out is to forfeit it."""
        return self.under_way and self.live is not None and self.live.event is not None

    @property
    def counting(self) -> bool:
        """Whether the panel of unseen cards is open. It stays so from one game to the next."""
        return self.live is not None and self.live.counting

    def history(self) -> "History":
        """The recorded games. Their repairs are told in the window."""
        from hockey.stats.history import History  # The first table has no need of STATS.

        return History(self.autosave.path, self.autosave.tell)

    def controllers(self, game: Game) -> list[Controller]:
        """The usual ones: people are at this screen, and computers are built in."""
        return [
            Person() if seat.is_person else Computer(seat.name, game.deal, self._worker, self._warn)
            for seat in game.seats
        ]

    def start(
        self,
        lineup: Lineup,
        deal: int | None = None,
        dealer: int | None = None,
        event: str | None = None,
    ) -> LiveGame:
        """Any game in play is abandoned. With no `dealer`, there is a cut."""
        counting = self.counting and bool(lineup.people)
        marks = Marks(chosen_deal=deal is not None and not event, open_count=counting)
        self.abandon()
        live = self.take_up(lineup.game(deal, dealer), marks, event)
        live.cut = deals.cut(lineup.rules, live.game.deal) if dealer is None else None
        return live

    def take_up(self, game: Game, marks: Marks, event: str | None = None) -> LiveGame:
        """Makes this the game that counts: it is saved at every move, and recorded at the end."""
        self.live = LiveGame(game, self.controllers(game), self.autosave, marks, event)
        self.live.counting = marks.open_count
        self.live.previous = self.last_game
        self.live.listeners.append(self._count_result)
        return self.live

    def enter(self, event: str, lineup: Lineup | None, deal: int | None = None) -> LiveGame | None:
        """Takes up that event's game, or else starts it. None if another window has had it.

        A plain game in play is set aside.
        """
        if self.under_way and not self.at_stake:
            self.set_aside()
        self.abandon()
        if not (saved := self.autosave.resume(event)):
            # In this order, as it may end between the two looks.
            free = event not in self.autosave.unfinished() and not any(
                game.event == event for game in self.autosave.event_games(event)
            )
            return self.start(lineup, deal, event=event) if lineup and free else None
        game = saved.game
        if lineup and lineup.seats != game.seats:  # A person has taken another name meanwhile.
            self.autosave.discard()
            game = game.rewound(len(game.moves), seats=lineup.seats)
        return self.take_up(game, saved.marks, event)

    def resume(self, settings: Settings) -> LiveGame | None:
        """The game in play here, or else one that was left saved and is no one else's."""
        if self.live and not self.live.game.over:
            return self.live
        saved = self.autosave.resume(leave=partial(someone_elses, settings))
        return self.take_up(saved.game, saved.marks, saved.event) if saved else None

    def practice(self, game: Game) -> LiveGame:
        """A game that is never kept, and leaves the one in play alone."""
        return LiveGame(game, self.controllers(game), counting=self.counting)

    def set_aside(self) -> None:
        """The game in play stays saved, as it would if the window were closed."""
        self.autosave.release()
        self.live = None

    def abandon(self) -> None:
        """A game that is part of something is not lost: it waits to be asked for by its event."""
        self.autosave.abandon()
        self.live = None

    def forfeit(self) -> None:
        """Where people play each other, the one who walks out is the one to play."""
        if self.live:
            turn = self.live.game.turn
            self.give_up(Side.of(turn if turn in self.live.people else 0), forfeit=True)

    def give_up(self, side: Side, forfeit: bool = False) -> None:
        """Records the game in play as a loss for that side."""
        if self.live:
            self.autosave.concede(self.live.game, self.live.marks, side, forfeit)
            self.last_game = self.live.game
            self.tonight.add(self.live.game, side)
        self.live = None

    def rivalry(self, game: Game, same_deal: bool = False) -> Rivalry:
        """What the computer has to go on in its greeting. A mislaid SCORES is mocked only once."""
        score, seats = self.autosave.running_score(game.seats), game.seats
        speaker = any(not seat.is_person and seat.name in PLAYERS for seat in seats)
        vanished = speaker and any(seat.is_person for seat in seats) and self.autosave.vanished
        if vanished:
            self.autosave.mocked()
        return Rivalry(
            wins=score.versus.wins,
            losses=score.versus.losses,
            streak=score.streak,
            last_score=score.last,
            ever_won=any(self.autosave.has_won(seat.name) for seat in seats if seat.is_person),
            games_tonight=self.tonight.games,
            scores_vanished=vanished,
            resumed=bool(game.moves),
            same_deal=same_deal,
        )

    def close(self) -> None:
        self.heard.flush()
        self.autosave.close()

    def _count_result(self, game: Game, events: Sequence[Event]) -> None:
        """As the last card is played, since the player need not stay for the final horn."""
        if game.over:
            self.last_game = game
            self.tonight.add(game)
