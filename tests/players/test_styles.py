"""Each habit shows every time, and is the weakness that the scouting report names."""

import pytest

import hockey

STYLISTS = ["purl", "chomp", "quill", "turbo", "gumshoe"]


def ranks_played(name, view):
    return {hockey.player(name, seed).choose(view).rank for seed in range(30)}


@pytest.mark.parametrize("name", STYLISTS)
def test_no_habit_costs_a_goal_that_is_there_to_be_scored(position, name):
    view = position("JH 9H", "JC 9C", pass_holder=0)
    assert ranks_played(name, view) == {"9"}


def test_purl_plays_her_lowest_card_though_a_higher_one_is_dead(position):
    view = position("4H 9H KH", "JC", earlier="KC KD KS", pass_holder=1)
    assert ranks_played("purl", view) == {"4"}


def test_chomp_bites_and_then_tilts(position):
    assert ranks_played("chomp", position("JH 2H 7H 9H", "7C")) == {"7"}
    bitten = position("JH 4H KH", "7C 7H 7D", earlier="KC KD KS", pass_holder=1)
    assert ranks_played("chomp", bitten) == {"4"}


def test_turbo_burns_its_only_wild_card_at_once(position):
    assert ranks_played("turbo", position("JH 4H 7H 9H KH", "7C")) == {"J"}


def test_quill_neither_ends_a_hand_with_a_wild_card_nor_defends_a_fresh_one(position):
    assert ranks_played("quill", position("JH 4H", "7C")) == {"J"}
    fresh = position("JH 4H 9H 9D KH", earlier="KC KD KS 2C", pass_holder=1)
    assert ranks_played("quill", fresh) == {"4"}


def test_gumshoe_leads_from_a_pair_and_trusts_that_it_went_unmatched(position):
    assert ranks_played("gumshoe", position("JH 2H 7H 7D KH", "4C")) == {"7"}
    bluffed = position("JH 7D KH", "7H 2C", earlier="KC KD KS", pass_holder=1)
    assert ranks_played("gumshoe", bluffed) == {"7"}
