"""A plain game, from the table that it starts at to the final screen and the game after."""

from collections.abc import Callable
from functools import partial

from hockey.engine.rules import period_name
from hockey.game import Game
from hockey.stats.wording import streak_text, tally_text
from hockey.storage import Marks
from hockey.ui.app import App
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Dialog
from hockey.ui.navigator import Place
from hockey.ui.screens.final import Fact, Final
from hockey.ui.session.lineup import Lineup, Wishes, under_way
from hockey.ui.session.live_game import LiveGame
from hockey.ui.table import prompts
from hockey.ui.table.mode import Mode
from hockey.ui.table.scene import Table

# Version 2 is offered to a person who has won more than half of so many games against the Amiga.
OFFER_AFTER, HUMANE, RUTHLESS = 10, "amiga", "ruthless"
# Below the result of the game.
OFFER_TOP = 126


def begin(app: App, wishes: Wishes) -> None:
    """Goes on with a saved game, unless the command line asks for another."""
    saved = app.session.autosave.resume()
    start_wished = partial(start, app, Lineup.chosen(app.settings), wishes.deal)
    if saved and wishes.met_by(Lineup.of(saved.game)):
        resume(app, saved.game, saved.marks)
    elif saved and under_way(saved.game):
        _ask_to_abandon(app, resume(app, saved.game, saved.marks), start_wished)
    else:
        start_wished()


def start(app: App, lineup: Lineup, deal: int | None = None, dealer: int | None = None) -> None:
    """Any game in play is abandoned. With no `dealer`, there is a cut."""
    app.nav.begin(_table(app, app.session.start(lineup, deal, dealer), dealer is not None))


def resume(app: App, game: Game, marks: Marks) -> Table:
    app.nav.begin(table := _table(app, app.session.take_up(game, marks)))
    return table


def usual_table(app: App) -> Table:
    """With the game in play, or else a new one of the kind last chosen."""
    live = app.session.live
    if live is None or live.game.over:
        live = app.session.start(Lineup.chosen(app.settings))
    return _table(app, live)


def _table(app: App, live: LiveGame, same_deal: bool = False) -> Table:
    app.audio.hush()
    greeting = app.session.rivalry(live.game, same_deal)
    mode = Mode(_title(app, live.lineup), lambda: _finish(app, table, live), greeting=greeting)
    table: Table = Table(app, live, mode)
    if live.events:
        table.stage.note("Your game goes on where it stopped.")
    return table


def _title(app: App, lineup: Lineup) -> str:
    tally = app.session.autosave.running_score(lineup.seats).overall
    return f"All time: You {tally.wins:,}  Amiga {tally.losses:,}"


def _finish(app: App, table: Table, live: LiveGame) -> None:
    game, lineup, go = live.game, live.lineup, app.nav.go
    # The same deal with the dealer moved on gives each side the other's cards.
    next_dealer = (game.first_dealer + 1) % game.rules.seats
    actions = [
        Action("Rematch", partial(start, app, lineup), "enter"),
        Action("Review", partial(go, Place.REVIEW), "r"),
        Action("Other seat", partial(start, app, lineup, game.deal, next_dealer), "o"),
        Action("STATS", partial(go, Place.STATS), "s"),
        Action("New game", partial(go, Place.NEW_GAME), "n"),
        Action("Quit", partial(go, Place.QUIT), "q"),
    ]
    footnote = f"Deal {game.deal}. Suspicious? Play it again from the other seat."
    app.nav.begin(Final(app, table, _title(app, lineup), _facts(app, lineup), footnote, actions))
    if lineup.people:
        app.session.review_later()
    if lineup.opponent == HUMANE and not app.settings.ruthless_offered:
        _offer_ruthless(app, lineup)


def _facts(app: App, lineup: Lineup) -> list[Fact]:
    facts = [Fact("Tonight", tally_text(app.session.tonight(lineup)))]
    if lineup.opponent:
        score = app.session.autosave.running_score(lineup.seats)
        facts.append(Fact("Your streak", streak_text(score.streak)))
        facts.append(Fact(f"Ever, v {lineup.opponent.capitalize()}", tally_text(score.versus)))
    return facts


def _offer_ruthless(app: App, lineup: Lineup) -> None:
    record = app.session.autosave.running_score(lineup.seats).versus
    if record.games < OFFER_AFTER or 2 * record.wins <= record.games:
        return

    def accept() -> None:
        wanted = Wishes(opponent=RUTHLESS).applied_to(app.settings)
        app.remember(seats=wanted.seats, names=wanted.names)
        start(app, lineup.against(RUTHLESS))

    app.remember(ruthless_offered=True)
    text = (
        f"You have won {record.wins} of {record.games} games against the Amiga. As promised "
        "in 1987, the humane routines can now come out. Ruthless is always under New game."
    )
    answers = [Action("Not yet", do_nothing, "escape"), Action("Play Ruthless", accept, "y")]
    app.nav.open(Dialog(app, "VERSION 2 IS READY", text, answers, OFFER_TOP, lit=None))


def _ask_to_abandon(app: App, table: Table, then: Callable[[], None]) -> None:
    view = table.stage.position.view
    text = (
        f"{period_name(view.period)}: {prompts.score(view, table.stage.names)}. "
        "If you abandon it for the game that you asked for, nothing of it is recorded."
    )
    answers = [Action("Go on with it", do_nothing, "escape"), Action("Abandon it", then, "y")]
    app.nav.open(Dialog(app, "A game is still in play", text, answers))
