"""Each piece and house rule does what its text says."""

from itertools import combinations
from random import Random

import pytest

from hockey import Card, Game
from hockey.engine.boxscore import box_score
from hockey.engine.cards import PACK
from hockey.engine.gear import Does, Effect, Gear
from hockey.engine.referee import EMPTY_PILE, ruling_in
from hockey.engine.rules import AMIGA, PARTNERS, RULES
from hockey.engine.view import after_play, answers, exposed, moment, ruling
from hockey.players import PLAYERS
from hockey.trip.deeds import WORDS, Deed
from hockey.trip.hosts import HOSTS
from hockey.trip.pieces import FOUND, PIECES, lines
from tools.bench.trips import WORTH

HOUSE = {rule.name: rule for host in HOSTS for rule in host.rules}
NOTHING = Gear("Nothing", "", ())


def geared(*names):
    mine, house = ([kind[name] for name in names if name in kind] for kind in (PIECES, HOUSE))
    return AMIGA.lasting(1).with_gear(mine, house)


def after(names, cards):
    """You lead, and the cards are played in turn."""
    first = [Card.parse(card) for card in cards.split()]
    pack = first + [card for card in PACK if card not in first]
    game = Game(geared(*names.split("+")), deal=0, dealer=1, packs=[pack])
    for card in first:
        events = game.play(card)
    return game, events


# What is worn; the cards; what the last one does; the score; and whether gear is named for it.
CASES = [
    ("Checking Line", "9C 3C 5D", "pass", (0, 0), True),
    ("Checking Line", "3C 5D", None, (0, 0), False),
    ("Checking Line", "9C 3C 3D", "pass", (0, 0), False),
    ("Top Line", "JC QC AD", "goal", (1, 0), True),
    ("Stretch Pass", "9C KC AD", "pass", (0, 0), True),
    ("Stretch Pass", "JC KC AD", "lost", (0, 0), False),
    ("Backhand", "2C 8C 7D", "goal", (1, 0), True),
    ("Backhand", "JC", None, (0, 0), True),
    ("Backhand", "2C JC JD", "steal", (0, 0), False),
    ("Tape to Tape", "JC 8C 2D", "goal", (1, 0), True),
    ("Poke Check", "7C 7D 8D", "steal", (0, 0), True),
    ("Wraparound", "JC 7D AD", "goal", (1, 0), True),
    ("Wraparound", "JC 7D AH", "lost", (0, 0), False),
    ("Extra Attacker", "4C 4D 9C 9D 3D", "pass", (0, 1), True),
    ("Extra Attacker", "4C 4D 9C 9D 3C 3D KS KH", "goal", (0, 3), True),
    ("Lucky Socks", "7C", "pass", (0, 0), True),
    ("Lucky Socks", "JC 7C 7D", "goal", (1, 0), False),
    ("Give and Go", "4C 9D 4D", "pass", (0, 0), True),
    ("Line Change", "3C 4C 5C 6C 7C 8C 9C TC KS", "pass", (0, 0), True),
    ("Line Change", "KS", None, (0, 0), False),
    ("Old Veteran", "4C 9D 4D 9C 4H KC 4S", "pass", (0, 0), True),
    ("Stickhandling", "JH 2C", None, (0, 0), True),
    ("Stickhandling", "JS 2C", "steal", (0, 0), False),
    ("Sticky Tape", "JH 4D 9S", "pass", (0, 0), True),
    ("Two-on-One", "4C 4D 4H", "goal", (1, 0), True),
    ("Slap Shot", "4C AD AH", "goal", (1, 0), True),
    ("Red Light", "JC 4C 4H", "goal", (3, 0), True),
    ("Red Light", "JC 4H 4C", "goal", (1, 0), False),
    ("Five-Hole", "JC 6C 5H", "goal", (1, 0), True),
    ("Five-Hole", "JC 4C 5H", "lost", (0, 0), False),
    ("One-Timer", "2C 4C JS", "goal", (1, 0), True),
    ("One-Timer", "2C 4C JH", "pass", (0, 0), False),
    ("Blocker", "4C 4D 9S 9D", "save", (0, 0), True),
    ("Shin Pads", "9C 9D", None, (0, 0), True),
    ("Goalie Mask", "4C 4D 9S 9D", "save", (0, 0), True),
    ("Goalie Mask", "4C 4D 9S 9D 5C 5D 6C 6D", "goal", (0, 1), False),
    ("Rebound", "JC 4C 4H 9C 9S", "goal", (2, 0), True),
    ("Rally Towel", "4C 4D 9C 9D 9H", "goal", (1, 1), True),
    ("Buzzer Beater", "3C 4C 5D 6C 7D 8C JC TC KC", "goal", (1, 0), True),
    ("Penalty Shot", "3C 4C 4D", "goal", (1, 0), True),
    ("Penalty Shot", "3C 4C 4D 5C 5D", "pass", (1, 0), False),
    ("Penalty Shot", "JC 4C 4D 5C 5D", "goal", (2, 0), True),
    ("Pond Rules", "AC AD", "steal", (0, 0), False),
    ("Pond Rules", "4C AD", "pass", (0, 0), True),
    ("No Goalies", "4C 4H", "goal", (0, 1), True),
    ("Knit One", "4C 5H 6C", "steal", (0, 0), True),
    ("Red Wool", "4C 4S 5C 5H", "goal", (0, 2), True),
    ("Dropped Stitch", "6C 9S", "pass", (0, 0), True),
    ("Power Pellet", "6C 8S", "pass", (0, 0), True),
    ("Power Pellet", "6D 8S", None, (0, 0), False),
    ("Bite Back", "6C 6S 6D", "goal", (1, 0), True),
    ("High Score", "4C 4S 5H 5C", "goal", (0, 2), True),
    ("Near Rhyme", "6C TS", "pass", (0, 0), True),
    ("Purple Prose", "QC QS", "goal", (0, 1), True),
    ("Feel the Burn", "QC 2C", "goal", (0, 1), True),
    ("Step Class", "5C 4S", "pass", (0, 0), True),
    ("Multitasking", "5C JS 9D 3D", "goal", (0, 1), True),
    ("Blitter", "5D 5S", "goal", (0, 1), True),
    ("Caught Red-Handed", "5D 5S", "goal", (0, 1), True),
    ("The Sting", "JD 5D", "goal", (0, 1), True),
    ("Third Degree", "5D 5S 5C", "goal", (1, 1), True),
    ("No Mercy", "5D 5S", "goal", (0, 1), True),
    ("Upgrade", "5C JS 9D 3H", "goal", (0, 1), True),
    ("Blocker+No Mercy", "5S 5D", "pass", (0, 0), True),
]


@pytest.mark.parametrize(("names", "cards", "kind", "score", "named"), CASES)
def test_it_does_what_it_says(names, cards, kind, score, named):
    game, events = after(names, cards)
    assert (events[1].kind if events[1:] else None, game.score) == (kind, score)
    assert {act.gear.name for act in events[0].acts} == ({names.split("+")[0]} if named else set())


def test_pieces_that_work_together_are_all_named():
    game, events = after("Poke Check+Two-on-One+Red Light+Lucky Socks", "6C 6S 7H")
    assert game.score == (3, 0)
    assert [act.gear.name for act in events[0].acts] == ["Poke Check", "Two-on-One", "Red Light"]


@pytest.mark.parametrize(
    ("name", "seen", "given"),
    [
        ("Scout", "4S 6H 9C", ""),
        ("Butterfingers", "4S 6H", ""),
        ("Clear Visor", "6H AD", "3C"),
        ("Stolen Playbook", "4S 6H 9C KS AD", ""),
        ("Third Degree", "", "3C 5C 7C 8C TC"),
    ],
)
def test_what_is_seen(name, seen, given):
    game = after(name, "3C AD 5C 4S 7C 9C 8C 6H TC KS")[0].rewound()
    shown = [" ".join(str(card) for _, card in game.view(seat).shown) for seat in (0, 1)]
    assert shown == [seen, given]
    assert {act.gear.name for act in game.view(0).dealt} == {name}


def test_a_free_pass_comes_with_the_deal_unless_it_is_held_or_could_only_be_lost():
    game, events = after("Face-off", "3C 4C 5C 6C 7C 8C 9C TC KS QS")
    assert (game.rewound().view(0).pass_holder, game.view(0).pass_holder) == (None, 0)
    assert (events[-1].kind, events[-1].acts[0].gear.name) == ("hand", "Face-off")
    game, events = after("Face-off", "3C 4C 5C 6C 7C 8C 9C TC KS JS")
    assert (game.view(0).pass_holder, events[-1].acts) == (1, ())
    assert Game(geared("Face-off"), deal=1, dealer=0).view(0).pass_holder == 0


def test_the_catalogue_is_whole():
    assert len(PIECES) >= 24
    assert set(FOUND) == set(WORDS) == set(Deed)
    assert set(WORTH) == set(PIECES)
    assert [host.name for host in HOSTS] == list(PLAYERS)
    assert all(len(host.rules) >= 2 for host in HOSTS)
    assert len({*PIECES, *HOUSE}) == len(PIECES) + sum(len(host.rules) for host in HOSTS)
    for piece in (*PIECES.values(), *HOUSE.values()):
        assert len(lines(piece)) <= 2
        assert not piece.effects[0].price


def test_a_view_tells_what_would_answer_a_card():
    view = after("Step Class", "9C JD")[0].view(0)._replace(hand=(Card.parse("5C"),))
    found = answers(view, Card.parse("5C"))
    assert {card.rank for card in found} == set("456")
    assert {each.kind for each in found.values()} == {"goal"}


@pytest.mark.parametrize("rules", ["amiga", "canadian", "1961"])
def test_the_referee_changes_nothing_that_gear_does_not(rules):
    for deal in range(10):
        random, plain = Random(deal), Game(rules, deal=deal)
        game = Game(RULES[rules].with_gear([NOTHING], []), deal=deal)
        while not plain.over:
            card = random.choice(plain.view(plain.turn).legal)
            assert game.play(card) == plain.play(card)
            assert game.view(0)._replace(rules=plain.rules) == plain.view(0)


def test_what_cannot_be_is_refused():
    with pytest.raises(ValueError, match="two seats"):
        PARTNERS.with_gear([NOTHING], [])
    with pytest.raises(ValueError, match="ranks"):
        Effect(Does.WILD, "X")
    with pytest.raises(ValueError, match="no record"):
        Game(geared("Scout")).record()


@pytest.mark.parametrize("name", [*PIECES, *HOUSE])
def test_cards_on_a_top_and_tops_under_a_card_agree(name):
    game, random = Game(geared(name), deal=3), Random(name)
    referee = game.rules.referee
    while len(game.moves) < 50:
        view = game.view(game.turn)
        now, holder, top = moment(view), view.pass_holder, view.top
        for card in view.hand if top else ():
            on = referee.cards_on(now, holder, top.index)
            under = referee.tops_under(now, holder, card.index)
            both = ruling_in(on, view.seat, holder, card.index)
            assert (
                both
                == ruling_in(under, view.seat, holder, top.index)
                == (*ruling(view, card)[:3], ())
            )
        assert not referee.cards_on(now, holder, EMPTY_PILE).match
        game.play(random.choice(view.legal))


@pytest.mark.parametrize("name", [*PIECES, *HOUSE])
def test_a_view_foretells_each_play_and_knows_what_it_shows(name):
    game, random = Game(geared(name, "Knit One"), deal=4), Random(name)
    while not game.over:
        view, other = game.view(game.turn), game.view(1 - game.turn)
        assert exposed(view) == sorted(card for _, card in other.shown)
        card = random.choice(view.legal)
        events = game.play(card)
        assert events[0].acts == ruling(view, card).acts
        if events[-1].kind != "hand":
            assert after_play(view, card) == game.view(view.seat)


@pytest.mark.parametrize("house", HOUSE)
def test_every_pair_of_pieces_keeps_the_invariants(house):
    """Each pair plays a hand and a card under each house rule, and some play to the end."""
    random = Random(house)
    for number, pair in enumerate(combinations(PIECES, 2)):
        pack = random.sample(PACK, len(PACK))
        game = Game(geared(*pair, house), deal=number, dealer=number % 2, packs=[pack])
        whole = random.random() < 0.1
        while not game.over and (whole or len(game.moves) < 11):
            before, card = game.view(game.turn), random.choice(game.hands[game.turn])
            events = game.play(card)
            top = before.top.rank if before.top else None
            plain, _ = AMIGA.outcome(card.rank, top, before.seat, before.pass_holder)
            result = events[1] if events[1:] and events[1].card else None
            kind, goals = (result.kind, result.goals) if result else (None, 1)
            assert events[0].acts or (kind, goals) == (plain, 1)
            gained = game.score[before.seat] - before.score[before.seat]
            assert gained == sum(game.score) - sum(before.score) == goals * (kind == "goal")
            assert all(
                seen in game.hands[1 - before.seat] or events[-1].kind == "hand"
                for _, seen in before.shown
            )
        view = game.view(0)
        assert {*view.played, *game.hands[0], *game.hands[1], *game.stock} == {*PACK}
        assert game.period > 1 or game.stock == tuple(pack[len(PACK) - len(game.stock) :])
        once = [act for act in view.acts if act.effect.once]
        assert len(once) == len(set(once))
        if whole:
            assert game.winner is not None
            assert (
                tuple(map(sum, zip(*box_score(game.events).goals_by_period, strict=True)))
                == game.score
            )


def test_top_line_costs_the_sight_of_one_card():
    game = Game(geared("Top Line"), deal=1)
    assert len(game.view(1).shown) == 1
