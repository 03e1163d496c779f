from hockey import Card
from hockey.players.rookie import Rookie


def ranks_played(view):
    return [Rookie(seed).choose(view).rank for seed in range(100)]


def test_it_never_misses_a_goal(position):
    assert set(ranks_played(position("JC 9C 5C", "9D", pass_holder=0))) == {"9"}
    assert set(ranks_played(position("JC 9C 5C", "9D", rules="partners"))) == {"9"}


def test_it_takes_most_passes_but_not_all(position):
    assert 60 < ranks_played(position("KC 9C 5C", "9D")).count("9") < 90


def test_it_defends_with_a_wild_card(position):
    assert set(ranks_played(position("JC 9C 5C", "4D", pass_holder=1))) == {"J"}


def test_it_remembers_nothing(position):
    counted = position("KC 9C 5C", "4D", earlier="9D 9H 9S", pass_holder=1)
    assert ranks_played(counted) == ranks_played(position("KC 9C 5C", "4D", pass_holder=1))


def test_it_does_not_play_into_a_card_that_it_has_seen(position):
    view = position("7C 9C", "4C", rules="partners", shown=((1, Card.parse("9S")),))
    assert set(ranks_played(view)) == {"7"}


def test_it_checks_now_and_then_and_only_when_it_may(position):
    rookie, view = Rookie(1), position("7C 9C", "4C", rules="partners")
    assert 5 < sum(rookie.checks(view) for _ in range(100)) < 30
    assert not any(rookie.checks(view._replace(can_check=False)) for _ in range(100))
