"""What gear is, and what it has just done, in sentences for the screen and for the voice."""

import re
from collections.abc import Iterable

from hockey.engine.gear import Act, Does, Gear
from hockey.engine.rules import Rules
from hockey.engine.sides import Side
from hockey.speech.subjects import Subjects
from hockey.text import listed

HOST = Side.AWAY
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


# A piece's text speaks to its owner. These turn it into what that owner would say.
_AS_OWNER = {"your": "my", "yours": "mine", "they": "you", "them": "you"}
_AS_OWNER |= {"their": "your", "theirs": "yours", "you are": "I am", "you": "I"}
_PRONOUN = re.compile(rf"\b(?:{'|'.join(_AS_OWNER)})\b(?<!their(?= own))", re.IGNORECASE)
_BEFORE_ME = re.compile(r"\b(?:for|to|on|at|by|from|with|against|than|lets|gives|costs|shows) $")
_FIRST_PERSON = re.compile(r"\b(?:I|me|my|mine)\b", re.IGNORECASE)
_ORDER = re.compile(r"(?:^|(?<=\. ))(?:Play|Match|Steal|Score|Lead|Win|Lose|Hold|Keep|Take)\b")


def did(acts: Iterable[Act], names: Subjects) -> str:
    """`Your Five-Hole makes it a match. Purl's Red Wool adds 1.`"""

    def one(act: Act) -> str:
        gear = names.say(act.owner, "your {gear}", "{name}'s {gear}", gear=act.gear.name)
        if act.seat == act.owner and act.effect.does in (Does.SEE, Does.FREE_PASS):
            gear = act.gear.name  # These sentences name the owner already.
        return _capital(
            names.say(act.seat, *_DID[act.effect.does], gear=gear, count=act.effect.count)
        )

    return " ".join(dict.fromkeys(map(one, acts)))


def named(acts: Iterable[Act]) -> str:
    return listed([*dict.fromkeys(act.gear.name for act in acts)])


def carried(rules: Rules, names: Subjects) -> list[str]:
    yours, theirs = "You play with {gear}.", "{name} plays with {gear}."
    return [
        names.say(seat, yours, theirs, gear=listed([piece.name for piece in pieces]))
        for seat, pieces in enumerate(rules.gear)
        if pieces
    ]


def house_rule(rules: Rules) -> Gear | None:
    """The first thing that the host wears."""
    return rules.gear[HOST][0] if rules.gear and rules.gear[HOST] else None


def is_house_rule(rules: Rules, piece: Gear, owner: int) -> bool:
    return owner == HOST and piece == house_rule(rules)


def described(rules: Rules, piece: Gear, owner: int, names: Subjects) -> tuple[str, str]:
    """A heading that says whose it is, and its text."""
    if is_house_rule(rules, piece, owner):
        return f"House rule: {piece.name}", piece.text
    if owner == names.addressed:
        return f"Your {piece.name}", piece.text
    return f"{names[owner]}'s {piece.name}", boast(piece)


def boast(piece: Gear) -> str:
    """Its text in its owner's mouth, so that "you" is always the player: `"My 7s are wild too."`"""

    def turned(found: re.Match[str]) -> str:
        before, word = found.string[: found.start()].lower(), _AS_OWNER[found[0].lower()]
        if word == "I" and (_BEFORE_ME.search(before) or found.string[found.end() :][:1] in ".,"):
            word = "me"
        return _capital(word) if found[0][0].isupper() else word

    text = _ORDER.sub(lambda verb: f"I {verb[0].lower()}", _PRONOUN.sub(turned, piece.text))
    if not _FIRST_PERSON.search(text):
        text = f"For me, {text[:1].lower()}{text[1:]}"
    return f'"{text}"'


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]
