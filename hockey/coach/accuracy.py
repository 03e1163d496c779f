"""A scale for error: how accurately a seat played, and which computer plays that accurately."""

from typing import NamedTuple

# Under this many points at stake, the choices were too few or too idle to tell anything by.
LEAST_STAKE = 10
# Each computer's accuracy under these rule sets, from `python -m tools.bench.coach scale`.
_RULES = ("amiga", "canadian", "1961", "partners")
_MEASURED = {
    "rookie": (57, 51, 51, 43),
    "purl": (65, 50, 48, 65),
    "chomp": (69, 71, 71, 74),
    "quill": (74, 80, 89, 95),
    "turbo": (76, 76, 84, 86),
    "amiga": (90, 91, 97, 94),
    "gumshoe": (92, 93, 95, 90),
    "ruthless": (100, 100, 100, 99),
}
ACCURACY = {
    rules: {name: figures[column] for name, figures in _MEASURED.items()}
    for column, rules in enumerate(_RULES)
}


class Standard(NamedTuple):
    """Accuracy is 100 for play without a loss, and 0 for cards picked at random."""

    accuracy: int
    like: str


def accuracy(error: float, stake: float) -> int | None:
    """`stake` is what cards picked at random would have lost, as SCORES keeps it.

    Error alone would flatter a hopeless game, in which no card can cost much.
    """
    stake = round(stake, 2)
    return max(0, round(100 * (1 - error / stake))) if stake >= LEAST_STAKE else None


def standard(rules: str, error: float, stake: float) -> Standard | None:
    if (own := accuracy(error, stake)) is None or rules not in ACCURACY:
        return None
    computers = ACCURACY[rules]
    return Standard(own, min(computers, key=lambda name: abs(computers[name] - own)))
