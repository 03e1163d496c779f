import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from statistics import mean

import numpy as np
import pytest

import hockey
from hockey import Card
from hockey.engine.rules import PERIODS, RULES
from hockey.engine.sides import Side
from hockey.engine.view import outcome, unseen
from hockey.players.endgame import is_open
from hockey.players.ruthless.net import PLAYER, shipped
from hockey.players.ruthless.policy import evaluations, mix, win_chance
from hockey.resources import asset
from tests.engine.games import random_game, stacked
from tools.train.arena import Arena, by_side
from tools.train.rivals import net_rival

every_rule_set = pytest.mark.parametrize("rules", RULES)
TWO_SEATS = [name for name, rules in RULES.items() if rules.seats == 2]


def views(rules, games=2):
    """Every view to play from, in games of random moves."""
    for deal in range(games):
        game = random_game(rules, deal)
        replay = game.rewound()
        for move in game.moves:
            yield replay.view(replay.turn)
            replay.apply(move)


def with_lead(view, lead, period):
    score = (max(lead, 0), max(-lead, 0))
    return view._replace(period=period, score=score[:: -1 if Side.of(view.seat) else 1])


@every_rule_set
def test_it_can_take_over_anywhere_and_has_a_chance_for_every_rank(rules):
    every = list(views(rules, 1))
    for view, evaluation in zip(every, evaluations(every), strict=True):
        assert {card.rank for card in evaluation.chances} == {card.rank for card in view.legal}
        assert set(evaluation.mix) <= set(view.legal)
        assert sum(evaluation.mix.values()) == pytest.approx(1, abs=1e-4)
        assert all(0 <= chance <= 1 for chance in evaluation.chances.values())
        assert evaluation.mix == pytest.approx(mix(view), abs=1e-5)


@every_rule_set
def test_every_seat_has_a_win_chance_and_it_is_the_result_at_the_end(rules):
    game = random_game(rules, 5)
    early = game.rewound(7)
    for seat in range(game.rules.seats):
        assert 0 < win_chance(early.view(seat)) < 1
        result = 0.5 if game.winner is None else game.winner == Side.of(seat)
        assert win_chance(game.view(seat)) == result


@pytest.mark.parametrize("rules", TWO_SEATS)
def test_it_takes_more_risk_when_behind_late_than_when_ahead(rules):
    """Risk is the variance of the goal difference, against a player who thinks the game level."""

    def risk(lead):
        rng = np.random.default_rng(1)
        play = net_rival(shipped(RULES[rules], PLAYER), rng)

        def believing(lead):
            def choose(now):
                now.tables.period[:], now.tables.lead[:] = PERIODS, lead
                return play(now)

            return choose

        return Arena(RULES[rules], rng, by_side(believing(lead), believing(0))).play(1000).var()

    # Over 1,000 games, the ratio of two equal variances has a standard error of about 0.06.
    assert risk(-1) > 1.2 * risk(1)


@pytest.mark.parametrize("rules", [name for name, rules in RULES.items() if rules.wild])
def test_behind_late_it_stands_a_likelier_shot_to_keep_a_wild_card(rules):
    """Facing the pass, risk is how many unseen cards could score on the card that it plays."""
    facing = [v for v in views(rules, 30) if v.pass_holder == 1 - v.seat and len(v.hand) > 1]
    late = [view for view in facing if 0 < view.stock <= 22]

    def scorers(view, card):
        return 0 if outcome(view, card) else [other.rank for other in unseen(view)].count(card.rank)

    def risk(lead):
        found = evaluations([with_lead(view, lead, 3) for view in late])
        return [
            sum(share * scorers(view, card) for card, share in evaluation.mix.items())
            for view, evaluation in zip(late, found, strict=True)
        ]

    extra = np.subtract(risk(-1), risk(1))
    assert extra.mean() > 3 * extra.std() / len(extra) ** 0.5


@every_rule_set
def test_a_lead_is_worth_more_the_later_it_is(rules):
    sample = [view for view in views(rules) if 0 < len(view.played) < 30][::5]

    def chance(lead, period):
        found = evaluations([with_lead(view, lead, period) for view in sample])
        return mean(evaluation.chances[evaluation.favourite] for evaluation in found)

    lead = 2 if RULES[rules].passes else 8
    assert chance(-lead, 3) < chance(-lead, 1) < chance(0, 1) < chance(lead, 1) < chance(lead, 3)


@every_rule_set
def test_plain_ranks_are_interchangeable(rules):
    names = dict(zip("A56789TQK", "KQT98765A", strict=True))

    def renamed(card):
        return card and Card(names.get(card.rank, card.rank), card.suit)

    for view in list(views(rules, 1))[::9]:
        twin = view._replace(
            **{key: tuple(map(renamed, getattr(view, key))) for key in ("hand", "legal", "played")},
            top=renamed(view.top),
            shown=tuple((seat, renamed(card)) for seat, card in view.shown),
        )
        expected = {renamed(card): share for card, share in mix(view).items()}
        assert mix(twin) == pytest.approx(expected, abs=1e-4)


def test_it_mixes_its_play_and_the_seed_alone_decides_how():
    view = next(v for v in views("amiga") if not is_open(v) and max(mix(v).values()) < 0.6)
    cards = [hockey.player("ruthless", seed).choose(view) for seed in range(200)]
    assert cards[:20] == [hockey.player("ruthless", seed).choose(view) for seed in range(20)]
    shares = {card: Counter(cards)[card] / len(cards) for card in mix(view)}
    assert shares == pytest.approx(mix(view), abs=0.12)


def test_it_defends_with_the_rank_that_the_opponent_declined_to_match():
    """Two 9s and two Kings are unseen, but only a 9 has been left unmatched by the opponent."""
    game = hockey.Game("canadian", dealer=1, packs=[stacked("9 K 5 J 9 7 K 8 6 4")])
    for card in game.pack(1)[:4]:
        game.play(card)
    view = game.view(0)
    assert view.pass_holder == 1
    shares = {card.rank: share for card, share in mix(view).items()}
    assert shares["9"] > 0.9


def test_in_partners_it_avoids_a_rank_that_it_has_been_shown():
    def share(view, card):
        return mix(view)[card]

    before, after = [], []
    for view in views("partners"):
        card = max(mix(view), key=mix(view).get)
        twins = [other for other in unseen(view) if other.rank == card.rank]
        quiet = card.rank not in "23J" and not (view.top and view.top.rank == card.rank)
        if twins and quiet and not view.shown and len(view.legal) > 5:
            before.append(share(view, card))
            after.append(share(view._replace(shown=(((view.seat + 1) % 4, twins[0]),)), card))
    assert mean(after) < mean(before) / 2


def test_threads_get_the_same_answers():
    sample = list(views("amiga", 1))
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(mix, sample)) == list(map(mix, sample))


def test_the_weights_are_small_and_hold_no_pickle():
    files = list(asset("weights").glob("*.npz"))
    assert len(files) == 6
    assert sum(file.stat().st_size for file in files) < 2_000_000
    for file in files:
        with np.load(file, allow_pickle=False) as arrays:
            assert all(np.isfinite(arrays[name]).all() for name in arrays.files)


def test_playing_loads_one_set_of_weights_when_first_needed_and_no_pytorch():
    code = """import hockey, sys
who, game = hockey.player("ruthless"), hockey.Game(deal=1987)
from hockey.players.ruthless.net import shipped
assert shipped.cache_info().currsize == 0
while not game.over: game.play(who.choose(game.view(game.turn)))
assert shipped.cache_info().currsize == 1 and "torch" not in sys.modules"""
    subprocess.run([sys.executable, "-c", code], check=True)
