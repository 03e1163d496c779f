"""One person's challenges. Friends' lines are kept, and the rest follows from the games played."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from datetime import date
from functools import lru_cache
from itertools import chain
from typing import Any, NamedTuple

from hockey.challenge.attempt import UNSIGNED, Attempt, BadChallenge, Edge, Terms
from hockey.challenge.line import GREETING, attempts_in, code_of, line_of
from hockey.engine.cards import Card
from hockey.engine.events import EventKind
from hockey.engine.seats import people_in
from hockey.game import Game
from hockey.season.competitions import Competition
from hockey.season.daily import Daily
from hockey.storage.autosave import Autosave
from hockey.storage.autosave.documents import CHOSEN_DEAL, parsed
from hockey.storage.people import NAMELESS, Person, badge_of, namesakes
from hockey.storage.rows import Finished, now
from hockey.text import comparable

KIND = "challenge"
# Reading a record is slow, and the same ones are asked for on every screen.
REMEMBERED = 500
NOT_ONE = "Only a game of one person against one computer, on a numbered deal, can be a challenge."


class Challenge(NamedTuple):
    """A friend's game, and this person's own on the same terms once it has ended."""

    theirs: Attempt
    # The name that the sender has on this machine. No two people have the same.
    friend: str
    received: str
    ours: Attempt | None
    # The event to play it under, and whether that game is in play.
    tag: str
    begun: bool

    @property
    def lead(self) -> int | None:
        """1 if ours is the better game, -1 if theirs, or 0. None unless both were first tries."""
        if not self.ours or Edge.SECOND_TRY in self.ours.edge | self.theirs.edge:
            return None
        return (self.ours.merit > self.theirs.merit) - (self.ours.merit < self.theirs.merit)


class Ledger:
    """Every call reads SCORES, and most look through its games: a window asks on its worker."""

    def __init__(self, autosave: Autosave, person: Person) -> None:
        self._autosave = autosave
        self.person = autosave.roster.people.get(person.id) or person

    def challenges(self, terms: Terms | None = None) -> list[Challenge]:
        """The latest first. All of them, or those on these terms."""
        documents = self._autosave.documents.all(KIND, self.person).values()
        kept = [each for each in map(_kept, documents) if each and not self._is_own(each[0])]
        names = self.names()
        kept = [each for each in kept if terms in (None, each[0].terms)]
        own, in_play = self._attempts({each.terms.deal for each, _ in kept}), self._in_play()
        challenges = []
        for theirs, received in kept:
            begun = next((tag for tag in in_play if _is_for(tag, theirs)), None)
            ours, tag = _answering(own, theirs), begun or _tag(theirs)
            friend = names.get(theirs.sender, UNSIGNED)
            challenges.append(Challenge(theirs, friend, received, ours, tag, bool(begun)))
        return sorted(challenges, key=lambda each: each.received)[::-1]

    def waiting(self) -> list[Challenge]:
        """Those that this person has yet to play, or to finish. The latest first."""
        return [each for each in self.challenges() if not each.ours]

    def answered_by(self, terms: Terms, tag: str) -> Attempt | None:
        """The friend's game that this event names, or else the last to come on these terms.

        It reads no game, and so is quick.
        """
        documents = self._autosave.documents.all(KIND, self.person, f"{terms.key}/").values()
        latest = [each[0] for each in map(_kept, reversed(documents)) if each]
        return next(chain((each for each in latest if _tag(each) == tag), latest), None)

    def names(self) -> dict[str, str]:
        """By sender. One whom SCORES does not know has the name in their latest line."""
        people, bodies = self._autosave.roster.people, dict[str, list[str]]()
        for key, body in self._autosave.documents.unparsed(KIND, self.person).items():
            bodies.setdefault(key.rpartition("/")[2], []).append(body)
        at_home = {badge: person for person in people.household for badge in person.badges}
        # A friend who is known only by name is most likely the sender who has that name.
        taken = {comparable(p.name) for p in people.everyone if p.identified or not p.distant}
        names = {}
        for sender, sent in bodies.items():
            known = people.with_badge([sender]) or at_home.get(sender)
            if known and known.name != NAMELESS:
                names[sender] = known.name
            elif latest := next(filter(None, map(_kept, map(parsed, reversed(sent)))), None):
                name = latest[0].name
                labels = chain([name or UNSIGNED], namesakes(name or "friend"))
                names[sender] = next(label for label in labels if comparable(label) not in taken)
                taken.add(comparable(names[sender]))
        return names

    def receive(self, text: str) -> Challenge | Attempt:
        """Keeps each friend's line in the text, and returns the newest. Raises BadChallenge.

        A reply may quote the person's own line. With no other, that is returned as it is.
        """
        found = list[Attempt]()
        try:
            found.extend(attempts_in(text))
        except BadChallenge:
            if all(map(self._is_own, found)):
                raise
        if not (friends := [each for each in found if not self._is_own(each)]):
            return found[0]
        theirs = ([each for each in friends if self._keep(each)] or friends)[0]
        alike = self.challenges(theirs.terms)
        return next(each for each in alike if each.theirs.sender == theirs.sender)

    def decline(self, challenge: Challenge) -> None:
        self._autosave.documents.put(KIND, self.person, _key(challenge.theirs), body=None)

    def line(self, game: Game, words: str = GREETING) -> str:
        """Of a game of theirs that has been recorded. Raises BadChallenge."""
        for attempt in self._attempts({game.deal}):
            if (attempt.terms, attempt.game.moves) == (Terms.of(game), game.moves):
                return line_of(attempt, words)
        raise BadChallenge(NOT_ONE)

    def has_seen(self, deal: int, but: str) -> bool:
        """Whether they have been dealt these cards, in any game but that event's."""
        return bool(
            self._autosave.documents.get(CHOSEN_DEAL, self.person, str(deal))
            or any(_is_on(deal, tag) for tag in self._in_play() if tag != but)
            or self._autosave.results.of_deals([deal], self.person)
        )

    def _is_own(self, attempt: Attempt) -> bool:
        return attempt.sender in map(badge_of, self.person.ids)

    def _in_play(self) -> list[str]:
        return [each.event for each in self._autosave.playing.unfinished(self.person) if each.event]

    def _keep(self, theirs: Attempt) -> bool:
        """Whether it is new. A friend's first game on these terms stays, under their new name."""
        documents, key = self._autosave.documents, _key(theirs)
        earlier = _kept(documents.get(KIND, self.person, key))
        first, received = earlier or (theirs, now())
        plays = (each for each in first.game.events if each.kind is EventKind.PLAY and each.seat)
        answers = theirs.answers if theirs.digest == first.digest else ""
        body = {
            "code": code_of(first._replace(answers=first.answers or answers), theirs.name),
            "replies": " ".join(str(play.card) for play in plays),
            "received": received,
        }
        documents.put(KIND, self.person, key, body=body)
        return not earlier

    def _attempts(self, deals: set[int]) -> list[Attempt]:
        """In the order of play."""
        attempts, seen = [], set()
        for row in self._autosave.results.of_deals([*deals], self.person) if deals else ():
            with suppress(ValueError):
                attempts.append(self._attempt(row, row.deal in seen))
            seen.add(row.deal)
        return attempts

    def _attempt(self, row: Finished, seen: bool) -> Attempt:
        played, event = _game_of(row.record), row.event or ""
        if not (terms := Terms.of(played)):
            raise BadChallenge(NOT_ONE)
        name = "" if self.person.name == NAMELESS else self.person.name
        game, daily, parts = terms.game(name), Daily.of(event), Competition.CHALLENGE.parts(event)
        for move in played.moves:
            game.apply(move)
        edge = Edge.HINTS if row.hinted else Edge.NONE
        edge |= Edge.THE_COUNT if row.open_count else Edge.NONE
        # No one chooses the deal of a challenge or of the day. There, the mark says it was known.
        if seen or (row.chosen_deal and (daily or parts)):
            edge |= Edge.SECOND_TRY
        elif row.chosen_deal:
            edge |= Edge.CHOSEN_DEAL
        day, answers = daily.day if daily else None, parts[-1] if parts else ""
        return Attempt(terms, game, badge_of(self.person.id), name, edge, day, answers)


def line_for(autosave: Autosave, game: Game, words: str = GREETING) -> str:
    """A recorded game as a challenge from whoever played it. Raises BadChallenge."""
    people = Terms.of(game) and people_in(game.seats)
    if not people or not (person := autosave.roster.people.get(game.seats[people[0]].id)):
        raise BadChallenge(NOT_ONE)
    return Ledger(autosave, person).line(game, words)


def tally(challenges: Iterable[Challenge]) -> tuple[int, int, int]:
    """Won, lost and level."""
    leads = [each.lead for each in challenges]
    return leads.count(1), leads.count(-1), leads.count(0)


def _key(theirs: Attempt) -> str:
    return f"{theirs.terms.key}/{theirs.sender}"


def _tag(theirs: Attempt) -> str:
    """A deal of the day is played as that day's, so there is one try at both."""
    if theirs.day:
        return Daily(theirs.day).tag_on(date.today())
    return Competition.CHALLENGE.tag(theirs.terms.key, theirs.digest)


def _is_on(deal: int, tag: str) -> bool:
    daily = Daily.of(tag)
    return daily.deal == deal if daily else tag.startswith(Competition.CHALLENGE.prefix(deal))


def _is_for(tag: str, theirs: Attempt) -> bool:
    if daily := Daily.of(tag):
        return daily.day == theirs.day
    return tag.startswith(Competition.CHALLENGE.prefix(theirs.terms.key))


def _answering(own: Sequence[Attempt], theirs: Attempt) -> Attempt | None:
    """The game that the friend replied to, or else the first on these terms."""
    alike = [each for each in own if each.terms == theirs.terms]
    sent = [each for each in alike if each.digest == theirs.answers]
    return next((each._replace(answers=theirs.digest) for each in sent or alike), None)


@lru_cache(maxsize=REMEMBERED)
def _game_of(record: str) -> Game:
    return Game.read(record)[0]


def _kept(body: Any) -> tuple[Attempt, str] | None:
    """The computer's cards are kept too, so that no later release changes an old result."""
    with suppress(LookupError, TypeError, ValueError, AttributeError):
        replies = [*map(Card.parse, reversed(body["replies"].split()))]
        return next(attempts_in(body["code"], lambda _: replies.pop())), str(body["received"])
    return None
