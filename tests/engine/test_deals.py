from hashlib import sha256

import pytest
from hypothesis import given
from hypothesis import strategies as st

import hockey
from hockey import Card, Game
from hockey.engine.cards import ACES_HIGH, PACK
from hockey.engine.deals import numbered_pack


def test_deal_1987_never_changes():
    assert " ".join(map(str, numbered_pack(1987, 1)[:5])) == "AC 5D AS 9H 7D"
    game = Game(deal=1987, dealer=1)
    assert {"AC", "AS", "7D"} < set(map(str, game.view(0).hand))


@given(deal=st.integers(0, 2**63 - 1), period=st.integers(0, 6))
def test_a_pack_is_in_the_order_of_its_digests(deal, period):
    pack = numbered_pack(deal, period)
    digests = [sha256(f"{deal}/{period}/{card}".encode()).hexdigest() for card in pack]
    assert digests == sorted(digests)
    assert sorted(pack) == list(PACK)


def test_a_check_turns_up_the_lowest_digest():
    game = Game("partners", deal=7)
    left = game.view((game.turn + 1) % 4).hand
    game.check()
    lowest = min(left, key=lambda card: sha256(f"7/1/check/{card}".encode()).digest())
    assert game.view(game.turn).shown[0][1] == lowest


@pytest.mark.parametrize(("rules", "seats"), [("amiga", 2), ("partners", 4)])
def test_the_cut_goes_to_the_highest_card_and_ties_draw_again(rules, seats):
    cuts = [hockey.cut(rules, deal) for deal in range(100)]
    assert any(len(cut.draws) > seats for cut in cuts)
    for deal, cut in enumerate(cuts):
        assert [card for _, card in cut.draws] == list(numbered_pack(deal, 0)[: len(cut.draws)])
        runs = [[ACES_HIGH.index(c.rank) for s, c in cut.draws if s == n] for n in range(seats)]
        assert runs[cut.winner] == max(runs)
        assert runs.count(max(runs)) == 1
        assert Game(rules, deal=deal).view(0).dealer == cut.winner


def test_fresh_deals_differ_and_are_short_enough_to_type():
    deals = {Game().deal for _ in range(20)}
    assert len(deals) == 20
    assert max(deals) < 10**11


@pytest.mark.parametrize("text", ["TH", "th", "10h", "10♥", " 10♥\ufe0f "])
def test_cards_as_people_write_them(text):
    assert str(Card.parse(text)) == "TH"


@pytest.mark.parametrize("text", ["", "T", "1H", "11H", "THH", "HT", 10])
def test_what_is_no_card(text):
    with pytest.raises(ValueError, match="not a card"):
        Card.parse(text)
