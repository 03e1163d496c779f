"""Draws the figures around the table: the scoreboard, the box score and the unseen cards."""

from collections import Counter

from pygame import Rect, Surface

from hockey.engine.cards import ACES_HIGH
from hockey.engine.rules import period_name
from hockey.engine.sides import Side
from hockey.engine.view import unseen
from hockey.speech.rivalry import Occasion
from hockey.ui.art.cards import rank_glyph
from hockey.ui.art.font import CENTRE, LINE, RIGHT, write
from hockey.ui.art.sprites import sprite
from hockey.ui.core.palette import BLACK, DESK, FROST, GREY, NAVY, SIDES, WHITE, YELLOW
from hockey.ui.table.draw import gear
from hockey.ui.table.draw.layout import PANEL, SCOREBOARD
from hockey.ui.table.stage import Stage
from hockey.ui.widgets.boxes import box

SIDE_LETTERS = 11
UNSEEN_ROWS, UNSEEN_STEP = 5, 37


def draw_scoreboard(canvas: Surface, stage: Stage, final: bool = False) -> None:
    position, area = stage.position, SCOREBOARD
    view, score = position.view, position.view.score
    box(canvas, area, BLACK, YELLOW if stage.occasion.in_play_offs else GREY)
    if stage.occasion is Occasion.CUP_FINAL:
        cup = sprite("scoreboard cup")
        canvas.blit(cup, cup.get_rect(midtop=(area.centerx, area.top + 13)))
    elif stage.occasion is Occasion.PLAYOFF:
        for row, word in enumerate(("PLAY", "OFFS")):
            write(canvas, word, (area.centerx, area.top + 12 + row * 8), YELLOW, CENTRE)
    for side in Side:
        middle = area.left + area.width * (1 + 2 * side) // 4
        # Two pairs of names at full width would run into one line.
        name = stage.names.side(side, SIDE_LETTERS - (position.rules.seats > 2)).upper()
        write(canvas, name, (middle, area.top + 3), SIDES[side], CENTRE)
        write(canvas, str(score[side]), (middle + 1, area.top + 12), SIDES[side], CENTRE, (4, 2))
    hands = len(position.rules.hands_in(view.period))
    short = view.period == view.periods == 1
    clock = "SHORT GAME" if short else period_name(view.period, view.periods).upper()
    if hands > 1:
        clock += f"  HAND {position.hand_number}/{hands}" if view.stock else "  LAST HAND"
    ink = WHITE if view.stock or hands == 1 else YELLOW
    clock = stage.last_word if final else clock
    write(canvas, clock, (area.centerx, area.bottom - 10), ink, CENTRE)


def draw_panel(canvas: Surface, stage: Stage) -> None:
    box(canvas, PANEL, NAVY, GREY)
    # What is unseen depends on the hand, so it is hidden whenever the hand is.
    counting = stage.counting and stage.looking and stage.dealt == 1
    if counting and stage.position.rules.gear:
        gear.draw_count(canvas, stage)
        return
    heading = "UNSEEN" if counting else "BOX SCORE"
    write(canvas, heading, (PANEL.centerx, PANEL.top + 3), WHITE, CENTRE)
    (_draw_unseen if counting else _draw_box_score)(canvas, stage, PANEL.inflate(-12, 0))


def _draw_box_score(canvas: Surface, stage: Stage, area: Rect) -> None:
    position = stage.position
    for row, (label, pair) in enumerate(position.box.figures(position.rules)):
        y = area.top + 16 + row * (LINE + 2)
        write(canvas, label, (area.centerx, y), FROST, CENTRE)
        write(canvas, str(pair[0]), (area.left, y), SIDES[0])
        write(canvas, str(pair[1]), (area.right, y), SIDES[1], RIGHT)


def _draw_unseen(canvas: Surface, stage: Stage, area: Rect) -> None:
    counts = Counter(card.rank for card in unseen(stage.position.view))
    for number, rank in enumerate(ACES_HIGH):
        column, row = divmod(number, UNSEEN_ROWS)
        tile = Rect(area.left + column * UNSEEN_STEP, area.top + 12 + row * (LINE + 1), 11, LINE)
        canvas.fill(WHITE if counts[rank] else DESK, tile)
        write(canvas, rank_glyph(rank), tile.move(2, 1).topleft, BLACK if counts[rank] else GREY)
        # Pips as on a die, since a stroke beside a number reads as a 1.
        for copy in range(counts[rank]):
            down, across = divmod(copy, 2)
            canvas.fill(YELLOW, (tile.right + 3 + 7 * across, tile.top + 2 + 3 * down, 5, 2))
