"""Who is playing what, and what is remembered between games. It knows no screen."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from hockey.engine import deals
from hockey.engine.events import Event
from hockey.engine.rules import PERIODS
from hockey.engine.seats import Seat
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.players import PLAYERS
from hockey.speech.heard_taunts import Heard
from hockey.speech.rivalry import Rivalry
from hockey.storage.autosave import Autosave
from hockey.storage.autosave.documents import CHOSEN_DEAL
from hockey.storage.autosave.playing import Sitting, Unfinished
from hockey.storage.people import Person
from hockey.storage.queries.walkouts import WALKOUT, walkout_body
from hockey.storage.rows import Marks
from hockey.ui.core.worker import Jobs
from hockey.ui.session.controllers import Computer, Controller, Human
from hockey.ui.session.household import Household
from hockey.ui.session.lineup import Lineup, Wishes, under_way
from hockey.ui.session.live_game import LiveGame
from hockey.ui.session.running_review import RunningReview
from hockey.ui.session.settings import SettingsFile
from hockey.ui.session.tonights_score import Tonight

if TYPE_CHECKING:
    from hockey.stats.history import History


class Session:
    """`review_later` has the coach go over, in the background, the games that STATS lacks."""

    def __init__(
        self,
        autosave: Autosave,
        settings: SettingsFile,
        jobs: Jobs,
        warn: Callable[[str], None],
        review_later: Callable[[], None],
    ) -> None:
        self.autosave, self.review_later = autosave, review_later
        self._jobs, self._warn = jobs, warn
        self._settings = settings
        # The latest game that counts, which may be over; and the last to have ended tonight.
        self.live: LiveGame | None = None
        self.last_game: Game | None = None
        # If that was with distant friends, the seat at this end.
        self.last_seat: int | None = None
        self.running_review = RunningReview(jobs)
        self.heard = Heard()
        self.tonight = Tonight()

    @cached_property
    def household(self) -> Household:
        """It waits for SCORES to open."""
        return Household(self.autosave, self._settings)

    @property
    def person(self) -> Person:
        return self.household.here

    @property
    def under_way(self) -> bool:
        """Whether there is a game that someone would be sorry to lose."""
        return self.live is not None and under_way(self.live.game)

    @property
    def at_stake(self) -> bool:
        """Whether that game is part of something, so that to walk out is to forfeit it."""
        return self.under_way and self.live is not None and self.live.event is not None

    @property
    def rating_at_stake(self) -> bool:
        """Whether to abandon a plain game now would be a rated loss."""
        if not (live := self.live) or not live.sitting or live.event or not self.under_way:
            return False
        from hockey.coach.rating import lost_by_leaving  # The first table has no need of it.

        return lost_by_leaving(live.game, min(live.people), live.marks)

    @property
    def counting(self) -> bool:
        """Whether the panel of unseen cards is open. It stays so from one game to the next."""
        return self.live is not None and self.live.counting

    def history(self) -> "History":
        """The recorded games. Their repairs are told in the window."""
        from hockey.stats.history import History  # The first table has no need of STATS.

        return History(self.autosave.store)

    def controllers(self, game: Game) -> list[Controller]:
        """The usual ones: people are at this screen, and computers are built in."""
        return [
            Human() if seat.is_person else Computer(seat.name, game.deal, self._jobs, self._warn)
            for seat in game.seats
        ]

    def start(self, lineup: Lineup, deal: int | None = None, dealer: int | None = None) -> LiveGame:
        """Any game in play is abandoned. With no `dealer`, there is a cut."""
        lineup = lineup._replace(seats=self.autosave.roster.seated(lineup.seats))
        sitting = self.autosave.playing.begin(lineup.seats) if lineup.people else None
        return self._start(lineup, deal, dealer, sitting)

    def take_up(self, game: Game, marks: Marks, sitting: Sitting | None) -> LiveGame:
        """Makes this the game that counts: it is saved at every move, and recorded at the end."""
        self.abandon()
        self.live = LiveGame(game, self.controllers(game), sitting, marks)
        self.live.counting = marks.open_count
        self.live.previous = self.last_game
        self.live.listeners.append(self._count_result)
        if sitting:
            self.live.listeners.append(self.running_review.follow)
            self.live.thinking = self.running_review.warm_up
        return self.live

    def enter(
        self, event: str, lineup: Lineup | None, deal: int | None = None, dealer: int | None = None
    ) -> LiveGame | None:
        """Takes up that event's game, or else starts it. None if another window has had it.

        A plain game in play is set aside.
        """
        if self.under_way and not self.at_stake:
            self.set_aside()
        self.abandon()
        if live := self._resume(game for game in self.unfinished() if game.event == event):
            return live
        if not lineup:
            return None
        lineup = lineup._replace(seats=self.autosave.roster.seated(lineup.seats))
        sitting = self.autosave.playing.begin(lineup.seats, event)
        return self._start(lineup, deal, dealer, sitting) if sitting else None

    def unfinished(self) -> list[Unfinished]:
        """The games in play of the person here, the latest first."""
        return self.autosave.playing.unfinished(self.person)

    def resume(self, anyones: bool = False) -> LiveGame | None:
        """The game in play here, or else the latest that the person here left in play.

        With `anyones`, it may be that of a visitor, who is then the person here again.
        """
        if self.live and not self.live.game.over:
            self.live.rename(self.autosave.roster.people.relabelled(self.live.seats))
            return self.live
        saved = [game for game in self.autosave.playing.unfinished() if not game.parked]
        own = [game for game in saved if self._is_own(game.people)]
        if anyones and saved and saved[0] not in own:
            visitor = saved[0].people[0]
            welcome = not visitor.removed and visitor not in self.household.residents
            if welcome and (live := self._resume(saved[:1])):
                self.household.grant(Wishes(name=visitor.name))
                return live
        return self._resume(own)

    def hand_over(self, person: Person, opponent: str | None = None) -> None:
        self.household.hand_over(person, opponent)
        self.leave_others_game()

    def leave_others_game(self) -> None:
        """A game in play waits for those who sit in it. One that none has played in is dropped."""
        if not (self.under_way and self.live):
            self.abandon()
        elif not self._is_own([*filter(None, map(self._person_in, self.live.seats))]):
            self.set_aside()

    def practice(self, game: Game) -> LiveGame:
        """A game that is never kept, and leaves the one in play alone."""
        return LiveGame(game, self.controllers(game), counting=self.counting)

    def set_aside(self) -> None:
        """The game in play stays saved, as it would if the window were closed."""
        if self.live and self.live.sitting:
            self.live.sitting.release()
        self.live = None

    def abandon(self) -> None:
        """A game that is part of something is not lost: it waits to be asked for by its event."""
        if self.live and self.live.sitting:
            if self.rating_at_stake:
                self._note_walkout(self.live)
            self.live.sitting.abandon()
        self.live = None

    def forfeit(self) -> None:
        """Where people play each other, the one who walks out is the one to play."""
        if self.live:
            turn = self.live.game.turn
            self.give_up(Side.of(turn if turn in self.live.people else 0), forfeit=True)

    def give_up(self, side: Side, forfeit: bool = False) -> None:
        """Records the game in play as a loss for that side."""
        if (live := self.live) and live.sitting:
            marks = live.marks._replace(conceded=not forfeit, forfeited=forfeit)
            live.sitting.finish(live.game, marks, side)
            self.last_game, self.last_seat = live.game, None
            self.tonight.add(live.seats, side.other)
        self.live = None

    def rivalry(self, game: Game, same_deal: bool = False) -> Rivalry:
        """What the computer has to go on in its greeting. A mislaid SCORES is mocked only once."""
        results, seats = self.autosave.results, game.seats
        score, people = results.between(seats), [*filter(None, map(self._person_in, seats))]
        speaker = any(not seat.is_person and seat.name in PLAYERS for seat in seats)
        return Rivalry(
            wins=score.versus.wins,
            losses=score.versus.losses,
            streak=score.streak if game.periods == PERIODS else 0,
            last_score=score.last,
            ever_won=any(results.scores.record_of(person.id).wins for person in people),
            games_tonight=self.tonight.games,
            scores_vanished=speaker and bool(people) and results.were_mislaid(),
            resumed=bool(game.moves),
            same_deal=same_deal,
        )

    def sweaters(self, seats: Sequence[Seat], here: Collection[int]) -> dict[Side, int]:
        """The best that each side has earned, among the people at this screen."""
        worn = dict.fromkeys(Side, 0)
        for seat in here:
            person = self._person_in(seats[seat]) or (self.person if len(here) == 1 else None)
            if person:
                worn[Side.of(seat)] = max(worn[Side.of(seat)], self.household.sweater_of(person))
        return worn

    def close(self) -> None:
        self.heard.flush()
        self.autosave.close()

    def _start(
        self, lineup: Lineup, deal: int | None, dealer: int | None, sitting: Sitting | None
    ) -> LiveGame:
        chosen = deal is not None and not (sitting and sitting.event)
        if chosen:  # An abandoned game leaves no other trace, and a challenge needs a first try.
            for person in {self.person, *filter(None, map(self._person_in, lineup.seats))}:
                self.autosave.documents.put(CHOSEN_DEAL, person, str(deal), body=True)
        marks = Marks(chosen_deal=chosen, open_count=self.counting and bool(lineup.people))
        live = self.take_up(lineup.game(deal, dealer), marks, sitting)
        live.cut = deals.cut(lineup.rules, live.game.deal) if dealer is None else None
        return live

    def _note_walkout(self, live: LiveGame) -> None:
        seat = min(live.people)
        if person := self._person_in(live.seats[seat]):
            body = walkout_body(live.seats[1 - seat].name)
            self.autosave.documents.put(WALKOUT, person, str(live.game.deal), body=body)

    def _resume(self, games: Iterable[Unfinished]) -> LiveGame | None:
        """The first that no other window holds."""
        resumed = next(filter(None, map(self.autosave.playing.resume, games)), None)
        return resumed and self.take_up(resumed.game, resumed.marks, resumed.sitting)

    def _is_own(self, seated: Sequence[Person]) -> bool:
        """Two nameless people at one screen are Player 1 and Player 2, and neither is `here`."""
        usual = self.autosave.roster.people.relabelled(self.household.lineup.seats)
        return not seated or self.person in seated or usual[0].id == seated[0].id

    def _person_in(self, seat: Seat) -> Person | None:
        return self.autosave.roster.people.get(seat.id)

    def _count_result(self, game: Game, events: Sequence[Event]) -> None:
        """As the last card is played, since the player need not stay for the final horn."""
        if game.over:
            self.last_game, self.last_seat = game, None
            self.tonight.add(game.seats, game.winner)
