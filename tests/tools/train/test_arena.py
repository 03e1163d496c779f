"""The arena is a second engine, so it is held to the first. None of this needs PyTorch."""

import numpy as np
import pytest

import hockey
from hockey.engine.cards import PACK, RANKS
from hockey.engine.rules import AMIGA, RULES
from hockey.engine.sides import Side
from hockey.players import endgame
from hockey.players.ruthless.features import features_of
from hockey.players.ruthless.net import PLAYER, shipped
from hockey.players.ruthless.sampling import open_table, table_of
from tools.train.arena import Arena, by_side, draw, results_of
from tools.train.rivals import net_rival, player_rival, views_of


def same_features(first, second):
    return all(
        np.array_equal(a, b) for a, b in zip(features_of(first), features_of(second), strict=True)
    )


class Watched(Arena):
    """One game of random cards, with every pack and every choice written down."""

    def __init__(self, rules, seed):
        super().__init__(rules, np.random.default_rng(seed), self.pick)
        self.periods = []

    def shuffled(self, now):
        packs = super().shuffled(now)
        self.periods.append((packs[0].tolist(), int(now.sides[0]), []))
        return packs

    def pick(self, now):
        seen = features_of(now.tables)
        ranks = seen.ranks[0, draw(seen.legal, self.rng)]
        self.periods[-1][2].append((now[np.array([0])], RANKS[ranks[0]]))
        return ranks


def with_suits(ranks):
    return [PACK[4 * rank + ranks[:place].count(rank)] for place, rank in enumerate(ranks)]


@pytest.mark.parametrize("rules", ["amiga", "canadian", "1961"])
@pytest.mark.parametrize("seed", range(4))
def test_the_arena_and_the_engine_play_the_same_game(rules, seed):
    arena = Watched(RULES[rules], seed)
    (lead,) = arena.play(1)
    packs, first_sides, choices = zip(*arena.periods, strict=True)
    game = hockey.Game(rules, dealer=int(first_sides[0] > 0), packs=map(with_suits, packs))
    made = (choice for period in choices for choice in period)
    while not game.over:
        view = game.view(game.turn)
        if endgame.is_open(view):
            margins = endgame.margins(view)
            game.play(max(view.legal, key=lambda card: margins[card.rank]))
        elif len(view.hand) == 1:
            game.play(view.hand[0])
        else:
            now, rank = next(made)
            assert same_features(now.tables, table_of(view))
            assert same_features(now.tables, table_of(next(views_of(now))))
            both = open_table([game.view(0), game.view(1)])
            assert np.array_equal(now.tables.hands, both.hands)
            game.play(next(card for card in view.hand if card.rank == rank))
    assert next(made, None) is None
    assert lead == game.score[0] - game.score[1]


@pytest.mark.parametrize("seed", range(4))
def test_so_do_they_in_partners(seed):
    arena = Watched(RULES["partners"], seed)
    (lead,) = arena.play(1)
    game = hockey.Game("partners", dealer=3, checking=False)
    for period, (ranks, side, choices) in enumerate(arena.periods):
        # The arena deals from the leader, and the engine from the dealer's left.
        shift = int(period % 2 != (side < 0))
        pack = with_suits(ranks)
        packs, moves = [*game.packs, pack[-shift:] + pack[:-shift]], game.moves
        game = hockey.Game("partners", dealer=3, packs=packs, checking=False)
        for move in moves:
            game.apply(move)
        for now, rank in choices:
            view = game.view(game.turn)
            assert (now.sides[0] < 0) == Side.of(view.seat)
            assert same_features(now.tables, table_of(view))
            assert same_features(now.tables, table_of(next(views_of(now))))
            game.play(next(card for card in view.legal if card.rank == rank))
        for _ in range(4):
            game.play(game.hands[game.turn][0])
    assert lead == game.score[0] - game.score[1]


def test_the_shipped_weights_beat_amiga():
    rng = np.random.default_rng(1)
    sides = by_side(net_rival(shipped(AMIGA, PLAYER), rng), player_rival(hockey.player("amiga", 1)))
    assert results_of(Arena(AMIGA, rng, sides).play(300)).mean() > 0.56
