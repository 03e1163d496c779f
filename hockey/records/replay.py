"""A record, played through the engine, so that only a possible game is accepted."""

from typing import TypeVar

from hockey.engine.cards import PACK, Card
from hockey.engine.errors import BadRecord, IllegalPlay
from hockey.engine.state import Check, GameState
from hockey.records.headers import Setting, read_setting, seat_named
from hockey.records.infer import infer_pack, with_suits
from hockey.records.parser import Period, Written, WrittenCheck, read_transcript

# Far beyond any real game; it bounds the work that a file can ask for.
MAX_PERIODS = 30
G = TypeVar("G", bound=GameState)


def replay_record(text: str, kind: type[G]) -> G:
    transcript = read_transcript(text)
    setting = read_setting(transcript.headers)
    periods = transcript.periods
    while periods and not periods[-1].moves:
        periods.pop()
    game = kind(
        setting.rules,
        deal=setting.deal or 0,
        dealer=setting.dealer,
        packs=setting.packs,
        checking=setting.checking,
        seats=setting.seats,
    )
    inferred = setting.deal is None and not setting.packs
    for number, period in enumerate(periods, start=1):
        _expect_period(game, number, period)
        if inferred:
            game = _with_inferred_pack(game, period, setting)
        _replay_period(game, period, inferred, by_number=setting.deal is not None)
    if inferred:
        game.packs = game.packs or [game.pack(1)]
        game.guessed_from = _end_of_last_whole_hand(game)
    return game


def _expect_period(game: GameState, number: int, period: Period) -> None:
    if game.over:
        raise BadRecord(f"the game ended in period {game.period}, but more follows", period.line)
    if game.period < number:
        count = len(game.view(0).played)
        cause = f"period {game.period} has {count} of its {len(PACK)} cards, but another follows"
        raise BadRecord(cause, period.line)
    if number > MAX_PERIODS:
        raise BadRecord(f"a record holds at most {MAX_PERIODS} periods", period.line)


def _with_inferred_pack(game: G, period: Period, setting: Setting) -> G:
    rules, leader = game.rules, game.turn
    opening = rules.opening if game.score[0] == game.score[1] else None
    if opening:
        if period.lead is None:
            cause = f"without a Deal, say who led {opening}: add a line such as 'Lead: 0' here"
            raise BadRecord(cause, period.line)
        leader = seat_named(period.lead, setting.seats, rules)
    game.packs.append(tuple(infer_pack(period, rules.seats, game.dealer, leader, opening)))
    return game.rewound(len(game.moves))


def _replay_period(game: GameState, period: Period, inferred: bool, by_number: bool) -> None:
    if period.lead and seat_named(period.lead, game.seats, game.rules) != game.turn:
        raise BadRecord(f"seat {game.turn} leads this period", period.lead.line)
    with_suits(period.cards)  # A fifth 9 is a plainer cause than a card that is not held.
    number, pack = game.period, game.pack(game.period)
    named = {str(card) for card in period.cards}
    for move in period.moves:
        if game.over or game.period != number:
            ended = "the game" if game.over else f"period {number}"
            raise BadRecord(f"{ended} is over, but more follows", move.line)
        try:
            if isinstance(move, WrittenCheck):
                _replay_check(game, move, pack, by_number)
            else:
                # An inferred pack is in playing order. In a real one, leave a card that is
                # named in full to the play that names it.
                order = pack if inferred else sorted(pack, key=lambda card: str(card) in named)
                game.play(_held(game, move, [*order]))
        except IllegalPlay as error:
            raise BadRecord(str(error), move.line) from None


def _held(game: GameState, written: Written, order: list[Card]) -> Card:
    view = game.view(game.turn)
    fitting = [card for card in order if written.fits(card) and card in view.hand]
    if not fitting:
        raise IllegalPlay(f"seat {game.turn} is to play, and this deal gives it no {written}")
    return next((card for card in fitting if card in view.legal), fitting[0])


def _replay_check(
    game: GameState, written: WrittenCheck, pack: tuple[Card, ...], by_number: bool
) -> None:
    if not game.view(game.turn).can_check:
        raise IllegalPlay(f"seat {game.turn} may not check here")
    if by_number:
        game.check()
        made = game.moves[-1]
        assert isinstance(made, Check)
        _glimpsed(written.seen, [made.seen])
        _glimpsed(written.shown, [made.shown] if made.shown else [])
        return
    seen = _glimpsed(written.seen, sorted(game.hidden_from(game.turn), key=pack.index))
    # Ranks alone do not say which of a pair had been shown, so take a free check on trust.
    unshown = sorted(game.hidden_from(game.turn - 1), key=pack.index) if written.shown else []
    shown = _glimpsed(written.shown, unshown)
    assert seen
    game.apply(Check(seen, shown))


def _glimpsed(written: Written | None, eligible: list[Card]) -> Card | None:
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
        dealt = any(event.kind == "hand" for event in replay.apply(move))
        if dealt or not any(replay.hands):
            end = count
    return end
