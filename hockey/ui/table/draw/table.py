"""Draws the whole table from a Stage."""

from collections.abc import Callable, Iterable

from pygame import Rect, Surface

from hockey.engine.cards import rank_label, rank_name
from hockey.engine.rules import Power, Rules
from hockey.ui.art.font import CELL, CENTRE, LINE, clipped, write
from hockey.ui.core.palette import BLACK, DESK, FROST, SIDES, WHITE
from hockey.ui.table.draw import boards, gear, hands, rink, trail
from hockey.ui.table.draw.layout import BUBBLE, CHECK, FOOTER, PROMPT, RINK
from hockey.ui.table.stage import Banner, Stage
from hockey.ui.widgets.boxes import box

BANNER_SCALE = (4, 2)


def draw_table(canvas: Surface, stage: Stage) -> None:
    canvas.fill(DESK)
    if not gear.draw_house_rule(canvas, stage.position.rules):
        _draw_rules(canvas, stage.position.rules, stage.rink.title)
    boards.draw_scoreboard(canvas, stage)
    boards.draw_panel(canvas, stage)
    rink.draw_rink(canvas, stage)
    _draw_prompt(canvas, stage)
    hands.draw_hands(canvas, stage)
    (trail.draw_trail if stage.cut is None else trail.draw_cut)(canvas, stage)
    rink.draw_skaters(canvas, stage)
    gear.draw_racks(canvas, stage)
    if stage.confetti is not None:
        rink.draw_confetti(canvas, stage.confetti, SIDES[stage.ice.shooter or 0])
    if stage.banner:
        _draw_banner(canvas, stage, stage.banner)


def draw_footer(canvas: Surface, stage: Stage, legend: str, over_notes: bool = False) -> None:
    text, ink = stage.notes[-1][:2] if stage.notes and not over_notes else (legend, FROST)
    canvas.fill(BLACK, FOOTER)
    write(canvas, clipped(text, FOOTER.width // CELL), FOOTER.move(0, 1).midtop, ink, CENTRE)


def offers_check(stage: Stage) -> bool:
    return stage.asking and stage.position.view.can_check


def powers(rules: Rules) -> str:
    """Goals and saves get sentences, since `Goal: 2` would be read as a score."""
    said: dict[Power, Callable[[Iterable[str]], str]] = {
        Power.WILD: lambda ranks: f"Wild: {' '.join(map(rank_label, ranks))}",
        Power.GOAL: lambda ranks: f"Any {' or '.join(map(rank_name, ranks))} scores.",
        Power.SAVE: lambda ranks: f"A {' or '.join(map(rank_name, ranks))} never does.",
    }
    if rules.gear:
        return "With gear: point at a piece to read it"
    marks = [said[power](ranks) for power, ranks in rules.powers.items() if ranks]
    return " ".join(marks) or "Nothing is wild"


def _draw_rules(canvas: Surface, rules: Rules, place: str) -> None:
    """Where the computer's words will go, a reminder of what is being played."""
    write(canvas, f"{place} · {rules.title}", (BUBBLE.centerx, BUBBLE.top + 1), WHITE, CENTRE)
    write(canvas, powers(rules), (BUBBLE.centerx, BUBBLE.top + 1 + LINE), FROST, CENTRE)


def _draw_prompt(canvas: Surface, stage: Stage) -> None:
    area, (text, paper, ink) = PROMPT.copy(), stage.prompt
    if offers_check(stage):
        area.width -= CHECK.width + 4
    box(canvas, area, paper)
    write(canvas, clipped(text, area.width // CELL), (area.centerx, area.top + 2), ink, CENTRE)


def _draw_banner(canvas: Surface, stage: Stage, banner: Banner) -> None:
    width = max(len(banner.text) * BANNER_SCALE[0], len(banner.detail)) * CELL + 24
    area = Rect(0, 0, width, 33 if banner.detail else 22)
    area.center = RINK.centerx, RINK.centery - 6 * (stage.ice.resurfacer is not None)
    if stage.position.trail:
        # Beside the cards that made the goal, or the card to match, and not over them.
        x = trail.newest_slot(stage.position)[0]
        area.left = x + 56 if x < RINK.centerx else x - 60 - width
    box(canvas, area, banner.paper, BLACK if banner.paper != BLACK else WHITE)
    write(canvas, banner.text, (area.centerx + 2, area.top + 4), banner.ink, CENTRE, BANNER_SCALE)
    write(canvas, banner.detail, (area.centerx, area.top + 22), banner.ink, CENTRE)
