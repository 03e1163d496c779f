"""What gear is, and what it has just done, in sentences for the screen and for the voice."""

from collections.abc import Iterable

from hockey.engine.gear import Act, Does, Gear
from hockey.engine.rules import Rules
from hockey.speech.subjects import Subjects
from hockey.text import listed

# Said to the seat that it bore on, and said of it.
_DID = {
    Does.MATCH: ("{gear} makes it a match.",) * 2,
    Does.NO_MATCH: ("{gear} forbids the match.",) * 2,
    Does.WILD: ("{gear} makes it wild.",) * 2,
    Does.NOT_WILD: ("With {gear}, it is not wild.",) * 2,
    Does.SCORE: ("{gear} needs no pass.",) * 2,
    Does.STOP: ("{gear} stops the goal.",) * 2,
    Does.BONUS: ("{gear} adds {count}.",) * 2,
    Does.REBOUND: ("{gear} keeps the pass.",) * 2,
    Does.FREE_PASS: ("{gear} gave you the pass.", "{gear} gave {name} the pass."),
    Does.SEE: ("{gear} lets you peek.", "{gear} lets {name} peek."),
}


def did(acts: Iterable[Act], names: Subjects) -> str:
    """`Five-Hole makes it a match. Red Light adds 2.`"""
    said = (
        names.say(act.seat, *_DID[act.effect.does], gear=act.gear.name, count=act.effect.count)
        for act in acts
    )
    return " ".join(dict.fromkeys(said))


def named(acts: Iterable[Act]) -> str:
    return listed([*dict.fromkeys(act.gear.name for act in acts)])


def carried(rules: Rules, names: Subjects) -> list[str]:
    yours, theirs = "You play with {gear}.", "{name} plays with {gear}."
    return [
        names.say(seat, yours, theirs, gear=listed([piece.name for piece in pieces]))
        for seat, pieces in enumerate(rules.gear)
        if pieces
    ]


def whose(piece: Gear, owner: int, names: Subjects) -> str:
    """A piece's text speaks to its owner, which anyone else must be told."""
    theirs = "{name}'s {gear} tells {name}"
    return names.say(owner, "{gear}", theirs, gear=piece.name)
