import pytest

from hockey.season.divisions import UPPER
from hockey.season.up_next import what_is_next
from tests.season.seasons import season


@pytest.mark.parametrize(
    ("letters", "line"),
    [
        ("", "Game 1 v Quill. It is opening night."),
        ("WL", "Game 3 v Amiga. You are 1st in the East."),
        ("W" * 10, "Semi-final v Amiga. Best of 3."),
        ("W" * 10 + "L", "Semi-final v Amiga. You trail 0-1."),
        ("W" * 12 + "WL", "Silicon Cup final v Ruthless. It is level at 1-1."),
        ("W" * 15, "You hold the Silicon Cup. A new season awaits."),
        ("L" * 10, "A new season awaits."),
    ],
)
def test_one_line_says_what_is_next(letters, line):
    assert what_is_next(season(letters, UPPER)) == line
