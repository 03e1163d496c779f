"""The terminal's colours, and charts made of characters."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from hockey.stats.names import printable
from hockey.stats.standings import Tally

# The Workbench's blue and orange. Figures keep the terminal's own colour, and so stay readable
# on a light one.
BAR, ACCENT, HEAD, QUIET = "bold #ffffff on #0055aa", "#ff8800", "bold #ff8800", "dim"
WIDTH = 79


def console() -> Console:
    """Nothing printed here is read as markup, so no name can be."""
    return Console(markup=False, emoji=False, highlight=False, soft_wrap=True)


def cell(text: str, width: int, style: str = "") -> Text:
    """Exactly so many columns wide, whatever the script."""
    fitted = Text(printable(text), style)
    if fitted.cell_len > width:
        fitted.truncate(width - 2)
        fitted.append("..")
    fitted.pad_right(width - fitted.cell_len)
    return fitted


def title_bar(left: str, right: str) -> Text:
    return cell(f" {left}  {right.rjust(WIDTH - len(left) - 4)}", WIDTH, BAR)


def spark(values: Sequence[float], top: float, plain: bool) -> Text:
    """A bar for each value, on a scale from 0 to `top`."""
    bars = "_.-=+*#" if plain else "▁▂▃▄▅▆▇█"
    heights = (min(max(value / top, 0), 1) if top else 0 for value in values)
    return Text("".join(bars[round(height * (len(bars) - 1))] for height in heights), ACCENT)


def gauge(tally: Tally, mark: float | None, plain: bool, width: int = 21) -> Text:
    """A win rate and its interval on a line from 0 to 100%, with a mark to compare it with."""
    track, span, dot, tick = ".=o|" if plain else "·━●│"
    low, high = (round(end * (width - 1)) for end in tally.interval)
    cells = [(span, ACCENT) if low <= at <= high else (track, QUIET) for at in range(width)]
    if mark is not None:
        cells[round(mark * (width - 1))] = (tick, "")
    cells[round((tally.rate or 0) * (width - 1))] = (dot, HEAD)
    return Text.assemble(*cells)
