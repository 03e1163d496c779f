"""Was it luck, or was it me? One line."""

from hockey.engine.seats import people_in, peoples_side
from hockey.game import Game

LONGEST_NAME = 16
# A smaller edge, in points, is too slight to remark on.
NOTABLE = 3


def verdict(game: Game, luck: tuple[float, float], error: tuple[float, float]) -> str:
    """From the side of the people, if they are all on one; otherwise from the winner's."""
    if not game.moves or game.guessed_from == 0:
        return "No hand has been played out, so there is nothing to judge yet."
    name, side = "You", peoples_side(game.seats)
    if side is None:
        side = game.winner or 0
        name = side_name(game, side)
    cards, play = round(luck[side]), round(error[1 - side] - error[side])
    if not game.over:
        story = "stopped before the horn"
    elif game.winner is None:
        story = "tied"
    else:
        story = _win(cards, play) if game.winner == side else _loss(-cards, -play)
    return f"{name} {story}: luck {cards:+}, play {play:+}."


def pupils(game: Game) -> list[int]:
    """The seats whose plays are picked out: the people's, or all where no person played."""
    return people_in(game.seats) or [*range(game.rules.seats)]


def side_name(game: Game, side: int) -> str:
    """Short, and safe to print."""
    ours, theirs = (
        " & ".join(dict.fromkeys(seat.name for seat in game.seats[first::2]))
        for first in (side, 1 - side)
    )
    names = f"Side {side}" if ours == theirs else ours
    safe = "".join(char if char.isprintable() else "?" for char in names)
    return safe if len(safe) <= LONGEST_NAME else safe[: LONGEST_NAME - 2] + ".."


def _win(luck: int, play: int) -> str:
    if luck > play:
        return "won on luck, though outplayed" if play <= -NOTABLE else "won mostly on luck"
    return "won on merit, against the cards" if luck <= -NOTABLE else "won mostly on merit"


def _loss(luck: int, play: int) -> str:
    """The figures are the winner's."""
    if luck > play:
        return "played better, and lost on luck" if play <= -NOTABLE else "lost mostly on luck"
    return "had the luck, and lost on errors" if luck <= -NOTABLE else "lost mostly on errors"
