"""Stored games whose every number a test writes down."""

from tests.storage.samples import row_of

WIN, LOSS = [[1, 0], [0, 1], [1, 0]], [[0, 1], [1, 0], [0, 1]]


def result(deal, seats, periods, dealer=0, trailed=(0, 0), **options):
    """Unless told otherwise, side 0 has 10 passes and 2 steals, and side 1 has 20 and 5."""
    goals = [sum(side) for side in zip(*periods, strict=True)]
    figures = {"passes_0": 10, "passes_1": 20, "steals_0": 2, "steals_1": 5}
    figures.update(goals_0=goals[0], goals_1=goals[1], deficit_0=trailed[0], deficit_1=trailed[1])
    figures.update(dealer=dealer, leader=1 - dealer, periods=str(periods), saves_0=4, saves_1=6)
    if len(seats) == 4:
        figures["rules"] = "partners"
    return row_of(deal, seats=seats, **figures | options)
