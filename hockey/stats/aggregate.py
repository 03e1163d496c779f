"""The summary of the games that a filter chooses."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from hockey.engine.boxscore import Pair
from hockey.engine.rules import AMIGA
from hockey.engine.seats import Seat, SeatKind, peoples_side
from hockey.engine.sides import Side
from hockey.engine.win_rate import Outcome, Tally
from hockey.stats.details import details_of
from hockey.stats.summaries import HeadToHead, ShortGames, Subtotal, Summary
from hockey.stats.wording import team_name
from hockey.storage.queries.filters import Filter
from hockey.storage.queries.results import Seating, SideResult, count_marks, total
from hockey.storage.tallies import Matchup, matchup_of
from hockey.text import comparable

LATEST = 5
_THE_AMIGA = Seat(SeatKind.COMPUTER, "amiga")


class _Block(NamedTuple):
    """All the games of one seating, from `side`."""

    seating: Seating
    side: Side
    tally: Tally
    goals: Pair

    @property
    def ours(self) -> Sequence[Seat]:
        return self.side.members(self.seating.seats)

    @property
    def theirs(self) -> Sequence[Seat]:
        return self.side.other.members(self.seating.seats)

    @property
    def against_computers(self) -> bool:
        return peoples_side(self.seating.seats) is self.side

    def seen_from(self, side: Side) -> "_Block":
        if side is self.side:
            return self
        return _Block(self.seating, side, self.tally.from_side(Side.AWAY), self.goals[::-1])


def summarise(games: list[SideResult], chosen: Filter) -> Summary:
    """One period is far more a matter of luck, so short games have a line of their own."""
    full = _summarise([game for game in games if not game.seating.short], chosen)
    if not (short_games := [game for game in games if game.seating.short]):
        return full
    short = _summarise(short_games, chosen)
    headline = Subtotal("", short.details.tally, short.details.goals)
    goals = total([full.total.goals, short.total.goals])
    # "You" would be someone else than in the headline.
    ours = "People" if (short.sides[0], full.sides[0]) == ("You", "People") else short.sides[0]
    return full._replace(
        total=Subtotal("", full.total.tally + short.total.tally, goals),
        marks=count_marks(games),
        short=ShortGames(short.total, headline, (ours, short.sides[1])),
    )


def _summarise(games: list[SideResult], chosen: Filter) -> Summary:
    """Two against two is another game, with ten times the goals and a partner to share the blame.

    So such games are set apart from any others, a pair of opponents is one opponent, and an error
    is a seat's own.
    """
    blocks = _blocks(games)
    every = [block for block in blocks if not block.seating.has_partners] or blocks
    apart = [block for block in blocks if block.seating.has_partners and every is not blocks]
    versus = [
        block.seen_from(side)
        for block in every
        if (side := peoples_side(block.seating.seats)) is not None
    ]
    told = versus if versus and chosen.player is None else every
    seatings = {block.seating for block in told}
    named = chosen.player is not None or chosen.opponent is not None
    both_sides = [block.seen_from(side) for block in every for side in Side]
    return Summary(
        chosen=chosen,
        apart=_subtotal("", apart) if apart else None,
        total=_subtotal("", blocks if named else [block.seen_from(Side.HOME) for block in blocks]),
        people=_subtotal("", versus),
        manual=_subtotal("", [block for block in told if _as_in_the_manual(block)]).tally,
        by_player=_subtotals(both_sides, lambda b: [s.name for s in b.ours if s.is_person]),
        by_opponent=_subtotals(told, lambda block: [team_name(block.theirs)]),
        computers={team_name([s]): s.name for b in told for s in b.theirs if not s.is_person},
        by_rules=_subtotals(told, lambda block: [block.seating.rules]),
        details=details_of([game for game in games if game.seating in seatings], chosen.player),
        sides=(_our_name(told, chosen), _their_name(told)),
        against_computers=all(block.against_computers for block in told),
        head_to_head=_head_to_head(blocks, games),
        marks=count_marks(games),
    )


def _blocks(games: list[SideResult]) -> list[_Block]:
    groups: dict[Seating, list[SideResult]] = defaultdict(list)
    for game in games:
        groups[game.seating].append(game)
    return [
        _Block(
            seating,
            seating.side,
            Tally.of_all([game.outcome for game in group]),
            total([game.score.goals for game in group]),
        )
        for seating, group in groups.items()
    ]


def _subtotal(name: str, group: list[_Block]) -> Subtotal:
    tally = sum((block.tally for block in group), Tally())
    return Subtotal(name, tally, total([block.goals for block in group]))


def _subtotals(
    blocks: list[_Block], names_in: Callable[[_Block], Iterable[str]]
) -> tuple[Subtotal, ...]:
    """One for each name, spelt as it first was."""
    groups: dict[str, tuple[str, list[_Block]]] = {}
    for block in blocks:
        for key, name in {comparable(name): name for name in names_in(block)}.items():
            groups.setdefault(key, (name, []))[1].append(block)
    return tuple(sorted((_subtotal(*group) for group in groups.values()), key=_most_played))


def _most_played(row: Subtotal) -> tuple[int, str]:
    return -row.tally.games, row.name


def _head_to_head(blocks: list[_Block], games: list[SideResult]) -> tuple[HeadToHead, ...]:
    """Each pair of sides is seen as it was in its first game, however it has sat since."""
    groups: dict[Matchup, list[_Block]] = defaultdict(list)
    outcomes: dict[Matchup, list[Outcome]] = defaultdict(list)
    places: dict[Seating, tuple[list[Outcome], bool]] = {}
    comes_first: dict[Matchup, bool] = {}
    for block in blocks:
        matchup, first = matchup_of(block.seating.seats)
        turned = comes_first.setdefault(matchup, first is block.side) != (first is block.side)
        groups[matchup].append(block.seen_from(block.side.other) if turned else block)
        places[block.seating] = outcomes[matchup], turned
    for game in reversed(games):
        latest, turned = places[game.seating]
        if len(latest) < LATEST:
            latest.insert(0, game.outcome.opposite if turned else game.outcome)
    rows = (
        HeadToHead(
            **vars(_subtotal(team_name(group[0].ours), group)),
            opponent=team_name(group[0].theirs),
            latest=tuple(outcomes[matchup]),
        )
        for matchup, group in groups.items()
    )
    return tuple(sorted(rows, key=_most_played))


def _as_in_the_manual(block: _Block) -> bool:
    at_its_rules = block.seating.rules == AMIGA.name
    return block.against_computers and at_its_rules and block.theirs[0] == _THE_AMIGA


def _our_name(told: list[_Block], chosen: Filter) -> str:
    seats = [seat for block in told for seat in block.ours]
    if chosen.player is not None:
        same = (seat for seat in seats if comparable(seat.name) == comparable(chosen.player))
        return next((team_name([seat]) for seat in same), chosen.player)
    if all(block.against_computers for block in told):
        return "People" if len({comparable(s.name) for s in seats if s.is_person}) > 1 else "You"
    teams = _subtotals(told, lambda block: [team_name(block.ours)])
    return teams[0].name if len(teams) == 1 else "Side 0" if chosen.opponent is None else "Others"


def _their_name(told: list[_Block]) -> str:
    teams = _subtotals(told, lambda block: [team_name(block.theirs)])
    people = any(seat.is_person for block in told for seat in block.theirs)
    if len(teams) == 1 and (people or not told[0].seating.has_partners):
        return teams[0].name
    return "Others" if people else "Computers"
