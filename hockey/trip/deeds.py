"""Things to do in a game that is won. Each turns up a piece of gear that is never offered else."""

from enum import StrEnum

from hockey.engine.boxscore import box_score
from hockey.engine.events import EventKind
from hockey.engine.sides import Side
from hockey.engine.state import GameState


class Deed(StrEnum):
    """Stored trips hold these words."""

    SHUTOUT = "shutout"
    ROUT = "rout"
    COMEBACK = "comeback"
    THIEF = "thief"
    BUZZER = "buzzer"
    OVERTIME = "overtime"


WORDS = {
    Deed.SHUTOUT: "Win 4-0 or better.",
    Deed.ROUT: "Win with five goals or more.",
    Deed.COMEBACK: "Win from two goals down.",
    Deed.THIEF: "Win with eight steals or more.",
    Deed.BUZZER: "Score the winner with your last card.",
    Deed.OVERTIME: "Win in overtime, from 2-2 or more.",
}


def deeds_in(game: GameState) -> tuple[Deed, ...]:
    """Those of seat 0, in a game that is over."""
    if game.winner != Side.HOME:
        return ()
    box, (ours, theirs) = box_score(game.events, game.periods), game.score
    goal = [e for e in game.events if e.kind is EventKind.GOAL and e.seat == Side.HOME][-1]
    on_last_card = not box.overtime and goal.card in game.moves[-2:]
    done = {
        Deed.SHUTOUT: ours >= 4 and not theirs,
        Deed.ROUT: ours >= 5,
        Deed.COMEBACK: box.deficits[Side.HOME] >= 2,
        Deed.THIEF: box.steals[Side.HOME] >= 8,
        Deed.BUZZER: on_last_card and ours - goal.goals <= theirs,
        Deed.OVERTIME: box.overtime and theirs >= 2,
    }
    return tuple(deed for deed in Deed if done[deed])
