"""The terminal's colours, and charts made of characters."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from hockey.text import printable

# The Workbench's blue and orange. Figures keep the terminal's own colour, and so stay readable
# on a light one.
BAR, ACCENT, HEAD, QUIET = "bold #ffffff on #0055aa", "#ff8800", "bold #ff8800", "dim"
WIDTH, CHART_WIDTH = 79, 21


def console() -> Console:
    """Nothing printed here is read as markup, so no name can be."""
    return Console(markup=False, emoji=False, highlight=False, soft_wrap=True)


def cut(name: str, width: int) -> str:
    """Safe to print, and at most so many columns wide, whatever the script."""
    text = printable(name)
    return text if cell_len(text) <= width else f"{set_cell_size(text, width - 2)}.."


def padded(name: str, width: int) -> str:
    return set_cell_size(cut(name, width), width)


def title_bar(left: str, right: str) -> Text:
    right = cut(right, WIDTH - len(left) - 4)
    return Text(f" {padded(left, WIDTH - cell_len(right) - 2)}{right} ", BAR)


def spark(values: Sequence[float], top: float, plain: bool) -> Text:
    """A bar for each value, on a scale from 0 to `top`."""
    bars = "_.-=+*#" if plain else "▁▂▃▄▅▆▇█"
    heights = (min(max(value / top, 0), 1) if top else 0 for value in values)
    width = max(1, CHART_WIDTH // len(values))
    return Text("".join(bars[round(each * (len(bars) - 1))] * width for each in heights), ACCENT)


def gauge(rate: float, interval: tuple[float, float], plain: bool) -> Text:
    """A rate and its interval, on a line from 0 to 100%."""
    track, span, dot = ".=o" if plain else "·━●"
    low, at, high = (round(share * (CHART_WIDTH - 1)) for share in (interval[0], rate, interval[1]))
    return Text.assemble(
        (track * low, QUIET),
        (span * (at - low) + dot + span * (high - at), ACCENT),
        (track * (CHART_WIDTH - 1 - high), QUIET),
    )
