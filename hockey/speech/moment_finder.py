"""Follows a game from one seat, and names the moments in it.

It reads only what every seat sees, so no line and no face can give a card away.
"""

from collections.abc import Sequence

from hockey.engine.calls import Call, call
from hockey.engine.cards import PACK, Card
from hockey.engine.events import Event, EventKind
from hockey.engine.gear import Does, Gear
from hockey.engine.outlook import usually_wild
from hockey.engine.sides import BySide, Side
from hockey.engine.view import View
from hockey.speech.moments import that_hold

# In goals. `partners` has ten times as many, so it takes more to impress.
COMEBACK, ROUT = 2, 3
TEAM_COMEBACK, TEAM_RUN = 4, 4
# The last plays of the last period, in which a lead is a late one.
LATE = 12


class MomentFinder:
    def __init__(self, seat: int) -> None:
        self.seat = seat
        # Goals for and against the speaker, after the last play.
        self.score = (0, 0)
        # The card that the last play's moments are about.
        self.card: Card | None = None
        # The gear that they are about.
        self.gear: list[Gear] = []
        # Whether each of the last three cards won the pass as a wild card.
        self._wilds = [False] * 3
        # Under gear, one of these may count for more than one goal.
        self._times_scored = [0, 0]
        self._deficits = [0, 0]
        self._recovering = [False, False]
        self._run = (0, 0)
        # What the last three plays did, if anything.
        self._outcomes: list[EventKind | None] = [None] * 3

    def follow(self, before: View, events: Sequence[Event]) -> list[str]:
        """The moments in a play or a check, the most telling first."""
        moments = self._of_the_cards(before, events)
        if not before.rules.gear:
            return moments
        about, self.gear = self._of_the_gear(before, events)
        if {EventKind.OVER, EventKind.PERIOD} & {event.kind for event in events}:
            self.gear = []
            return moments
        first = [each for each in moments if each.endswith(("comeback", "late_lead", "finish"))]
        return [*dict.fromkeys([*first, *about, *moments])]

    def _of_the_gear(self, before: View, events: Sequence[Event]) -> tuple[list[str], list[Gear]]:
        acts, mine = events[0].acts, before.turn == self.seat
        goal = any(event.kind is EventKind.GOAL for event in events)
        ours = [act.gear for act in acts if act.owner == self.seat and not act.effect.price]
        paid = [act.gear for act in acts if act.owner != self.seat and act.effect.price]
        helped = [act.gear for act in acts if act.owner != self.seat and not act.effect.price]
        if goal and mine and ours:
            return ["my_gear_goal"], ours
        if paid and (mine or not goal):
            return ["your_price"], paid
        if helped:
            return ["your_gear_goal"] if goal else ["your_piece", "your_gear"], helped
        return [], []

    def _was_set_up_by_a_wild(self, before: View) -> bool:
        """Whether the card that this seat played before won the pass by being wild."""
        if before.rules.gear:
            return self._wilds[-3]
        return before.played[-2].rank in before.rules.wild

    def _of_the_cards(self, before: View, events: Sequence[Event]) -> list[str]:
        kinds = [event.kind for event in events]
        self.card, actor = events[0].card, self._actor(before)
        goals = [*BySide(*before.score).seen_from(Side.of(self.seat))]
        goals[actor] += sum(event.goals for event in events if event.kind is EventKind.GOAL)
        did = {act.effect.does for act in events[0].acts}
        usually = self.card and usually_wild(before.rules, before.turn, self.card)
        wins = EventKind.PASS in kinds or EventKind.STEAL in kinds
        wild = wins and Does.NOT_WILD not in did and bool(usually or Does.WILD in did)
        self._wilds = [*self._wilds[1:], wild]
        self._keep_count(before, (goals[0], goals[1]), kinds)
        if EventKind.OVER in kinds:
            return self._ending(before)
        moments = []
        if EventKind.GOAL in kinds and before.rules.passes:
            moments = self._goal(before, actor, EventKind.PERIOD in kinds)
        if EventKind.PERIOD in kinds:
            overtime = before.period >= before.periods
            return self._break(before) if overtime or not moments else moments
        if moments:
            return moments
        if not before.rules.passes:
            return self._team_play(before, kinds)
        if (
            EventKind.HAND in kinds
            and before.period == before.periods
            and _last_hand_is_next(before)
        ):
            return self._finish()
        # Small talk just before a shot would talk over the goal.
        lull = kinds == [EventKind.PLAY, EventKind.HAND] and before.pass_holder is None
        return self._play(before, kinds) + ["lull"] * lull

    def _actor(self, before: View) -> Side:
        """The side that plays. Here the speaker's side is always at home."""
        return Side.of(before.turn - self.seat)

    def _keep_count(self, before: View, score: tuple[int, int], kinds: list[EventKind]) -> None:
        self.score = score
        self._outcomes = [*self._outcomes[1:], kinds[1] if kinds[1:] else None]
        for side in Side:
            behind = score[side.other] - score[side]
            self._deficits[side] = max(self._deficits[side], behind)
            self._recovering[side] |= behind >= (COMEBACK if before.rules.passes else TEAM_COMEBACK)
        if EventKind.GOAL in kinds:
            side = self._actor(before)
            self._times_scored[side] += 1
            self._run = (side, self._run[1] + 1 if self._run[0] == side else 1)

    def _came_back(self, side: Side) -> bool:
        """True once, as a side that was well behind draws level."""
        back = self._recovering[side] and self.score[0] == self.score[1]
        self._recovering[side] &= not back
        return back

    def _goal(self, before: View, side: Side, at_buzzer: bool) -> list[str]:
        goals, lead = self.score[side], self.score[side] - self.score[side.other]
        holds: dict[str, object] = {
            "comeback": self._came_back(side),
            "late_lead": lead == 1 and _is_late(before),
            "buzzer": at_buzzer,
            "hat_trick": goals == self._times_scored[side] == 3,
            "rout": lead >= ROUT,
            "equaliser": lead == 0,
            "first_goal" if before.period == 1 else "overdue_goal": sum(self.score) == 1,
            "lead": lead == 1,
            "wild_goal": before.pass_holder == before.turn and self._was_set_up_by_a_wild(before),
            "goal": True,
        }
        return [f"{('my', 'your')[side]}_{moment}" for moment in that_hold(holds)]

    def _play(self, before: View, kinds: list[EventKind]) -> list[str]:
        assert self.card
        who, rules = "my" if before.turn == self.seat else "your", before.rules
        called = call(before, self.card)
        alike = [card.rank == self.card.rank for card in before.played[-3:]]
        plain_steal = EventKind.STEAL in kinds and self.card.rank not in rules.wild
        plain_steal &= not rules.gear or (alike[-1:] == [True] and not self._wilds[-1])
        # A lure is one card of a pair, so both must have come from this hand.
        in_this_hand = len(before.played) - before.hand_start >= 2
        baited = self._outcomes[-2] is EventKind.PASS
        fourth = plain_steal and alike == [True] * 3
        wasted = EventKind.LOST in kinds and self._was_set_up_by_a_wild(before)
        if wasted:
            self.card = before.played[-2]
            return [f"{who}_wasted_wild"]
        holds: dict[str, object] = {
            f"{who}_fourth": fourth,
            f"{who}_lure": plain_steal and in_this_hand and alike[-2] and baited,
            "scramble": self._outcomes == [EventKind.STEAL] * 3,
            f"{who}_post": called is Call.POST,
            f"{who}_clear": called is Call.CLEARS,
            f"{who}_miss": EventKind.LOST in kinds,
            f"{who}_steal": EventKind.STEAL in kinds,
            f"{who}_pass": EventKind.PASS in kinds and before.pass_holder is None,
        }
        return that_hold(holds)

    def _team_play(self, before: View, kinds: list[EventKind]) -> list[str]:
        place = (before.turn - self.seat) % before.rules.seats
        who, side = ("my", "your", "partner", "your")[place], Side.of(place)
        if kinds == [EventKind.PLAY]:
            return ["lull"] * (_plays_left(before) == len(PACK) // 2)
        if EventKind.GOAL not in kinds:
            told = (EventKind.SAVE, EventKind.CHECK)
            return [f"{who}_{kind}" for kind in kinds if kind in told]
        assert self.card
        team, lead = ("our", "their")[side], self.score[side] - self.score[side.other]
        matched = self.card.rank not in before.rules.scorers
        holds: dict[str, object] = {
            f"{team}_late_lead": lead == 1 and _is_late(before),
            f"{team}_comeback": self._came_back(side),
            f"{team}_run": self._run[1] == TEAM_RUN,
            f"{team}_lead": lead == 1 and sum(self.score) > 6,
            f"{team}_equaliser": lead == 0 and sum(self.score) > 6,
            "my_gift": matched and place == 1,
            "partner_gift": matched and place == 3,
            f"{who}_match" if matched else f"{who}_two": True,
        }
        return that_hold(holds)

    def _break(self, before: View) -> list[str]:
        mine, yours = self.score
        if before.period >= before.periods:
            return ["overtime" if before.period == before.periods else "more_overtime"]
        if mine == yours:
            return ["level_break"] if mine else ["scoreless_break"]
        who = "my" if mine > yours else "your"
        shutout = before.period == before.periods - 1 and not min(self.score)
        return [f"{who}_shutout_break"] * shutout + [f"{who}_break"]

    def _finish(self) -> list[str]:
        lead = self.score[0] - self.score[1]
        if lead == 0:
            return ["level_finish"]
        return [f"{'my' if lead > 0 else 'your'}_{'close' if abs(lead) == 1 else 'safe'}_finish"]

    def _ending(self, before: View) -> list[str]:
        margin = abs(self.score[0] - self.score[1])
        if not margin:
            return ["tie"]
        side, passes = Side(self.score[1] > self.score[0]), before.rules.passes
        if not passes:
            return [f"{('our', 'their')[side]}_win"]
        holds: dict[str, object] = {
            "comeback_win": self._deficits[side] >= COMEBACK,
            "overtime_win": before.period > before.periods,
            "shutout": not min(self.score),
            "big_win": margin >= ROUT,
            "close_win": margin == 1,
            "win": True,
        }
        return [f"{('my', 'your')[side]}_{moment}" for moment in that_hold(holds)]


def plays_before_set_piece(before: View) -> int:
    """How many more plays follow this one before a period ends or the last hand is announced."""
    after = _plays_left(before) - 1
    announced = before.rules.passes and before.period == before.periods and after > LATE
    return after - LATE if announced else after


def _plays_left(before: View) -> int:
    """In this period, the play about to be made included."""
    return before.stock + sum(before.hand_sizes)


def _is_late(before: View) -> bool:
    return before.period == before.periods and _plays_left(before) <= LATE


def _last_hand_is_next(before: View) -> bool:
    return before.stock == before.rules.seats * before.rules.hands[-1]
