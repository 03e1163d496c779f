"""Draws the rink: the crowd, the ice, the nets, and whoever is skating."""

import random
from functools import cache

import pygame
from pygame import Rect, Surface

from hockey.engine.calls import Call
from hockey.engine.sides import Side
from hockey.personality import Rink
from hockey.speech.rivalry import Occasion
from hockey.ui.art.sprites import blank, sprite, tiled
from hockey.ui.art.sweaters import dressed
from hockey.ui.core.palette import (
    BLACK,
    BROWN,
    FROST,
    GREY,
    ICE,
    LETTERS,
    PINK,
    RED,
    SIDES,
    SKIN,
    WHITE,
    WIDTH,
    YELLOW,
    Colour,
    Point,
)
from hockey.ui.table.draw import layout
from hockey.ui.table.draw.layout import RINK, at_end
from hockey.ui.table.stage import Stage
from hockey.ui.widgets.boxes import tag

JUMPS_A_SECOND = 2.5
FLAKES = 90
_CORNER = (56, 24)


def between(start: Point, end: Point, progress: float) -> Point:
    x, y = (round(a + (b - a) * progress) for a, b in zip(start, end, strict=True))
    return x, y


def draw_rink(canvas: Surface, stage: Stage) -> None:
    beat = 1 + int(stage.cheering * JUMPS_A_SECOND * 2) % 2 if stage.cheering else 0
    rink, threatened = stage.rink, Side.of(stage.near) if stage.in_danger else None
    canvas.fill(LETTERS[rink.wall], layout.OVER_THE_ICE)
    canvas.blit(_crowd(rink, beat), layout.CROWD)
    canvas.blit(_ice(rink, stage.occasion, threatened), RINK)
    # Open hands have words where the bench would be.
    if rink.pictures and not stage.all_open:
        canvas.blit(tiled(f"{rink.pictures} bench", layout.BENCH.size), layout.BENCH)
    for side in Side:
        _draw_end(canvas, stage, side)


def draw_skaters(canvas: Surface, stage: Stage) -> None:
    """Over the cards, as a rush crosses them."""
    ice, attacker = stage.ice, stage.position.attacker
    if ice.resurfacer is not None:
        _draw_resurfacer(canvas, ice.resurfacer)
    elif ice.shooter is not None:
        _draw_shot(canvas, stage, ice.shooter, ice.result, ice.flown)
    elif attacker is not None:
        start = at_end(layout.SKATER, attacker).centerx if ice.stolen else RINK.centerx
        behind = round((start - at_end(layout.SKATER, 1 - attacker).centerx) * (1 - ice.rush) ** 2)
        shooting = ice.rush == 1 and Side.of(stage.position.view.turn) == attacker
        _draw_skater(canvas, stage, attacker, "skater windup" if shooting else "skater", behind)
        canvas.blit(sprite("puck"), at_end(layout.PUCK, 1 - attacker).move(behind, 0))


def draw_confetti(canvas: Surface, progress: float, colour: Colour) -> None:
    scatter = random.Random(0)
    for flake in range(FLAKES):
        x, speed = scatter.randrange(WIDTH), scatter.uniform(1, 2.2)
        y = RINK.top + int((progress * speed - scatter.random() * 0.6) * RINK.height * 1.6)
        if RINK.top - 4 <= y < RINK.bottom:
            canvas.fill((colour, YELLOW, colour, RED)[flake % 4], (x + y % 6 // 3 * 2, y, 4, 2))


def _draw_end(canvas: Surface, stage: Stage, side: Side) -> None:
    ice = stage.ice
    result = ice.result if ice.shooter == side.other and ice.flown == 1 else None
    # Gear hangs where the label would be.
    if not stage.position.rules.gear:
        tag(canvas, stage.names.net(side), at_end(layout.NET_LABEL, side).midtop, SIDES[side])
    pose = "goalie save" if result and result != Call.POST else "goalie"
    goalie = at_end(layout.GOALIE, side).move(0, -8 if result == Call.GOAL else 0)
    canvas.blit(_player(stage, side, pose), goalie)
    if result == Call.GOAL:
        canvas.blit(
            sprite("lamp"), sprite("lamp").get_rect(center=at_end(layout.LAMP, side).center)
        )
    alarm = at_end(layout.ALARM, side).midtop
    if result and not stage.banner:
        tag(canvas, f"{result.upper()}!", alarm, RED if result == Call.GOAL else BLACK, WHITE)
    elif stage.in_danger and side == Side.of(stage.near) and not result:
        tag(canvas, "DANGER!", alarm, RED, WHITE)
    elif stage.position.attacker == side.other and not result:
        tag(canvas, stage.position.rules.pass_word.upper(), alarm, SIDES[side.other])
    elif stage.position.rules.gear:
        tag(canvas, stage.names.net(side), alarm, SIDES[side])


def _player(stage: Stage, side: Side, pose: str) -> Surface:
    return dressed(pose, SIDES[side], stage.sweaters.get(side, 0), mirrored=bool(side))


def _draw_skater(canvas: Surface, stage: Stage, side: Side, pose: str, shift: int = 0) -> None:
    canvas.blit(_player(stage, side, pose), at_end(layout.SKATER, side.other).move(shift, 0))


def _draw_shot(
    canvas: Surface, stage: Stage, side: Side, result: Call | None, flown: float
) -> None:
    scored = result == Call.GOAL and flown == 1
    _draw_skater(canvas, stage, side, "skater cheer" if scored else "skater")
    net, goalie, puck = layout.NET, layout.GOALIE, sprite("puck")
    ends: dict[Call | None, Point] = {
        Call.GOAL: (net.left + 4, net.bottom - 7),
        Call.POST: (net.right - 6, net.bottom - 1),
    }
    spot = between(layout.PUCK.topleft, ends.get(result, (goalie.right - 6, goalie.top)), flown)
    canvas.blit(puck, at_end(puck.get_rect(topleft=spot), side.other))


def _draw_resurfacer(canvas: Surface, progress: float) -> None:
    machine = sprite("resurfacer")
    area = machine.get_rect(bottom=RINK.bottom - 4)
    start = RINK.left + _CORNER[0]
    area.left = start + round(progress * (RINK.width - 2 * _CORNER[0] - area.width))
    canvas.fill(WHITE, (start, area.bottom - 4, area.left - start + 6, 4))
    canvas.blit(machine, area)


@cache
def _ice(rink: Rink, occasion: Occasion, threatened: int | None) -> Surface:
    sheet = Surface(RINK.size)
    sheet.fill(ICE)
    # The ends are left bare, so that the one in danger is plain.
    middle = sheet.get_rect().inflate(-2 * layout.END_ZONE.width, 0)
    final = occasion is Occasion.CUP_FINAL
    if rink.pictures:
        sheet.blit(tiled(f"{rink.pictures} ice", middle.size), middle)
    if threatened is not None:
        sheet.fill(PINK, _on_ice(layout.END_ZONE, threatened))
    sheet.fill(PINK, (RINK.width // 2 - 3, 0, 6, RINK.height))
    circle = Rect(RINK.width // 2 - 38, 19, 76, 32)
    if emblem := "final" if final else rink.pictures:
        crest = sprite(f"{emblem} crest")
        pygame.draw.ellipse(sheet, ICE, circle)
        sheet.blit(crest, crest.get_rect(center=circle.center))
    pygame.draw.ellipse(sheet, FROST, circle, 1)
    for side in Side:
        net = _on_ice(layout.NET, side)
        sheet.fill(FROST, _on_ice(Rect(layout.END_ZONE.right - 4, RINK.top, 4, RINK.height), side))
        pygame.draw.ellipse(sheet, FROST, _on_ice(layout.NET.inflate(46, 6).move(11, 0), side))
        sheet.fill(
            PINK if side == threatened else ICE,
            _on_ice(Rect(0, RINK.top, layout.NET.right - 2, RINK.height), side),
        )
        sheet.fill(RED, _on_ice(Rect(layout.NET.right - 2, RINK.top, 2, RINK.height), side))
        _draw_net(sheet, net)
    if occasion.in_play_offs:
        bunting = tiled("bunting", (RINK.width, sprite("bunting").get_height()))
        sheet.blit(bunting, (0, 1))
        if final:
            upside_down = pygame.transform.flip(bunting, flip_x=False, flip_y=True)
            sheet.blit(upside_down, bunting.get_rect(bottom=RINK.height - 1))
    return _with_boards(sheet, YELLOW if final else LETTERS[rink.boards])


def _on_ice(area: Rect, side: int) -> Rect:
    return at_end(area, side).move(-RINK.left, -RINK.top)


def _draw_net(sheet: Surface, net: Rect) -> None:
    sheet.fill(RED, net)
    mesh = net.inflate(-4, -2)
    sheet.fill(WHITE, mesh)
    for y in range(mesh.top, mesh.bottom):
        for x in range(mesh.left + y % 2 * 2, mesh.right, 4):
            sheet.fill(GREY, (x, y, 1, 1))


def _with_boards(sheet: Surface, paint: Colour) -> Surface:
    """Rounds the corners, row by row, as a pixel is not square."""
    rink = blank(RINK.size)
    for y in range(RINK.height):
        depth = max(0.0, 1 - (min(y, RINK.height - 1 - y) + 0.5) / _CORNER[1] * 2)
        inset = round(_CORNER[0] / 2 * (1 - (1 - depth**2) ** 0.5))
        row = Rect(inset, y, RINK.width - 2 * inset, 1)
        rink.fill(paint, row)
        if 0 < y < RINK.height - 1:
            inside = row.inflate(-8 - 2 * round(4 * depth**4), 0)
            rink.blit(sheet, inside, inside)
    return rink


@cache
def _crowd(rink: Rink, beat: int) -> Surface:
    """At rest on beat 0; on beats 1 and 2, one half or the other is in the air."""
    stand, fans = blank(layout.CROWD.size), random.Random(1961)
    fan = f"{rink.pictures} fan"
    step = sprite(fan).get_width() + 4 if rink.pictures else 9
    for number, x in enumerate(range(26, WIDTH - 30, step)):
        y = 0 if beat and (number + beat) % 2 else 1 + (number % 3 == 0)
        shirt = LETTERS[fans.choice(rink.shirts)]
        if rink.pictures:
            stand.blit(sprite(fan, shirt), (x, -1 if y == 0 else 0))
        else:
            stand.fill(shirt, (x, y + 2, 8, 4))
            stand.fill(fans.choice((SKIN, SKIN, BROWN)), (x + 2, y, 4, 2))
    return stand
