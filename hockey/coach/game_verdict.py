"""Was it luck, or was it me? A result's account, and whom it is told for."""

from typing import NamedTuple

from hockey.coach.findings import Review
from hockey.engine.cards import Card
from hockey.engine.seats import Seat, SeatKind, people_in, peoples_side
from hockey.engine.sides import Side
from hockey.game import Game
from hockey.text import counted, printable

LONGEST_NAME = 16


class Account(NamedTuple):
    """One side's game in whole points: 50 and these make its result. Guesses count as luck."""

    luck: int
    play: int

    @staticmethod
    def of(review: Review, side: Side) -> "Account":
        play = round(review.error[side.other]) - round(review.error[side])
        return Account(round(review.result[side]) - 50 - play, play)

    @property
    def result(self) -> int:
        return 50 + sum(self)


def account_in_words(game: Game, review: Review) -> list[tuple[str, int, str]]:
    """The account of the side whose story is told: each line's name, figure and meaning."""
    side = review.side
    account, (ours, theirs) = Account.of(review, side), review.error.seen_from(side)
    errors = f"Errors: the other side gave away {theirs:.0f}, and this side {ours:.0f}."
    luck = f"The deals ({review.luck[side]:+z.0f}), and how guesses at the hidden cards fell."
    ending = {100: "A win", 50: "A tie", 0: "A loss"}[account.result] if game.over else "So far"
    return [
        ("Start", 50, "Each side starts with an even chance: 50 in 100."),
        (
            "Luck",
            account.luck,
            luck,
        ),
        ("Play", account.play, errors),
        (ending, account.result, "A win is 100, a tie is 50 and a loss is 0."),
    ]


def audience(game: Game, seat: int | None) -> tuple[tuple[int, ...], Side, bool]:
    """A review's `pupils`, `side` and `personal`.

    With no seat named it is for the people, or for every seat where no person played. The story is
    theirs if they are all on one side, and otherwise the winner's.
    """
    if seat is not None:
        return (seat,), Side.of(seat), True
    side, pupils = peoples_side(game.seats), people_in(game.seats) or range(game.rules.seats)
    return tuple(pupils), Side((game.winner or 0) if side is None else side), side is not None


def with_names(game: Game) -> Game:
    """A record need not say who played. Its seats then go by their numbers."""
    unnamed = (Seat(SeatKind.PERSON, f"Seat {number}") for number in range(game.rules.seats))
    return game if game.seats else game.rewound(len(game.moves), seats=unnamed)


def as_read(game: Game) -> str:
    """What a record was taken to say, for whoever typed it to check."""
    dealer, leader = (seat_name(game, seat) for seat in (game.first_dealer, game.rewound().turn))
    cards = counted(sum(isinstance(move, Card) for move in game.moves), "card")
    return f"{dealer} dealt, {leader} led; {cards} read."


def side_name(game: Game, side: Side) -> str:
    """Short, and safe to print."""
    ours, theirs = (
        " & ".join(dict.fromkeys(seat.name for seat in each.members(game.seats)))
        for each in (side, side.other)
    )
    return _short(f"Side {side}" if ours == theirs else ours)


def seat_name(game: Game, seat: int) -> str:
    """Short, safe to print, and unlike any other seat's."""
    names = [each.name for each in game.seats]
    if not names:
        return f"Seat {seat}"
    return _short(names[seat]) + (f" (seat {seat})" if names.count(names[seat]) > 1 else "")


def _short(name: str) -> str:
    name = printable(name)
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 2] + ".."
