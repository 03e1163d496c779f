"""One position has one verdict, and it holds of the opponent who was there."""

import json
from functools import cache

import pytest

from hockey import Card, Game, coach
from hockey.cli import main
from hockey.coach.analysis import Reviewer
from hockey.coach.habits import performance_of
from hockey.coach.judge_card import appraisals
from hockey.coach.reading import TELLS, Clue, clues, risks
from hockey.coach.rules_of_thumb import TAUGHT, TIPS
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat, SeatKind
from hockey.engine.view import outcome
from hockey.match.games import Match, play_game
from hockey.players import PLAYERS, endgame
from hockey.practice.mistakes import mistakes_in
from tests.engine.games import random_game, stacked
from tools.bench.verdicts import choices_in, played_on, trials
from tools.yardsticks import Attentive

ANN, BOB = Seat(SeatKind.PERSON, "Ann"), Seat(SeatKind.PERSON, "Bob")
GUMSHOE = Seat(SeatKind.COMPUTER, "gumshoe")


def after(pack, moves):
    game = Game("amiga", dealer=1, packs=[stacked(pack)])
    for card in game.pack(1)[:moves]:
        game.play(card)
    return game.view(game.turn)


@cache
def positions(opponent, rules="amiga"):
    match = Match(("rookie", opponent), 20, 5, rules)
    games = (play_game(match, 2 * number) for number in range(6))
    return [start.view(0) for game in games for start, _ in choices_in(game)]


def appraised(views, opponent):
    assert views
    return zip(views, appraisals([(view, opponent) for view in views]), strict=True)


def test_only_a_built_in_computer_is_a_known_opponent():
    namesake, outsider = Seat(SeatKind.PERSON, "gumshoe"), Seat(SeatKind.COMPUTER, "mine:Bot")
    tables = [(ANN, GUMSHOE), (GUMSHOE, ANN), (ANN, namesake), (ANN, outsider), ()]
    assert [coach.opponent_of(seats, 0) for seats in tables] == ["gumshoe", None, None, None, None]
    assert set(TELLS) <= set(PLAYERS) >= set(TIPS)


def test_the_clues_are_those_of_this_hand():
    found = clues(after("3 J 9 4 5 6 7 8 K Q", 6))
    assert [found[rank] for rank in "953JAK"] == [*Clue]
    assert set(clues(after("3 J 9 4 5 6 7 8 K Q", 10)).values()) == {Clue.NONE}


@pytest.mark.parametrize("opponent", ["rookie", "amiga", "gumshoe"])
@pytest.mark.parametrize("period", [1, 4])
def test_in_defence_the_coach_never_prefers_the_likelier_match(opponent, period):
    attacked = [view for view in positions(opponent) if view.stock and view.pass_holder == 1]
    views = [view._replace(period=period, score=(0, 0)) for view in attacked]
    for view, found in appraised(views, opponent):
        if outcome(view, found.best) is None:
            risk = risks(view, opponent)
            best = risk[found.best.rank]
            for card in view.legal:
                other = (0, 0) if outcome(view, card) else risk[card.rank]
                safer = [mine < bests for mine, bests in zip(other, best, strict=True)]
                assert not (any(safer) and found.loss(card))
                assert outcome(view, card) or not all(safer)


@pytest.mark.parametrize("opponent", TIPS)
def test_a_card_that_follows_a_tip_or_a_lesson_is_no_error(opponent):
    let_off = 0
    for view, found in appraised([view for view in positions(opponent) if view.stock], opponent):
        advised = {rank for rule in (*TAUGHT, TIPS[opponent]) for rank in rule(view)}
        assert not any(found.losses[rank] for rank in advised)
        let_off += len(found.advised)
    assert let_off


@pytest.mark.parametrize(("follower", "opponent"), [("Closing", "quill"), ("Bluffing", "gumshoe")])
def test_what_a_tip_changes_in_a_players_game_is_no_error(follower, opponent):
    match, changed = Match((f"tools.followers:{follower}", opponent), 20, 5), []
    for number in range(5):
        for start, card in choices_in(play_game(match, 2 * number)):
            view = start.view(0)
            if (card.rank in "J2") != (Attentive(0).choose(view).rank in "J2"):
                changed.append(coach.judge(view, card, opponent).loss)
    assert changed and not any(changed)


@pytest.mark.parametrize("rules", RULES)
@pytest.mark.parametrize("score", [(0, 0), (3, 0), (0, 3), (30, 0), (0, 30)])
def test_a_refused_open_goal_is_an_error_at_any_score(rules, score):
    views = [
        view._replace(score=score, period=3)
        for view in positions("amiga", rules)
        if view.top
        and not endgame.is_open(view)
        and any(c.rank == view.top.rank and outcome(view, c) == "goal" for c in view.legal)
    ]
    for view, found in appraised(views, "amiga"):
        assert outcome(view, found.best) == "goal"
        assert all(found.loss(card) >= 1.5 for card in view.legal if outcome(view, card) != "goal")
    assert "score" in coach.hint(views[0]).reason or len({c.rank for c in views[0].legal}) == 1


def test_a_goal_thrown_away_in_the_last_hand_of_a_won_game_is_an_error():
    last = [view._replace(score=(9, 0), period=3) for view in positions("amiga") if not view.stock]
    for view, found in appraised(last, None):
        margins = endgame.margins(view)
        assert found.losses == {r: 6 * (max(margins.values()) - margins[r]) for r in margins}


def test_a_decided_game_still_has_something_at_stake():
    view = after("J 9 5 4 9 6 7 8 K Q", 2)._replace(score=(5, 0), period=3)
    found = coach.judge(view, next(card for card in view.legal if card.rank == "5"))
    assert found.grade and found.reason == "The 9 would score at once."
    assert found.appraisal.in_goals(found.card) and found.appraisal.stake


@pytest.mark.parametrize("rules", RULES)
def test_a_game_fed_as_it_comes_gets_the_same_review(rules):
    game = random_game(rules, 2, 70)
    reviewer, whole = Reviewer(game), coach.review(game)
    plays = [play for move in game.moves for play in reviewer.feed([move])]
    assert (plays, reviewer.moves_fed) == ([*whole.plays], 70)
    assert reviewer.review() == whole


def test_the_review_the_hint_a_retry_habits_and_mistakes_agree():
    game = random_game("amiga", 3, seats=(ANN, GUMSHOE))
    plays = {play.index: play for play in coach.review(game).plays if play.seat == 0}
    for index, play in plays.items():
        assert coach.hint(game.rewound(index).view(0), "gumshoe").appraisal == play.appraisal
        assert coach.judge_at(game, index, play.card).loss == play.loss
    performance = performance_of("", game, 0)
    assert all(slip.loss == plays[slip.move].loss for slip in performance.slips)
    for mistake in (mistakes := [*mistakes_in([performance])]):
        then, card = mistake.position()
        assert coach.judge_at(then, len(then.moves), card).loss == plays[len(then.moves)].loss
    assert mistakes


def test_deep_changes_nothing(tmp_path, capsys):
    (file := tmp_path / "game.txt").write_text(random_game("amiga", 1).record(), "utf-8")
    printed = []
    for options in ([], ["--deep"]):
        assert main(["review", str(file), "--json", *options]) == 0
        printed.append(json.loads(capsys.readouterr().out))
    assert printed[0] == printed[1]


def test_a_review_is_told_for_the_seat_that_asks():
    game = random_game("amiga", 1, seats=(ANN, BOB))
    ann, bob = (coach.review(game, seat) for seat in (0, 1))
    assert (ann.pupils, bob.pupils, ann.plays) == ((0,), (1,), bob.plays)
    assert (bob.own_curve[-1], ann.own_curve[-1]) == (game.winner, 1 - game.winner)
    assert [" won " in each.verdict for each in (ann, bob)] == [game.winner == 0, game.winner == 1]
    assert all(each.verdict.startswith("You ") for each in (ann, bob))


def test_with_the_real_hands_the_coachs_defence_lets_in_fewer_goals():
    found = [trial for trial in trials("amiga", 15, seed=1) if trial.defending]
    coachs, pupils = (sum(trial.let_in[which] for trial in found) for which in (0, 1))
    assert coachs < pupils


def test_the_benchmark_leaves_its_position_alone():
    start, card = next(choices_in(play_game(Match(("rookie", "amiga"), 2, 1), 0)))
    before = start.record(), start.view(0), start.view(1)
    assert isinstance(card, Card) and played_on(start, card, 1) == played_on(start, card, 1)
    assert (start.record(), start.view(0), start.view(1)) == before
