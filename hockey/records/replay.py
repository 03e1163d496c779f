"""A record, played through the engine, so that only a possible game is accepted."""

from dataclasses import replace
from typing import TypeVar

from hockey.engine.cards import PACK, Card
from hockey.engine.errors import BadRecord, HockeyError, IllegalPlay
from hockey.engine.events import EventKind
from hockey.engine.rules import PERIODS
from hockey.engine.state import Check, GameState, Move
from hockey.records.doubts import MISCOUNT, Rows, doubts, number_pairs
from hockey.records.headers import Setup, read_setup, seat_named
from hockey.records.infer import infer_pack, with_suits
from hockey.records.lines import TextLine, read_lines
from hockey.records.notation import WrittenCard, WrittenCheck
from hockey.records.parser import Period, read_transcript
from hockey.records.score_sheets import in_turn

G = TypeVar("G", bound=GameState)


def replay_record(text: str, kind: type[G]) -> tuple[G, list[str]]:
    """The game, and a warning for each line that may have been meant otherwise."""
    if not isinstance(text, str):
        raise HockeyError(f"a record is text, not {type(text).__name__}")
    lines = read_lines(text)
    setup = read_setup(lines)
    rows, most, refusals = number_pairs(lines), 0, []
    # Two numbers that cannot be played may be a sheet's totals, which each period may have.
    for _ in range(PERIODS + 2):
        try:
            game, warnings = _replay(lines, setup, kind, rows)
        except BadRecord as refusal:
            refusals.append(refusal)
            if not (row := rows.pop(at := refusal.line or 0, None)):
                break
            most = max(most, *row)
            lines = [
                TextLine(at, "", f"score {row[0]} {row[1]}") if n.number == at else n for n in lines
            ]
        else:
            if most <= max(game.score) + MISCOUNT:
                return game, warnings
            break
    raise refusals[0]


def _replay(lines: list[TextLine], setup: Setup, kind: type[G], rows: Rows) -> tuple[G, list[str]]:
    transcript = read_transcript(lines, setup)
    game = _game(kind, setup, [])
    inferred = setup.deal is None and not setup.packs
    names = [seat.name for seat in setup.seats]
    for number, written in enumerate(transcript.periods, start=1):
        _expect_period(game, number, written)
        if written.dealer and seat_named(written.dealer, setup.seats, setup.rules) != game.dealer:
            dealer = repr(names[game.dealer][:40]) if names else f"seat {game.dealer}"
            raise BadRecord(f"it is for {dealer} to deal period {number}", written.dealer.line)
        opening = game.rules.opening if game.score[0] == game.score[1] else None
        leader = _named_leader(written, setup, opening) if inferred and opening else game.turn
        moves = list(in_turn(written.moves, leader, names, written.by_player))
        period = replace(written, moves=moves)
        if inferred:
            pack = infer_pack(period, game.rules.seats, game.dealer, leader, opening)
            setup = setup._replace(packs=[*setup.packs, pack])
            game = _game(kind, setup, game.moves)
        _replay_period(game, period, inferred, by_number=setup.deal is not None)
    if inferred:
        setup = setup._replace(packs=setup.packs or [list(game.pack(1))])
        game = _game(kind, setup, game.moves, _end_of_last_whole_hand(game))
    return game, doubts(transcript, inferred, game, rows)


def _game(kind: type[G], setup: Setup, moves: list[Move], guessed_from: int | None = None) -> G:
    game = kind(
        setup.rules,
        deal=setup.deal or 0,
        dealer=setup.dealer,
        packs=setup.packs,
        checking=setup.checking,
        seats=setup.seats,
        guessed_from=guessed_from,
    )
    for move in moves:
        game.apply(move)
    return game


def _expect_period(game: GameState, number: int, period: Period) -> None:
    if game.over:
        raise BadRecord(f"the game ended in period {game.period}, but more follows", period.line)
    if game.period < number:
        count = len(game.view(0).played)
        cause = f"period {game.period} has {count} of its {len(PACK)} cards, but another follows"
        raise BadRecord(cause, period.line)


def _named_leader(period: Period, setup: Setup, opening: Card) -> int:
    if period.lead is None:
        cause = f"without a Deal, say who led {opening}: add a line such as 'Lead: 0' here"
        raise BadRecord(cause, period.line)
    return seat_named(period.lead, setup.seats, setup.rules)


def _replay_period(game: GameState, period: Period, inferred: bool, by_number: bool) -> None:
    if period.lead and seat_named(period.lead, game.seats, game.rules) != game.turn:
        raise BadRecord(f"seat {game.turn} leads this period", period.lead.line)
    with_suits(period.cards)  # A fifth 9 is a plainer cause than a card that is not held.
    number, pack = game.period, game.pack(game.period)
    named = {str(card) for card in period.cards}
    # An inferred pack is in playing order. In a real one, leave a card that is named in full
    # to the play that names it.
    order = pack if inferred else sorted(pack, key=lambda card: str(card) in named)
    place = {card: index for index, card in enumerate(order)}
    for move in period.moves:
        if game.over or game.period != number:
            ended = "the game" if game.over else f"period {number}"
            raise BadRecord(f"{ended} is over, but more follows", move.line)
        try:
            if isinstance(move, WrittenCheck):
                _replay_check(game, move, pack, by_number)
            else:
                game.play(_held(game, move, place))
        except IllegalPlay as error:
            raise BadRecord(str(error), move.line) from None


def _held(game: GameState, written: WrittenCard, place: dict[Card, int]) -> Card:
    view = game.view(game.turn)
    fitting = sorted(filter(written.fits, view.hand), key=place.__getitem__)
    if not fitting:
        raise IllegalPlay(f"seat {game.turn} is to play, and this deal gives it no {written}")
    return next((card for card in fitting if card in view.legal), fitting[0])


def _replay_check(
    game: GameState, written: WrittenCheck, pack: tuple[Card, ...], by_number: bool
) -> None:
    if not game.view(game.turn).can_check:
        raise IllegalPlay(f"seat {game.turn} may not check here")
    if by_number:
        made = game.next_check()
        _glimpsed(written.seen, [made.seen])
        _glimpsed(written.shown, [made.shown] if made.shown else [])
        game.apply(made)
        return
    seen = _glimpsed(written.seen, sorted(game.hidden_from(game.turn), key=pack.index))
    # Ranks alone do not say which of a pair had been shown, so take a free check on trust.
    unshown = sorted(game.hidden_from(game.turn - 1), key=pack.index) if written.shown else []
    shown = _glimpsed(written.shown, unshown)
    assert seen
    game.apply(Check(seen, shown))


def _glimpsed(written: WrittenCard | None, eligible: list[Card]) -> Card | None:
    if written is None:
        if eligible:
            raise IllegalPlay("this check shows a card too: write it as check(SEEN,SHOWN)")
        return None
    card = next(filter(written.fits, eligible), None)
    if card is None:
        raise IllegalPlay(f"this check cannot have turned up {written}")
    return card


def _end_of_last_whole_hand(game: GameState) -> int:
    replay, end = game.rewound(), 0
    for count, move in enumerate(game.moves, start=1):
        dealt = any(event.kind is EventKind.HAND for event in replay.apply(move))
        if dealt or not any(replay.hands):
            end = count
    return end
