"""A game of one period."""

from random import Random

import pytest

from hockey import Game, player
from hockey.engine.boxscore import box_score
from hockey.engine.rules import RULES
from hockey.engine.view import in_full_game
from hockey.match.games import Match, play_game
from hockey.players import PLAYERS
from hockey.players.ruthless.policy import win_chance
from hockey.stats.history import History
from tests.storage.samples import AMIGA, ANN, begin, resume, seated, window


def played(rules, deal, moves=10_000, **options):
    game, random = Game(rules, deal=deal, periods=1, **options), Random(deal)
    while not game.over and len(game.moves) < moves:
        game.play(random.choice(game.view(game.turn).legal))
    return game


@pytest.mark.parametrize("rules", RULES)
def test_it_is_period_one_of_its_deal_and_then_any_overtime(rules):
    overtimes = set()
    for deal in range(30):
        game, full = played(rules, deal), Game(rules, deal=deal)
        for move in game.moves[:52]:
            full.apply(move)
        overtime = full.score[0] == full.score[1] and rules != "partners"
        assert (game.period > 1) == overtime == box_score(game.events, game.periods).overtime
        assert sum(game.score) - sum(full.score) <= overtime
        assert game.winner is not None or rules != "amiga"
        again = Game.from_record(game.record())
        assert (again.view(0), again.over) == (game.view(0), True)
        overtimes.add(overtime)
    assert overtimes == {False, rules != "partners"}


def test_only_a_short_games_record_gives_its_length():
    assert "\nPeriods: 1\n" in played("amiga", 1).record()
    assert "Periods" not in Game(periods=3).record()
    game, doubts = Game.read("Rules: amiga\nPeriods: 2\nDealer: 0\n4 4 9 9")
    assert (game.periods, len(doubts)) == (3, 1)


def test_a_typed_overtime_follows_the_one_period():
    game = next(game for deal in range(30) if (game := played("canadian", deal)).period == 2)
    assert Game.from_record(game.record().replace("Period 2", "Overtime")).moves == game.moves


@pytest.mark.parametrize("periods", [0, 2, 4, "1", True, 1.0])
def test_other_lengths_are_refused(periods):
    with pytest.raises(ValueError, match="1 period or 3"):
        Game(periods=periods)


@pytest.mark.parametrize("name", PLAYERS)
def test_to_a_computer_it_is_a_third_period(name):
    game = play_game(Match((name, name), 1, 5, periods=1), 0)
    for moves in range(0, len(game.moves), 3):
        view = (past := game.rewound(moves)).view(past.turn)
        third = in_full_game(view)
        assert (view.periods, third.periods, third.period - view.period) == (1, 3, 2)
        assert player(name, moves).choose(view) == player(name, moves).choose(third)
        assert win_chance(view) == win_chance(third)


@pytest.mark.parametrize("deal", range(4))
def test_it_survives_scores_in_play_and_finished(tmp_path, deal):
    scores, game = tmp_path / "SCORES", played("amiga", deal, 20, seats=(ANN, AMIGA))
    with window(scores) as table:
        begin(table, seated(table, game))
    with window(scores) as table:
        sitting, again, marks = resume(table)
        assert again.view(0) == game.view(0)
        while not again.over:
            again.play(again.view(again.turn).legal[0])
        sitting.finish(again, marks)
    stored, replayed = History(scores).game()
    assert (replayed.periods, replayed.moves, replayed.over) == (1, again.moves, True)
    assert stored.box.overtime == (again.period > 1)
