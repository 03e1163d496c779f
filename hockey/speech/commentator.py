"""Decides when a computer player speaks, and what it says."""

import random
import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from hockey.engine.cards import PACK, Card, rank_name
from hockey.engine.events import Event, EventKind
from hockey.engine.gear import Does, Gear
from hockey.engine.rules import PERIODS
from hockey.engine.seats import Seat
from hockey.engine.sides import Side
from hockey.engine.view import View
from hockey.personality import Mood, Personality
from hockey.speech.heard_taunts import Heard
from hockey.speech.moment_finder import MomentFinder, plays_before_set_piece
from hockey.speech.moments import PRIZES, WORTH, Worth
from hockey.speech.rivalry import Rivalry
from hockey.speech.taunts import BLANKS, MAX_NAME_LETTERS, Taunt, has, is_latin, sayable, script_for

# Lines in three periods, before the last hand and the final horn add theirs.
LINES_PER_GAME = 15
# The plays of silence that must come before a line, and how far over budget it may go.
PAUSE = {Worth.GOOD: 5, Worth.FILLER: 8}
OVERDRAFT = {Worth.GOOD: 2.0, Worth.FILLER: 0.0}
REPEATS = {Worth.GOOD: 2, Worth.FILLER: 1}
# After so many plays without a word, the budget no longer counts.
LONG_SILENCE = 24
# A line is fresh again after so many others: a long season's. Until then it gives way to a fresh
# one, or to silence if that will do.
FRESH = 300
# Failing that, the most telling line is said, of those that are at least this old.
RECENT = 60
# Silence will not do once the game is this many lines short.
ARREARS = 3.0


class Remark(NamedTuple):
    text: str
    mood: Mood


class Commentator:
    """One computer's table talk, for one game. `seats` says who sits in each seat."""

    def __init__(
        self,
        speaker: Personality,
        seat: int,
        seats: Sequence[Seat],
        memory: Heard,
        seed: int | None = None,
    ) -> None:
        side = Side.of(seat)
        self._script = script_for(speaker)
        self._memory = memory
        self._random = random.Random(seed)
        self._finder = MomentFinder(seat)
        self._rivalry = Rivalry()
        self._opponents = [each for each in side.other.members(seats) if each.is_person]
        self._team = len(seats) > 2
        self._with_person = any(each.is_person for each in side.members(seats))
        self._used: set[Taunt] = set()
        self._remarked: Counter[str] = Counter()
        self._quiet = self._plays = 0

    def greeting(self, rivalry: Rivalry, bag: Sequence[Gear] = ()) -> Remark | None:
        """For a game's start or resumption. `rivalry` also colours the rest of the game.

        `bag` is the gear that the other side carries.
        """
        self._rivalry = rivalry
        facts = self._facts() | self._about(bag)
        if bag and not rivalry.resumed and (line := self._line(["your_piece", "your_bag"], facts)):
            return line
        if self._opponents or rivalry.scores_vanished or rivalry.resumed:
            moments = rivalry.greetings()
        else:
            moments = ["hello_partner" if self._with_person else "hello"]
        return self._line(moments, self._facts()) or self._line(["hello"], self._facts())

    def remark(self, before: View, events: Sequence[Event]) -> Remark | None:
        """Call after every play and check, with the speaker's own view from before it."""
        moments = self._finder.follow(before, events)
        played = events[0].kind is EventKind.PLAY
        self._plays += played
        self._quiet += played
        gear = self._finder.gear
        if before.rules.gear and "lull" in moments and not gear:
            gear, moments = [*before.rules.gear[1 - self._finder.seat]], ["your_piece", *moments]
        if self._opponents and "lull" in moments:
            moments = self._rivalry.asides() + moments
        if self._opponents and events[-1].kind is EventKind.OVER and (lead := self._lead()):
            moments = self._rivalry.endings("my" if lead > 0 else "your") + moments
        moments = [moment for moment in moments if self._has_room(moment, before)]
        return self._line(moments, self._facts(before) | self._about(gear)) if moments else None

    def _about(self, gear: Sequence[Gear]) -> dict[str, str]:
        """The facts for a line about one of these pieces."""
        names = [piece.name for piece in gear if len(piece.name) <= len(BLANKS["gear"])]
        facts = dict.fromkeys(map(has, names), "")
        return facts | {"gear": self._random.choice(names)} if names else facts

    def _has_room(self, moment: str, before: View) -> bool:
        worth = WORTH[moment]
        if worth is Worth.ALWAYS:
            return True
        # A period's end and the last hand have their own lines, which must not have to queue.
        crowded = self._quiet < PAUSE[worth] or plays_before_set_piece(before) < PAUSE[Worth.GOOD]
        if crowded or self._remarked[moment] >= REPEATS[worth]:
            return False
        return self._lines_owed() > -OVERDRAFT[worth] or self._quiet >= LONG_SILENCE

    def _lines_owed(self) -> float:
        return LINES_PER_GAME * self._plays / (PERIODS * len(PACK)) - len(self._used)

    def _line(self, moments: list[str], facts: dict[str, str]) -> Remark | None:
        """The least recently used line of the first moment that has a fresh one."""
        choices = []
        too_quiet = self._quiet >= LONG_SILENCE or self._lines_owed() > ARREARS
        for place, moment in enumerate(moments):
            must_speak = WORTH[moment] is Worth.ALWAYS or too_quiet
            for taunt in self._script.get(moment, ()):
                fits = taunt.needs <= facts.keys() and taunt not in self._used
                if fits and ((age := self._memory.age(taunt.template)) >= FRESH or must_speak):
                    freshness = age >= FRESH, min(age, RECENT)
                    rank = (moment in PRIZES, freshness, -place, age, self._random.random())
                    choices.append((rank, moment, taunt))
        if not choices:
            return None
        _, moment, taunt = max(choices, key=lambda choice: choice[0])
        self._memory.note(taunt.template)
        self._used.add(taunt)
        self._remarked[moment] += 1
        self._quiet = 0
        return Remark(taunt.text(facts), taunt.mood)

    def _lead(self) -> int:
        return self._finder.score[0] - self._finder.score[1]

    def _facts(self, before: View | None = None) -> dict[str, str]:
        """The conditions that hold, and what each blank that can be filled stands for."""
        holding = ["human" if self._opponents else "machine", "team" if self._team else "solo"]
        facts = sayable(self._rivalry.blanks()) if self._opponents else {}
        if len(self._opponents) == 1 and _can_be_said(self._opponents[0].name):
            facts["name"] = self._opponents[0].name
        if before:
            lead = self._lead()
            holding.append("ahead" if lead > 0 else "behind" if lead else "level")
            holding.append("full" if before.periods == PERIODS else "short")
            facts |= sayable({"mine": self._finder.score[0], "yours": self._finder.score[1]})
            if before.rules.passes:
                facts["pass"] = before.rules.pass_word
            looks = [act.seat for act in before.acts if act.effect.does is Does.SEE]
            holding += ["blind"] * (self._finder.seat not in looks)
        # Lines about the card take it that a goal is made of two of one rank.
        if self._finder.card and not (before and _is_unlike(before, self._finder.card)):
            facts["card"] = rank_name(self._finder.card.rank)
        return facts | dict.fromkeys(holding, "")


def _is_unlike(before: View, card: Card) -> bool:
    return bool(before.rules.gear and before.top and before.top.rank != card.rank)


def _can_be_said(name: str) -> bool:
    """A line with a name in it is used only for one short, plain word that is really a name."""
    plain = re.fullmatch(r"[^\W\d_]+", name) and is_latin(name)
    return bool(plain) and len(name) <= MAX_NAME_LETTERS and name.lower() != "you"
