"""Draws the cards on the ice: each side's in its own row, in the order played."""

from pygame import Rect, Surface

from hockey.engine.events import EventKind
from hockey.engine.gear import Does
from hockey.engine.rules import Rules
from hockey.engine.sides import Side
from hockey.ui.art.cards import SMALL, band, small_card
from hockey.ui.art.font import CENTRE, write
from hockey.ui.art.sprites import sprite
from hockey.ui.core.palette import (
    BLACK,
    FROST,
    GREY,
    ICE,
    NAVY,
    RED,
    SIDES,
    WHITE,
    YELLOW,
    Colour,
    Point,
)
from hockey.ui.table.draw.gear import faced
from hockey.ui.table.draw.layout import LANE, RINK, trail_columns, trail_slot
from hockey.ui.table.draw.rink import between
from hockey.ui.table.position import MISSES, WINS_PASS, Played, Position
from hockey.ui.table.stage import Stage
from hockey.ui.widgets.boxes import box, outline, tag

BAND_LETTERS = 5
CUT_STEP = 110


def draw_trail(canvas: Surface, stage: Stage) -> None:
    position = stage.position
    shown = _shown(position)
    if position.rules.passes:
        _draw_empty_slots(canvas, position, len(shown))
    lit = _lit(position)
    for column, play in enumerate(shown):
        at, from_end = trail_slot(column, Side.of(play.seat), position.rules), len(shown) - column
        if from_end == 1 and stage.flight:
            at = between(stage.flight.start, at, stage.flight.progress)
        on_top = from_end == 1 and position.view.top is not None
        paper = YELLOW if from_end <= lit else WHITE if on_top else ICE
        edge = (
            RED if play.outcome == EventKind.GOAL else BLACK if on_top or from_end <= lit else GREY
        )
        face = faced(position.rules, play.was_wild(position.rules))
        canvas.blit(small_card(play.card, face, paper, edge), at)
        _draw_marks(canvas, stage, play, at)
    if shown and not stage.flight:
        _draw_pointer(canvas, stage, len(shown) - 1, Side.of(shown[-1].seat))


def draw_cut(canvas: Surface, stage: Stage) -> None:
    rules, draws = stage.position.rules, stage.cut or ()
    for seat, card in draws:
        middle = RINK.centerx + CUT_STEP * (2 * seat - rules.seats + 1) // 2
        at = middle - SMALL[0] // 2, LANE - 10
        if stage.flight and (seat, card) == draws[-1]:
            at = between(stage.flight.start, at, stage.flight.progress)
        tag(canvas, stage.names.labels[seat], (middle, LANE - 21), SIDES[Side.of(seat)])
        canvas.blit(small_card(card, rules), at)


def draw_outcome(canvas: Surface, play: Played, rules: Rules, at: Point) -> None:
    """What a card did, across its foot."""
    if play.outcome:
        band(canvas, at, *_outcome_mark(play, rules))


def newest_slot(position: Position) -> Point:
    return trail_slot(len(_shown(position)) - 1, Side.of(position.trail[-1].seat), position.rules)


def _shown(position: Position) -> tuple[Played, ...]:
    return position.trail[-trail_columns(position.rules) :]


def _lit(position: Position) -> int:
    """How many of the last cards made a goal: the pass, the card matched, and the match."""
    if not position.trail or position.trail[-1].outcome != EventKind.GOAL:
        return 0
    if position.trail[-1].card.rank in position.rules.scorers:
        return 1
    did = {act.effect.does for act in position.trail[-1].acts}
    if position.rules.gear:
        # The pass may not have been needed, or may have come with the deal.
        won = [play.outcome in (*WINS_PASS, EventKind.GOAL) for play in position.trail[-3:-2]]
        return 2 + (any(won) and Does.SCORE not in did)
    return 3 if position.rules.passes else 2


def _outcome_mark(play: Played, rules: Rules) -> tuple[str, Colour, Colour]:
    word = rules.pass_word if play.outcome == EventKind.PASS else play.outcome or ""
    word = f"+{play.goals}" if play.goals > 1 else word
    own = (FROST, NAVY) if play.outcome in MISSES else (SIDES[Side.of(play.seat)], BLACK)
    return word[:BAND_LETTERS].upper(), *((RED, WHITE) if play.outcome is EventKind.GOAL else own)


def _draw_marks(canvas: Surface, stage: Stage, play: Played, at: Point) -> None:
    rules, side = stage.position.rules, Side.of(play.seat)
    if rules.seats == 2:
        draw_outcome(canvas, play, rules, at)
        return
    # A row holds two seats' cards, so the foot of each is needed for a name.
    band(canvas, at, stage.names.tags[play.seat], SIDES[side])
    if play.outcome:
        word, paper, ink = _outcome_mark(play, rules)
        tag(canvas, word, (at[0] + SMALL[0] // 2, LANE - 5 + side), paper, ink, margin=2)


def _draw_empty_slots(canvas: Surface, position: Position, filled: int) -> None:
    """The plays still to come in this hand, so that it is plain who has the last."""
    for ahead in range(position.plays_left):
        side = Side.of(position.view.turn + ahead)
        slot = Rect(trail_slot(filled + ahead, side, position.rules), SMALL)
        if ahead < position.plays_left - 1:
            box(canvas, slot.inflate(-38, -23), FROST)
        else:
            outline(canvas, slot, FROST)
            write(canvas, "LAST", (slot.centerx, slot.centery - 4), GREY, CENTRE)


def _draw_pointer(canvas: Surface, stage: Stage, column: int, side: int) -> None:
    position = stage.position
    middle = trail_slot(column, side, position.rules)[0] + SMALL[0] // 2
    if stage.call and stage.ice.shooter is None:  # A shot is called at the net.
        tag(canvas, f"{stage.call}!", (middle, LANE - 5 + side), BLACK, WHITE)
    elif position.view.top and not (position.rules.seats > 2 and position.trail[-1].outcome):
        arrow = sprite("to match up" if side else "to match down")
        canvas.blit(arrow, arrow.get_rect(center=(middle, LANE + 1 - 2 * side)))
