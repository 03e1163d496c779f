"""What the screen calls each seat and side."""

from collections.abc import Collection, Sequence

from hockey.engine.rules import PERIODS
from hockey.engine.seats import Seat, people_in
from hockey.engine.sides import Side
from hockey.speech.subjects import Subjects
from hockey.storage.people import NAMELESS
from hockey.text import comparable
from hockey.ui.app import App
from hockey.ui.art.font import clipped, short_name
from hockey.ui.menu_bar import TITLE_LETTERS

LETTERS, NET_LETTERS = 11, 12
ALL_TIME = "All time: {0} {2}  {1} {3}{4}"
IN_SHORT_GAMES = "Short games: {0} {2}  {1} {3}{4}"
COMPASS = ("South", "West", "North", "East")


class Names:
    def __init__(
        self, seats: Sequence[Seat], here: Collection[int] | None = None, first_seat: int = 0
    ) -> None:
        """`here` is the seats of the people at this screen, if some are elsewhere.

        Each of those screens turns the table its own way, and `first_seat` says how far.
        """
        own = [seat.name if seat.is_person else seat.name.capitalize() for seat in seats]
        short = [short_name(name, LETTERS) for name in own]
        if len({*short}) < len({*own}):
            short = [clipped(name, LETTERS) for name in own]
        self.labels = [_label(short, n, seat, first_seat) for n, seat in enumerate(seats)]
        people = people_in(seats) if here is None else [*here]
        # A person who is alone at the screen is spoken to, not of.
        self.you = people[0] if len(people) == 1 else None
        # So is one who has given no name, in any company.
        nameless = (n for n in people if comparable(self.labels[n]) == comparable(NAMELESS))
        self.subjects = Subjects(self.labels, next(nameless, self.you))
        self.say, self.say_of_side = self.subjects.say, self.subjects.say_of_side
        self._machines = [not seat.is_person for seat in seats]

    def side(self, side: int, letters: int = 2 * LETTERS + 3) -> str:
        members = Side(side).members(self.labels)
        for joined in (" & ".join(members), "&".join(members)):
            if len(joined) <= letters:
                return joined
        return "&".join(short_name(name, (letters + 1) // len(members) - 1) for name in members)

    def net(self, side: int) -> str:
        if self.you is not None:
            return "YOUR NET" if Side.of(self.you) == side else self._their_net(side)
        return self.side(side, NET_LETTERS).upper()

    def is_machine(self, seat: int) -> bool:
        return self._machines[seat]

    def _their_net(self, side: int) -> str:
        label = f"{self.labels[side]}'s net".upper()
        return label if len(self.labels) == 2 and len(label) <= NET_LETTERS else "THEIR NET"


def record_title(
    app: App, seats: Sequence[Seat], first_seat: int = 0, periods: int = PERIODS
) -> str:
    """For the title bar: the record of the two sides that are playing, in games of this length."""
    names = Names(seats, first_seat=first_seat)
    tally = app.session.autosave.results.between(seats).record(periods)
    title = ALL_TIME if periods == PERIODS else IN_SHORT_GAMES
    figures = f"{tally.wins:,}", f"{tally.losses:,}", f"  Tied {tally.ties:,}" * bool(tally.ties)
    letters = (TITLE_LETTERS - len(title.format("", "", *figures))) // 2
    home, away = (names.side(side, letters) for side in Side)
    return title.format(home, away, *figures) if people_in(seats) else f"{home} v {away}"


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves names as they are."""
    return text[:1].upper() + text[1:]


def _label(names: list[str], number: int, seat: Seat, first_seat: int) -> str:
    """Computers at a table for four go by the compass, and names that are alike by their seats."""
    name, alike = names[number], names.count(names[number]) > 1
    place = (number + first_seat) % len(names)
    if len(names) == len(COMPASS) and (alike or not seat.is_person):
        return COMPASS[place]
    return f"{clipped(name, LETTERS - 2)} {place + 1}" if alike else name
