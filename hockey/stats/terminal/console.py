"""The terminal: its width and colours, and tables and charts made of characters."""

from collections.abc import Iterable, Iterator, Sequence

from rich.cells import cell_len, set_cell_size
from rich.console import Console
from rich.text import Text

from hockey.text import printable

# The Workbench's blue and orange. Figures keep the terminal's own colour, and so stay readable
# on a light one.
BAR, ACCENT, HEAD, QUIET = "bold #ffffff on #0055aa", "#ff8800", "bold #ff8800", "dim"
NARROWEST, WIDEST, CHART_WIDTH = 20, 79, 21
GAP = "  "


class Terminal:
    """Nothing printed here is read as markup, so no name can be."""

    def __init__(self) -> None:
        self._console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
        self._plain = self._console.options.ascii_only
        # Some terminals add a blank line after one that fills the last column.
        self.width = max(NARROWEST, min(WIDEST, self._console.width - 1))

    def show(self, lines: Iterable[Text]) -> None:
        self._console.print(*(part for line in lines for part in self._folded(line)), sep="\n")

    def title_bar(self, left: str, right: str) -> Text:
        room = self.width - len(left) - 3
        return Text(f" {left} {aligned(cut(right, room), room, '>')} ", BAR)

    def table(
        self, rows: Sequence[Sequence[str]], aligns: str, spare: Sequence[int] = ()
    ) -> Iterator[Text]:
        """The first row is the heading. The `spare` columns go, in that order, until it fits."""
        widths = {n: max(map(cell_len, cells)) for n, cells in enumerate(zip(*rows, strict=True))}
        for column in spare:
            if sum(widths.values()) + len(GAP) * len(widths) > self.width:
                del widths[column]
        for number, row in enumerate(rows):
            cells = GAP.join(aligned(row[n], width, aligns[n]) for n, width in widths.items())
            yield Text(f" {cells}".rstrip(), "" if number else HEAD)

    def spark(self, values: Sequence[float], top: float) -> Text:
        """A bar for each value, on a scale from 0 to `top`."""
        bars = "_.-=+*#" if self._plain else "▁▂▃▄▅▆▇█"
        heights = (min(max(value / top, 0), 1) if top else 0 for value in values)
        width = max(1, CHART_WIDTH // len(values))
        return Text("".join(bars[round(h * (len(bars) - 1))] * width for h in heights), ACCENT)

    def gauge(self, rate: float, interval: tuple[float, float]) -> Text:
        """A rate and its interval, on a line from 0 to 100%."""
        track, span, dot = ".=o" if self._plain else "·━●"
        shares = interval[0], rate, interval[1]
        low, at, high = (round(share * (CHART_WIDTH - 1)) for share in shares)
        return Text.assemble(
            (track * low, QUIET),
            (span * (at - low) + dot + span * (high - at), ACCENT),
            (track * (CHART_WIDTH - 1 - high), QUIET),
        )

    def _folded(self, line: Text) -> Iterator[Text]:
        if line.no_wrap or line.cell_len <= self.width:
            yield line
            return
        for number, part in enumerate(line[1:].wrap(self._console, self.width - 3)):
            part.rstrip()
            yield Text("   " if number else " ", line.style) + part


def cut(name: str, width: int) -> str:
    """Safe to print, and at most so many columns wide, whatever the script."""
    text = printable(name)
    return text if cell_len(text) <= width else f"{set_cell_size(text, max(0, width - 2))}.."


def aligned(text: str, width: int, align: str = "<") -> str:
    """Like `format`, by the columns that text takes rather than by its characters."""
    return f"{text:{align}{max(0, width + len(text) - cell_len(text))}}"
