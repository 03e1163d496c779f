from itertools import combinations

import pytest

from hockey import Card
from hockey.engine.view import unseen
from hockey.players.counting import declined, holding_odds


def test_the_odds_are_the_share_of_possible_hands_that_hold_the_rank(position):
    view = position("5C 9C KC", earlier="9D 9H 9S KD KH 4D")
    hands = list(combinations(unseen(view), 3))
    for rank, chance in holding_odds(view, 1).items():
        holding = sum(any(card.rank == rank for card in hand) for hand in hands)
        assert chance == pytest.approx(holding / len(hands))


def test_without_counting_only_the_cards_in_sight_matter(position):
    odds = holding_odds(position("5C 9C", "4D", earlier="9D 9H 9S"), 1, counting=False)
    assert odds["9"] == odds["5"] > 0


def test_a_rank_that_was_not_matched_is_ruled_out_until_the_next_hand(position):
    assert holding_odds(position("9C 5C", "9D 4D"), 1)["9"] == 0
    assert holding_odds(position("9C 5C", "", earlier="9D 4D"), 1)["9"] > 0


def test_leaving_a_wild_card_unmatched_says_nothing(position):
    assert declined(position("9C 5C", "JD 4D"), 1) == set()


def test_a_goal_in_partners_leaves_nothing_to_decline(position):
    view = position("9C 5C", "7C 7D 8C 9D", rules="partners")
    assert [declined(view, seat) for seat in range(4)] == [set(), set(), set(), {"8"}]


def test_a_shown_card_is_certain_for_its_holder_and_impossible_for_another(position):
    view = position("9C 9D 9H 5C", "4C", rules="partners", shown=((1, Card.parse("9S")),))
    assert holding_odds(view, 1)["9"] == holding_odds(view, 1, counting=False)["9"] == 1
    assert holding_odds(view, 3)["9"] == 0
