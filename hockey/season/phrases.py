"""The paper's report of a game. Each sentence says only what its facts hold, and suits "You"."""

from collections.abc import Sequence
from typing import TypeVar

from hockey.engine.cards import Card, rank_name
from hockey.engine.goals import Goal
from hockey.engine.rules import period_name
from hockey.season.results import YOU
from hockey.season.season import Season
from hockey.season.setup import SEASON_RULES
from hockey.season.standings import Parting, TieBreak, signed
from hockey.season.story import Shape, form, story_of

T = TypeVar("T")

LEADS = {
    Shape.DEFAULT: ("{winner} won by default.", "{winner} won, by staying to the end."),
    Shape.TIE: (
        "{winner} and {loser} ran out of cards at {score}.",
        "Not even overtime could part {winner} and {loser}: {score}.",
    ),
    Shape.COMEBACK: (
        "{deficit} down, {winner} got up and beat {loser} {score}.",
        "{loser} led by {deficit}, and {winner} still won {score}.",
        "{loser} mislaid a {deficit}-goal lead, and lost {score} to {winner}.",
    ),
    Shape.OVERTIME: (
        "{winner} kept {loser} up late, and won {score}.",
        "Three periods were too few. {winner} beat {loser} {score}.",
        "{winner} beat {loser} {score}, long after the last bus.",
    ),
    Shape.SHUTOUT: (
        "{winner} won {score}. {loser} also attended.",
        "{winner} shut {loser} out, {score}.",
        "{loser} left the net as good as new. {winner} won {score}.",
    ),
    Shape.ROUT: (
        "{winner} resurfaced the ice with {loser}, {score}.",
        "{winner} beat {loser} {score}. It is not a misprint.",
        "Children were led out as {winner} beat {loser} {score}.",
    ),
    Shape.FROM_BEHIND: (
        "{winner} came from a goal down to beat {loser} {score}.",
        "{loser} led, and liked it, but {winner} won {score}.",
        "{winner} lent {loser} the lead, and then won {score}.",
    ),
    Shape.NARROW: (
        "{winner} edged {loser} {score}, and never trailed.",
        "{winner} beat {loser} {score}, with no goals to spare.",
        "One pixel lay between them: {winner} beat {loser} {score}.",
    ),
    Shape.NEVER_BEHIND: (
        "{winner} never trailed, and beat {loser} {score}.",
        "{loser} never led, and lost {score} to {winner}.",
        "{winner} beat {loser} {score}, with room to spare.",
    ),
}
WINNERS = (
    "The winning goal was {card} on {card}, in {period}.",
    "{a_card} in {period} proved to be the winner.",
    "The {card} that won it, in {period}, is to be framed.",
)
STOLEN_WINNERS = (
    "A steal with {steal} set up the winner, in {period}.",
    "The winner, in {period}, came off a {pass_word} stolen with {steal}.",
    "A steal in {period} led to the winner. Police want {steal}.",
)
LAST_CARD_WINNERS = (
    "The winner was the very last card of {period}.",
    "{a_card} won it, as the horn ended {period}.",
)
TURNS = (
    "It turned on a steal with {steal}, in {period}.",
    "A steal in {period}, with {steal}, began the fightback.",
)
# By whether the run is one of wins.
RUNS = {
    True: (
        "That is {games} wins in a row.",
        "That makes {games} straight, on no batteries.",
        "The winning run is {games}, and unexplained.",
        "{games} wins running. Printers are talking.",
    ),
    False: (
        "That is {games} losses in a row.",
        "{games} straight losses. Is it plugged in?",
        "The losing run is {games}, and consistent.",
        "{games} losses running. Flowers have come.",
    ),
}
RUNS_ENDED = {True: "So ends a run of {games} wins.", False: "So ends a run of {games} losses."}
TIE_BREAKS = {
    Parting.WINS: "More wins put {above} above {below}, {ours} to {theirs}.",
    Parting.MARGIN: "Goal difference puts {above} above {below}, {ours} to {theirs}.",
    Parting.GOALS: "Goals scored put {above} above {below}, {ours} to {theirs}.",
    Parting.NOTHING: "Nothing parts {above} and {below}, so the underdog goes first.",
}
TIE_BREAK_NOTES = {
    Parting.WINS: "Tie-break: more wins",
    Parting.MARGIN: "Tie-break: goal difference",
    Parting.GOALS: "Tie-break: goals scored",
    Parting.NOTHING: "All square: underdog first",
}


def game_report(season: Season) -> str:
    """Of the last game: how it went, and the goal that settled it or turned it."""
    game, story = season.games[-1], story_of(season.games[-1])
    winner, loser = game.teams if game.winner in (YOU, None) else reversed(game.teams)
    turn = season.number + len(season.games)
    lead = in_turn(LEADS[story.shape], turn).format(
        winner=season.name(winner),
        loser=season.name(loser),
        score="{}-{}".format(*game.goals_of(winner)),
        deficit=story.deficit,
    )
    if not (goal := story.turn or story.winning_goal):
        return lead
    ways = TURNS if story.turn else _ways_to_win(goal)
    # A step of its own, so that a lead is not always followed by the same sentence.
    sentence = in_turn(ways, season.number * 2 + len(season.games)).format(
        card=rank_name(goal.card.rank),
        a_card=_a(goal.card).replace("a", "A", 1),
        steal=goal.steal and _a(goal.steal),
        period=period_name(goal.period).lower(),
        pass_word=SEASON_RULES[season.setup.rules].pass_word,
    )
    return f"{lead} {sentence}"


def run_of_form(season: Season) -> str:
    """Nothing, unless a run has just grown or ended."""
    if run := form(season.games):
        return in_turn(RUNS[run.won], run.games + 1).format(games=run.games)
    ended = form(season.games[:-1])
    return RUNS_ENDED[ended.won].format(games=ended.games) if ended else ""


def tie_break(season: Season, tie: TieBreak) -> str:
    above, below = season.name(tie.above), season.name(tie.below)
    ours, theirs = map(signed if tie.parting is Parting.MARGIN else str, tie.figures)
    words = TIE_BREAKS[tie.parting]
    return words.format(above=above, below=below, ours=ours, theirs=theirs)


def in_turn(lines: Sequence[T], turn: int) -> T:
    return lines[turn % len(lines)]


def _ways_to_win(goal: Goal) -> Sequence[str]:
    if not goal.cards_left:
        return LAST_CARD_WINNERS
    return STOLEN_WINNERS if goal.steal else WINNERS


def _a(card: Card) -> str:
    return f"{'an' if card.rank in 'A8' else 'a'} {rank_name(card.rank)}"
