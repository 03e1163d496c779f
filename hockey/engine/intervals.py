"""How far a win rate can be trusted."""

from math import sqrt

Z_95 = 1.959964


def win_interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a share of games. Count a tie as half a win."""
    if not games:
        return 0.0, 1.0
    rate, pull = wins / games, Z_95**2 / games
    centre = (rate + pull / 2) / (1 + pull)
    spread = sqrt(pull * rate * (1 - rate) + pull**2 / 4) / (1 + pull)
    return max(0.0, centre - spread), min(1.0, centre + spread)
