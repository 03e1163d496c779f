"""What the screen calls each seat and side."""

from collections.abc import Collection, Sequence

from hockey.engine.rules import PERIODS
from hockey.engine.seats import Seat, people_in
from hockey.engine.sides import Side
from hockey.players import PLAYERS
from hockey.speech.subjects import Subjects
from hockey.storage.people import NAMELESS
from hockey.text import comparable
from hockey.ui.app import App
from hockey.ui.art.font import clipped, short_name
from hockey.ui.menu_bar import TITLE_LETTERS

LETTERS, NET_LETTERS, TAG_LETTERS = 11, 12, 5
ALL_TIME = "All time: {0} {2}  {1} {3}{4}"
IN_SHORT_GAMES = "Short games: {0} {2}  {1} {3}{4}"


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
        self._short, self._first_seat = short, first_seat
        self.labels = _told_apart(short, first_seat, LETTERS)
        # For the foot of a card.
        self.tags = _told_apart([name[:TAG_LETTERS] for name in short], first_seat, TAG_LETTERS)
        self.computers = [None if seat.is_person else PLAYERS.get(seat.name) for seat in seats]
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
        if len(members) == 1:
            return short_name(members[0], letters)
        first, second = Side(side).members(self._short)
        if first == second:
            return f"{first[: letters - 4]} {members[0][-1]}&{members[1][-1]}"
        # What one name does not need of its half, the other may have.
        first = short_name(first, max((letters - 1) // 2, letters - 1 - len(second)))
        return f"{first}&{short_name(second, letters - 1 - len(first))}"

    def fitted(self, seat: int, letters: int) -> str:
        """Its label in so many letters, with any number kept."""
        return clipped(_told_apart(self._short, self._first_seat, letters)[seat], letters)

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


def _told_apart(names: list[str], first_seat: int, letters: int) -> list[str]:
    """Names that are alike go by their seats too."""
    return [
        f"{name[: letters - 2].rstrip()} {(seat + first_seat) % len(names) + 1}"
        if names.count(name) > 1
        else name
        for seat, name in enumerate(names)
    ]
