import pytest

from hockey import Card, Game
from hockey.engine.cards import PACK


def _cards(text):
    return tuple(Card.parse(word) for word in text.split())


@pytest.fixture
def position():
    """Builds seat 0's View from the cards that matter. `earlier` fell before this hand began."""

    def build(hand, played="", *, earlier="", rules="amiga", theirs=None, **fields):
        if earlier and played:
            # The card carried over goes unmatched, and that must not give a rank away.
            earlier += " AS"
        view = Game(rules, deal=1).view(0)
        seats, held, pile = view.rules.seats, _cards(hand), _cards(f"{earlier} {played}")
        others = len(held) if theirs is None else theirs
        assert len({*held, *pile}) == len(held) + len(pile)
        return view._replace(
            turn=0,
            hand=held,
            legal=held,
            played=pile,
            played_by=tuple(place % seats for place in range(-len(pile), 0)),
            hand_start=len(_cards(earlier)),
            top=pile[-1] if pile else None,
            hand_sizes=(len(held), *[others] * (seats - 1)),
            stock=len(PACK) - len(pile) - len(held) - others if seats == 2 else 0,
            can_check=view.rules.checking,
        )._replace(**fields)

    return build
