"""A plain game, from the table that it starts at to the final screen and the game after."""

from collections.abc import Callable
from functools import partial

from hockey.engine.rules import period_name
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.names import has_han, spelt
from hockey.stats.wording import pair_text
from hockey.ui.app import App
from hockey.ui.core.scene import Action, do_nothing
from hockey.ui.dialog import Dialog
from hockey.ui.navigator import Place
from hockey.ui.screens.final import Fact, Final, record_fact
from hockey.ui.screens.forfeit import cost_of_abandoning, unless_at_stake
from hockey.ui.session.lineup import Lineup, Wishes
from hockey.ui.session.live_game import LiveGame
from hockey.ui.table import prompts
from hockey.ui.table.mode import Mode
from hockey.ui.table.names import record_title
from hockey.ui.table.scene import Table

# Version 2 is offered to a person who has won more than half of so many games against the Amiga.
OFFER_AFTER, HUMANE, RUTHLESS = 10, "amiga", "ruthless"


def begin(app: App, wishes: Wishes) -> None:
    """Goes on with a saved game, unless the command line asks for another."""
    live = app.session.resume(anyones=not wishes.name)
    start_wished = partial(start, app, app.session.household.lineup, wishes.deal)
    if live and wishes.met_by(live.lineup):
        app.nav.go(Place.TABLE)
    elif live and live.event:
        app.nav.go(Place.TABLE)
        start_wished()
    elif live and app.session.under_way:
        app.nav.begin(table := usual_table(app))
        _ask_to_abandon(app, table, start_wished)
    else:
        start_wished()


def start(app: App, lineup: Lineup, deal: int | None = None, rematch: bool = False) -> None:
    """A plain game in play is abandoned."""

    def sit_down() -> None:
        app.nav.begin(_table(app, app.session.start(lineup, deal), rematch=rematch))

    unless_at_stake(app, sit_down)


def usual_table(app: App) -> Table:
    """With the game in play, or else a new one of the kind last chosen."""
    live = app.session.resume() or app.session.start(app.session.household.lineup)
    if live.marks.chosen_deal and not live.previous:
        # It may be the second of a pair, begun in another window. The answer is the game's.
        app.jobs.start(
            partial(_last_recorded, app), partial(setattr, live, "previous"), lambda _: None
        )
    return _table(app, live)


def _table(app: App, live: LiveGame, same_deal: bool = False, rematch: bool = False) -> Table:
    app.audio.hush()
    table = _event_table(app, live) or _plain_table(app, live, same_deal, rematch)
    if live.events:
        table.stage.note("Your game goes on where it stopped.")
    _ask_for_spelling(app, live, table)
    return table


def _ask_for_spelling(app: App, live: LiveGame, table: Table) -> None:
    """Of one person. An answer sets the table afresh, and so the next is asked."""
    seat = next((n for n in live.people if has_han(spelt(live.seats[n].name))), None)

    if seat is None:
        return
    from hockey.ui.screens.spelling import Spelling  # Few tables have need of it.

    page = Spelling(app, live.seats[seat].name, seat if live.people.keys() - {seat} else None)
    table.jobs.start(lambda: page, app.nav.open)  # It is answered once the table is on top.


def _event_table(app: App, live: LiveGame) -> Table | None:
    if not live.event:
        return None
    # A plain game has no need of these.
    from hockey.ui.screens.challenges.table import challenge_table
    from hockey.ui.screens.season.event_table import event_table

    return challenge_table(app, live) or event_table(app, live)


def _plain_table(app: App, live: LiveGame, same_deal: bool, rematch: bool) -> Table:
    greeting = app.session.rivalry(live.game, same_deal)
    mode = Mode(
        _title(app, live),
        lambda: _finish(app, table, live),
        greeting=greeting,
        cut_by_hand=not rematch,
    )
    table: Table = Table(app, live, mode)
    return table


def _last_recorded(app: App) -> Game:
    return app.session.history().game()[1]


def _other_seat(app: App, game: Game) -> None:
    """The same deal with the dealer moved on, which gives each side the other's cards."""
    dealer = (game.first_dealer + 1) % game.rules.seats
    app.nav.begin(_table(app, app.session.start(Lineup.of(game), game.deal, dealer), True))


def _finish(app: App, table: Table, live: LiveGame) -> None:
    game, lineup, go, names = live.game, live.lineup, app.nav.go, table.stage.names
    facts, again = [record_fact(app, lineup.seats, game.periods, names)], []
    if total := live.score_from_both_seats:
        facts.append(Fact("Goals, from both seats", pair_text(total)))
        goals = ", ".join(f"{names.side(side, 12)} {total[side]}" for side in Side)
        footnote = f"Deal {game.deal}, both games: {goals}."
    else:
        again = [Action("Other seat", partial(_other_seat, app, game), "o")]
        footnote = f"Deal {game.deal}. Suspicious? Play it again from the other seat."
    actions = [
        Action("Rematch", partial(start, app, lineup, rematch=True), "enter"),
        Action("Review", partial(go, Place.REVIEW), "r"),
        *again,
        Action("STATS", partial(go, Place.STATS), "s"),
        Action("New game", partial(go, Place.NEW_GAME), "n"),
    ]
    app.nav.begin(Final(app, table, _title(app, live), facts, footnote, actions))
    if lineup.people:
        app.session.review_later()
    if lineup.opponent == HUMANE and not app.settings.ruthless_offered:
        _offer_ruthless(app, lineup)


def _title(app: App, live: LiveGame) -> str:
    return record_title(app, live.seats, periods=live.game.periods)


def _offer_ruthless(app: App, lineup: Lineup) -> None:
    record = app.session.autosave.results.between(lineup.seats).versus
    if record.games < OFFER_AFTER or 2 * record.wins <= record.games:
        return

    def accept() -> None:
        app.session.household.hand_over(app.session.person, RUTHLESS)
        start(app, lineup.against(RUTHLESS))

    app.remember(ruthless_offered=True)
    text = (
        f"You have won {record.wins} of {record.games} games against the Amiga. As promised "
        "in 1987, the humane routines can now come out. Ruthless is always under New game."
    )
    answers = [Action("Not yet", do_nothing, "escape"), Action("Play Ruthless", accept, "y")]
    app.nav.open(Dialog(app, "VERSION 2 IS READY", text, answers, down=1, lit=None))


def _ask_to_abandon(app: App, table: Table, then: Callable[[], None]) -> None:
    view = table.stage.position.view
    text = (
        f"{period_name(view.period, view.periods)}: {prompts.score(view, table.stage.names)}. "
        f"You can abandon it for the game that you asked for. {cost_of_abandoning(app)}"
    )
    answers = [Action("Go on with it", do_nothing, "escape"), Action("Abandon it", then, "y")]
    app.nav.open(Dialog(app, "A game is still in play", text, answers))
