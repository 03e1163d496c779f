from random import Random

import pytest

from hockey import Game
from hockey.engine.cards import PACK
from hockey.engine.rules import PERIODS
from hockey.players import endgame


def after(rules, hands, rank, top, seat, holder, sudden_death):
    """The goal difference for `seat` after it plays `rank`, by plain minimax on the rules."""
    kind, holder = rules.outcome(rank, top, seat, holder)
    if kind == "goal" and sudden_death:
        return 1
    hands = {seat: hands[seat].replace(rank, "", 1), 1 - seat: hands[1 - seat]}
    answers = (
        after(rules, hands, answer, rank, 1 - seat, holder, sudden_death)
        for answer in set(hands[1 - seat])
    )
    return (kind == "goal") - max(answers, default=0)


@pytest.mark.parametrize("sudden_death", [False, True])
@pytest.mark.parametrize("rules", ["amiga", "canadian", "1961"])
def test_it_agrees_with_plain_minimax(position, rules, sudden_death):
    random, mattered = Random(1), 0
    # Few ranks make for many matches.
    crowded = [card for card in PACK if card.rank in "2J567"]
    for _ in range(100):
        size = random.choice([2, 3, 4, 4, 5])
        top, *dealt = random.sample(crowded, 1 + 2 * size - random.randrange(2))
        mine, theirs = dealt[:size], dealt[size:]
        gone = [*(card for card in PACK if card not in (top, *dealt)), top]
        view = position(
            " ".join(map(str, mine)),
            earlier=" ".join(map(str, gone)),
            rules=rules,
            theirs=len(theirs),
            period=PERIODS + sudden_death,
            pass_holder=random.choice([0, 1, None]),
        )
        hands = ["".join(card.rank for card in hand) for hand in (mine, theirs)]
        values = {
            rank: after(view.rules, hands, rank, top.rank, 0, view.pass_holder, sudden_death)
            for rank in dict.fromkeys(hands[0])
        }
        assert endgame.is_open(view)
        assert endgame.margins(view) == values
        mattered += len(set(values.values())) > 1
    assert mattered > 20


def test_no_hand_is_open_with_cards_undealt_or_four_seats():
    assert not endgame.is_open(Game("amiga", deal=1).view(0))
    assert not endgame.is_open(Game("partners", deal=1).view(0))
