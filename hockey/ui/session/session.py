"""An evening at the table: which game comes next, and what is remembered between games."""

from collections.abc import Callable
from functools import partial

from hockey.game import Game
from hockey.speech.heard import Heard
from hockey.speech.rivalry import Rivalry
from hockey.storage import Marks, RunningScore, Tally
from hockey.ui.app import App
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.screens.dialog import Dialog
from hockey.ui.session.lineup import Lineup, Wishes, under_way
from hockey.ui.session.live_game import LiveGame
from hockey.ui.table import prompts
from hockey.ui.table.opponent import Opponent
from hockey.ui.table.scene import Practice, Table

# Version 2 is offered to a person who has won more than half of so many games against the Amiga.
OFFER_AFTER, HUMANE, RUTHLESS = 10, "amiga", "ruthless"
# Below the result of the game.
OFFER_TOP = 126


class Session:
    """`review_later` has the coach go over, in the background, the games that STATS lacks."""

    table: Table

    def __init__(self, app: App, review_later: Callable[[], None] = do_nothing) -> None:
        self.app, self.review_later = app, review_later
        # The last game to have ended tonight.
        self.last_game: Game | None = None
        self._memory = Heard()
        self._series: dict[Lineup, Tally] = {}

    def begin(self, wishes: Wishes) -> None:
        """Goes on with a saved game, unless the command line asks for another."""
        saved = self.app.keeper.resume()
        start = partial(self.start, Lineup.chosen(self.app.settings), wishes.deal)
        if saved and wishes.met_by(Lineup.of(saved.game)):
            self.resume(*saved)
        elif saved and under_way(saved.game):
            self.resume(*saved)
            self._ask_to_abandon(start)
        else:
            start()

    def start(self, lineup: Lineup, deal: int | None = None, dealer: int | None = None) -> None:
        """Any game in play is abandoned. With no `dealer`, there is a cut."""
        self.app.keeper.abandon()
        # The panel of unseen cards stays open from one game to the next.
        counting = bool(self.app.scenes and lineup.people and self.table.stage.counting)
        marks = Marks(chosen_deal=deal is not None, open_count=counting)
        live = LiveGame(lineup.game(deal, dealer), self.app.keeper, marks)
        self._sit_down(live, cut=dealer is None, same_deal=dealer is not None)

    def resume(self, game: Game, marks: Marks) -> None:
        self._sit_down(LiveGame(game, self.app.keeper, marks), resumed=bool(game.moves))
        if game.moves:
            self.table.stage.note("Your game goes on where it stopped.")

    def rematch(self) -> None:
        self.start(self.table.live.lineup)

    def other_seat(self) -> None:
        """The same deal with the dealer moved on, which gives each side the other's cards."""
        game = self.table.live.game
        self.start(Lineup.of(game), game.deal, (game.first_dealer + 1) % game.rules.seats)

    def practise(self, game: Game, moves: int) -> None:
        retry = game.rewound(moves)
        retry.seats = Lineup.of(game).playable().seats
        booth = Opponent(retry.seats, self.app.audio, self._memory)
        over = partial(self._end_practice, game, moves, retry)
        self.app.open(table := Practice(self.app, LiveGame(retry, None), booth, over))
        table.count(self.table.stage.counting)

    def series(self, lineup: Lineup) -> Tally:
        """Tonight's games between these same seats, from side 0."""
        return self._series.get(lineup, Tally())

    def standing(self, lineup: Lineup) -> RunningScore:
        return self.app.keeper.running_score(lineup.seats)

    def ask_to_quit(self) -> None:
        stay = Action("Keep playing", do_nothing, "escape")
        answers, lit = [Action("Quit", self._quit, "y"), stay], 0
        text = "The score is safe, and the Amiga will be waiting."
        if under_way(self.table.live.game):
            later = Action("Save for later", self.app.stop, "l")
            answers = [Action("Abandon and quit", self._quit, "y"), later, stay]
            lit = answers.index(stay)  # A stray Q and Enter must not cost a game.
            text = "QUIT records nothing of the game in play. Save it, and it goes on next time."
        if self.app.keeper.at_risk:
            text = "Nothing can be written to disk. Leave now, and tonight's play is lost."
        self.app.open(Dialog(self.app, "Leave the rink?", text, answers, lit=lit))

    def close(self) -> None:
        self._memory.flush()

    def _quit(self) -> None:
        self.app.keeper.abandon()
        self.app.stop()

    def _sit_down(
        self, live: LiveGame, cut: bool = False, same_deal: bool = False, resumed: bool = False
    ) -> None:
        app, lineup = self.app, live.lineup
        standing = self.standing(lineup)
        app.audio.hush()
        live.ended = self._count_result
        booth = Opponent(lineup.seats, app.audio, self._memory)
        self.table = Table(app, live, booth, self._show_final, cut)
        self.table.count(live.marks.open_count)
        app.begin(self.table)
        self._show_tally(standing)
        vanished = bool(lineup.people and booth.persona and app.keeper.vanished)
        booth.greet(
            Rivalry(
                wins=standing.versus.wins,
                losses=standing.versus.losses,
                streak=standing.streak,
                last_score=standing.last,
                games_tonight=sum(tally.games for tally in self._series.values()),
                scores_vanished=vanished,
                resumed=resumed,
                same_deal=same_deal,
            )
        )
        if vanished:
            app.keeper.mocked()

    def _show_tally(self, standing: RunningScore) -> None:
        tally = standing.overall
        self.app.tally = f"All time: You {tally.wins:,}  Amiga {tally.losses:,}"

    def _count_result(self, game: Game) -> None:
        """As the last card is played, since the player need not stay for the final horn."""
        lineup = Lineup.of(game)
        self.last_game = game
        self._series[lineup] = self.series(lineup) + Tally.of(*game.score)

    def _show_final(self) -> None:
        from hockey.ui.screens.final import Final

        lineup = self.table.live.lineup
        standing = self.standing(lineup)
        self._show_tally(standing)
        self.app.begin(Final(self))
        if lineup.people:
            self.review_later()
        record = standing.versus
        earned = record.games >= OFFER_AFTER and 2 * record.wins > record.games
        if lineup.opponent == HUMANE and earned and not self.app.settings.ruthless_offered:
            self._offer_ruthless(lineup, record)

    def _offer_ruthless(self, lineup: Lineup, record: Tally) -> None:
        def accept() -> None:
            wanted = Wishes(opponent=RUTHLESS).applied_to(self.app.settings)
            self.app.remember(seats=wanted.seats, names=wanted.names)
            self.start(lineup.against(RUTHLESS))

        self.app.remember(ruthless_offered=True)
        text = (
            f"You have won {record.wins} of {record.games} games against the Amiga. As promised "
            "in 1987, the humane routines can now come out. Ruthless is always under New game."
        )
        answers = [Action("Not yet", do_nothing, "escape"), Action("Play Ruthless", accept, "y")]
        self.app.open(Dialog(self.app, "VERSION 2 IS READY", text, answers, OFFER_TOP, lit=None))

    def _ask_to_abandon(self, start: Callable[[], None]) -> None:
        stage = self.table.stage
        view = stage.position.public
        text = (
            f"{prompts.period_name(view.period)}: {prompts.score(view, stage.names)}. "
            "If you abandon it for the game that you asked for, nothing of it is recorded."
        )
        answers = [Action("Go on with it", do_nothing, "escape"), Action("Abandon it", start, "y")]
        self.app.open(Dialog(self.app, "A game is still in play", text, answers))

    def _end_practice(self, game: Game, moves: int, retry: Game) -> None:
        text = "This time it ended {}-{}. The game itself ended {}-{}, and that stands."
        answers = [
            Action("Try again", partial(self.practise, game, moves)),
            Action("Back to the review", self.app.back, "escape"),
        ]
        question = text.format(*retry.score, *game.score)
        self.app.open(Dialog(self.app, "Practice is over", question, answers))
