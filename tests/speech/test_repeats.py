import pytest

from hockey.season.divisions import DIVISIONS
from tools.bench.repeats import measure


@pytest.mark.parametrize("division", DIVISIONS)
def test_in_a_season_under_a_tenth_of_a_computers_lines_are_repeats(division, tmp_path):
    totals = measure(DIVISIONS[division], range(1, 4), tmp_path)
    assert set(totals) == set(DIVISIONS[division].computers)
    for total in totals.values():
        assert total["repeats"] < total["lines"] / 10
        assert total["lines"] >= 13 * total["games"]
