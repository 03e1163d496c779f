"""The people who share this machine: which of them is here, and each one's usual game."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from hockey.storage.autosave import Autosave
from hockey.storage.autosave.documents import CHOSEN_DEAL, SWEATER
from hockey.storage.people import NAMELESS, People, Person
from hockey.ui.session.lineup import Lineup, Wishes, name_here
from hockey.ui.session.settings import A_PERSON, Settings, SettingsFile, settings_from

# The kind of document that holds these settings for someone while another has the seat.
USUAL = "usual game"
USUAL_GAME = ("rules", "periods", "seats", "names", "people", "checking")


class Household:
    def __init__(self, autosave: Autosave, file: SettingsFile) -> None:
        self._autosave, self._roster, self._file = autosave, autosave.roster, file
        self._followed: People | None = None
        # It reads the disk, and is asked for at every frame.
        self._offered = lru_cache(maxsize=1)(self._offer)
        self._move_in(file.settings)
        self.follow_names()

    @property
    def here(self) -> Person:
        self.follow_names()
        return self._roster.named(name_here(self._file.settings))

    @property
    def lineup(self) -> Lineup:
        """The usual game."""
        self.follow_names()
        return Lineup.chosen(self._file.settings)

    @property
    def people(self) -> list[Person]:
        """Those who are offered the seat. Every machine begins with someone nameless."""
        here = self.here
        return self._offered(self._roster.people, here)

    @property
    def residents(self) -> list[Person]:
        """Those who take turns at the seat, unlike someone who came once with `--name`."""
        documents = self._autosave.documents
        return [each for each in self._roster.people.everyone if documents.get(USUAL, each)]

    def follow_names(self) -> bool:
        """Brings the usual game's names up to date, if anyone has changed."""
        if changed := self._followed is not self._roster.people:
            self._file.settings = self._as_of_today(self._file.settings)
            self._followed = self._roster.people
        return changed

    def grant(self, wishes: Wishes) -> None:
        """What the command line asks for, which holds for this run alone."""
        if wishes.name:
            leaving, arriving = self.here, self.seatable(wishes.name)
            if leaving != arriving and leaving.name != NAMELESS:
                self._keep_usual(leaving, self._file.settings)
            wishes = wishes._replace(name=arriving.name)
        self._file.settings = self._with_ids(wishes.applied_to(self._file.settings))

    def choose(self, usual: Settings) -> None:
        """Makes this the usual game. Another name in its first seat hands the machine over."""
        leaving, before, usual = self.here, self._file.settings, self._with_ids(usual)
        self._file.change(**{name: getattr(usual, name) for name in USUAL_GAME})
        if leaving != self.here:
            self._keep_usual(leaving, before)
            self._keep_usual(self.here, usual)

    def hand_over(self, person: Person, opponent: str | None = None) -> None:
        """They get their own usual game; or if they have none, this one against computers."""
        leaving, usual = self.here, self._file.settings
        if person != leaving:
            stored = self._autosave.documents.get(USUAL, person)
            alone = Wishes(opponent=self.lineup.opponent or "amiga", name=person.name)
            usual = self._as_of_today(settings_from(stored)) if stored else alone.applied_to(usual)
            if name_here(usual) != person.name:
                usual = Wishes(name=person.name).applied_to(usual)
        self.choose(Wishes(opponent=opponent).applied_to(usual))

    def has_a_past(self, person: Person) -> bool:
        """Whether there is anything of theirs that they would miss."""
        autosave = self._autosave
        played = autosave.results.scores.record_of(person.id).games
        begun = autosave.playing.unfinished(person)
        return bool(played or begun or autosave.documents.has_any(person, but=(USUAL, CHOSEN_DEAL)))

    def sweater_of(self, person: Person) -> int:
        """The hardest road on which they have won a Road Trip, or 0."""
        roads = self._autosave.documents.unparsed(SWEATER, person)
        return max((int(road) for road in roads if road.isdecimal() and len(road) < 3), default=0)

    def rename(self, person: Person, name: str) -> Person:
        """Raises NameTaken."""
        return self._roster.change(self._roster.people.renaming(person, name))

    def join(self, person: Person, other: Person) -> Person:
        """Raises HockeyError, if their games show that they are two."""
        row = self._autosave.results.scores.joining(self._roster.people, person, other)
        return self._roster.change(row)

    def remove(self, person: Person) -> None:
        """They leave the list, and every game of theirs stays. Their name brings them back."""
        self._roster.change(self._roster.people.removing(person))

    def seatable(self, name: str) -> Person:
        """Whoever has that name, back on the list if they had been removed."""
        person = self._roster.named(name)
        back = self._roster.people.removing(person, removed=False)
        return self._roster.change(back) if person.removed else person

    def _offer(self, people: People, here: Person) -> list[Person]:
        return [
            person
            for person in dict.fromkeys([*people.household, here])
            if person.name != NAMELESS or person == here or self.has_a_past(person)
        ]

    def _keep_usual(self, person: Person, usual: Settings) -> None:
        body = {name: getattr(usual, name) for name in USUAL_GAME}
        self._autosave.documents.put(USUAL, person, body=body)

    def _with_ids(self, usual: Settings) -> Settings:
        ids: Any = tuple(
            self.seatable(name).id if kind == A_PERSON and name else ""
            for kind, name in zip(usual.seats, _names(usual), strict=True)
        )
        return replace(usual, people=ids)

    def _as_of_today(self, usual: Settings) -> Settings:
        names, ids = [*usual.names], [*usual.people]
        for seat, name in enumerate(_names(usual)):
            if name and (person := self._roster.people.once_called(name, ids[seat])):
                names[seat], ids[seat] = "" if person.name == NAMELESS else person.name, person.id
        today: dict[str, Any] = {"names": tuple(names), "people": tuple(ids)}
        return replace(usual, **today)

    def _move_in(self, settings: Settings) -> None:
        for name, opponent in settings.household:
            person = self._roster.people.once_called(name) or self._roster.named(name)
            if not self._autosave.documents.get(USUAL, person):
                usual = Wishes(opponent=opponent, name=person.name).applied_to(settings)
                self._keep_usual(person, usual)
        if settings.household:
            self._file.change(household=())


def _names(usual: Settings) -> list[str]:
    """By seat. Of the seats with no name, only that of the person here stands for anyone."""
    first = usual.seats.index(A_PERSON) if A_PERSON in usual.seats else 0
    return [name.strip() or NAMELESS * (seat == first) for seat, name in enumerate(usual.names)]
