"""Games against a computer, played as the window would play them."""

from random import Random

from hockey.challenge.attempt import Attempt, Terms
from hockey.players import player_for_move
from hockey.storage.people import badge_of
from hockey.storage.rows import Marks

TERMS = Terms("amiga", 3, 1987, 0, "amiga")
UNMARKED = Marks()


def played(terms=TERMS, seed=0, moves=10_000):
    game, random = terms.game(), Random(seed)
    while not game.over and len(game.moves) < moves:
        view = game.view(game.turn)
        computer = player_for_move(terms.opponent, terms.deal, view)
        game.play(computer.choose(view) if game.turn else random.choice(view.legal))
    return game


def attempt(name="Cy", terms=TERMS, seed=0, moves=10_000, **more):
    return Attempt(terms, played(terms, seed, moves), badge_of(name), name, **more)


def record(autosave, person, game, event=None, marks=UNMARKED):
    game = game.rewound(len(game.moves), seats=(person.seat, game.seats[1]))
    autosave.playing.begin(game.seats, event).finish(game, marks, None if game.over else 0)
    return game
