from random import Random

import pytest

from hockey import Card, Game
from hockey.engine.rules import RULES
from hockey.engine.view import outcome
from hockey.players.amiga import LAPSES, Amiga, Lapse

BEHIND = {"period": 3, "score": (0, 1)}
AHEAD = {"period": 3, "score": (1, 0)}


def ranks_played(view, lapse=None):
    return {Amiga(seed).choose_with(view, lapse).rank for seed in range(20)}


def views(rules, deals):
    random = Random(0)
    for deal in range(deals):
        game = Game(rules, deal=deal)
        while not game.over:
            view = game.view(game.turn)
            yield view
            game.play(random.choice(view.legal))


def test_it_scores_before_anything_else(position):
    assert ranks_played(position("JC 2C 9C 5C 5D", "9D", pass_holder=0)) == {"9"}


def test_it_counts_the_cards_of_earlier_hands(position):
    for gone in "59K":
        view = position("5C 9C KC", "4D", earlier=f"{gone}D {gone}H {gone}S", pass_holder=1)
        assert ranks_played(view) == {gone}


def test_it_takes_the_best_odds_when_no_card_is_safe(position):
    assert ranks_played(position("5C 9C KC", "4D", earlier="9D KD KH", pass_holder=1)) == {"K"}


def test_it_spends_its_wild_card_only_on_real_danger(position):
    assert ranks_played(position("JC 5C 9C", "4D", pass_holder=1)) == {"J"}
    assert ranks_played(position("JC 5C 9C", "4D", earlier="9D 9H 9S", pass_holder=1)) == {"9"}
    assert "J" not in ranks_played(position("JC 5C 9C", "4D"))


def test_it_lures_with_a_pair_and_steals_with_the_other_card(position):
    assert ranks_played(position("7C 7D 9C KC", "4D", earlier="9D 9H 9S")) == {"7"}
    assert ranks_played(position("7D 9C KC", "4D 7C 7H", pass_holder=1)) == {"7"}


def test_it_never_lures_against_a_pass(position):
    assert ranks_played(position("7C 7D 9C", "4D", earlier="9D 9H 9S", pass_holder=1)) == {"9"}


def test_it_lures_when_behind_and_plays_the_dead_card_when_ahead(position):
    view = position("7C 7D 9C KC", "4D", earlier="9D 9H 9S")
    assert ranks_played(view._replace(**BEHIND)) == {"7"}
    assert ranks_played(view._replace(**AHEAD)) == {"9"}


def test_it_attacks_with_a_spare_wild_card_when_behind_and_keeps_it_when_ahead(position):
    view = position("JC JD 9C KC", "4D", earlier="9D")
    assert ranks_played(view._replace(**BEHIND)) == {"J"}
    assert ranks_played(view._replace(**AHEAD)) == {"9"}


def test_only_when_behind_does_it_risk_a_goal_to_keep_its_wild_card(position):
    view = position("JC 9C KC 5C", "4D", earlier="9D 9H", pass_holder=1)
    assert ranks_played(view._replace(**BEHIND)) == {"9"}
    assert ranks_played(view._replace(period=3)) == {"J"}
    assert ranks_played(view._replace(**AHEAD)) == {"J"}


def test_one_goal_in_the_first_period_is_no_reason_to_sit_back(position):
    assert ranks_played(position("7C 7D 9C", "4D", earlier="9D 9H 9S", score=(1, 0))) == {"7"}


def test_it_asks_the_rules_which_cards_are_wild(position):
    def defence(rules):
        return ranks_played(position("2C 9C KC", "4D", earlier="9D", rules=rules, pass_holder=1))

    assert (defence("amiga"), defence("canadian")) == ({"2"}, {"9"})


def test_losing_count_forgets_earlier_cards_but_not_those_in_its_hand(position):
    view = position("5C 5D 9C KC", "4D", earlier="9D 9H 9S", pass_holder=1)
    assert ranks_played(view) == {"9"}
    assert ranks_played(view, Lapse.LOSES_COUNT) == {"5"}


def test_overlooking_a_match_plays_the_best_of_the_other_cards(position):
    view = position("4C 9C KC", "4D", earlier="9D 9H 9S", pass_holder=1)
    assert ranks_played(view) == {"4"}
    assert ranks_played(view, Lapse.OVERLOOKS_MATCH) == {"9"}


def test_a_wild_card_is_wasted_only_on_a_loose_pass_that_no_match_would_win(position):
    assert ranks_played(position("JC 5C 9C", "4D"), Lapse.WASTES_WILD) == {"J"}
    assert ranks_played(position("JC 4C 9C", "4D"), Lapse.WASTES_WILD) == {"4"}


@pytest.mark.parametrize("rules", RULES)
def test_no_lapse_costs_it_a_goal_that_is_there_for_the_taking(rules):
    amiga, chances = Amiga(1), 0
    for view in views(rules, 12):
        matches = [card for card in view.legal if view.top and card.rank == view.top.rank]
        if matches and outcome(view, matches[0]) == "goal" and (view.stock or rules == "partners"):
            chances += 1
            for lapse in Lapse:
                assert outcome(view, amiga.choose_with(view, lapse)) == "goal"
    assert chances


@pytest.mark.parametrize(("rules", "share"), [("amiga", 1), ("canadian", 0.5), ("partners", 0.5)])
def test_lapses_come_as_often_as_documented(position, rules, share):
    amiga, view = Amiga(1), position("5C 9C", rules=rules)
    drawn = [amiga.lapse(view) for _ in range(5000)]
    for lapse, chance in LAPSES.items():
        assert drawn.count(lapse) / len(drawn) == pytest.approx(chance * share, abs=0.02)


@pytest.mark.parametrize("rules", RULES)
def test_no_lapse_falls_in_a_hand_that_may_end_the_game(rules):
    late, early = [], []
    for seed, view in enumerate(views(rules, 15)):
        as_meant = Amiga(seed).choose(view) == Amiga(seed).choose_with(view, None)
        if view.period > 3 or (view.period == 3 and not view.stock):
            late.append(as_meant and Amiga(seed).lapse(view) is None)
        else:
            early.append(as_meant)
    assert late
    assert all(late)
    assert not all(early)


def test_in_partners_it_scores_a_match_and_keeps_its_2(position):
    assert ranks_played(position("2C 9C KC", "9D", rules="partners")) == {"9"}


def test_in_partners_it_leads_from_a_pair_and_keeps_a_single_to_score_with(position):
    assert ranks_played(position("7C 7D 9C", "9D 2C 4C", rules="partners")) == {"7"}


@pytest.mark.parametrize("lapse", [None, *Lapse])
def test_in_partners_it_does_not_play_into_a_card_that_it_has_seen(position, lapse):
    view = position("7C 9C", "4C", rules="partners")
    for seen, other in ("79", "97"):
        assert ranks_played(view._replace(shown=((1, Card(seen, "S")),)), lapse) == {other}


def test_it_checks_only_when_it_has_something_to_learn_and_no_lead_to_guard(position):
    doubtful = position("7C 9C", "4C", rules="partners")
    assert Amiga(1).checks(doubtful)
    assert not Amiga(1).checks(doubtful._replace(can_check=False))
    assert not Amiga(1).checks(doubtful._replace(period=3, score=(20, 15)))
    assert not Amiga(1).checks(position("7C 9C", "7D", rules="partners"))
    assert not Amiga(1).checks(position("3C JC 2C", "4C", rules="partners"))
