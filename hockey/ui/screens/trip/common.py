"""The parts that several of the trip's screens have: gear, a host, the map."""

from collections.abc import Sequence

from pygame import Rect, Surface

from hockey.engine.gear import Gear
from hockey.personality import Mood
from hockey.players import PLAYERS
from hockey.speech.gear_words import boast
from hockey.trip import story
from hockey.trip.plan import Stop
from hockey.trip.trip import Trip
from hockey.ui.app import App
from hockey.ui.art import road_map
from hockey.ui.art.faces import face
from hockey.ui.art.font import CELL, write
from hockey.ui.art.gear import gear_picture
from hockey.ui.art.sprites import sprite
from hockey.ui.core.palette import BLACK, DESK, FROST, GREY, NAVY, ORANGE, TEAL, WHITE, YELLOW
from hockey.ui.page import Page
from hockey.ui.parts import CENTRE, Box, Column, Drawing, Part, Picture, Row, Text
from hockey.ui.widgets.boxes import box, tag

# A page's margin that leaves room for the map, and for two pieces of gear side by side.
NARROW_MARGIN = 4, 3


class TripPage(Page):
    """A page on the way, from which the help gives the gear and the house rule of the next game."""

    margin = NARROW_MARGIN

    def __init__(self, app: App, trip: Trip) -> None:
        super().__init__(app)
        self.trip = trip


def slots(trip: Trip) -> list[Gear | None]:
    return [*trip.bag, *[None] * (trip.plan.road.bag - len(trip.bag))]


def bag_strip(trip: Trip) -> Part:
    """Each piece by its picture and its name."""

    def slot(piece: Gear | None) -> Part:
        if not piece:
            return Box(Text("Room for gear", GREY, CENTRE), BLACK, height=20)
        inside = Row(Picture(gear_picture(piece.name)), Text(piece.name).grow(), gap=4)
        return Box(inside, DESK, pad=(4, 1), height=20)

    names = ", ".join(piece.name for piece in trip.bag) or "nothing"
    said = f"In your bag: {names}" + ". There is room for gear" * (not trip.bag_is_full)
    return Box(Row(*(slot(piece).grow() for piece in slots(trip)), gap=4), said=said)


def house_rules(stop: Stop) -> list[Part]:
    """Two lines for the rule, and two for each piece that the host carries."""
    host = story.host_of(stop)
    labelled = [(f"House rule: {stop.rule.name}", stop.rule.text)]
    labelled += [
        (f"{host} carries {piece.name}, and says:", boast(piece)) for piece in stop.carries
    ]
    return [Column(Text(label, ORANGE), text, gap=1) for label, text in labelled]


def host_picture(stop: Stop, mood: Mood) -> Part:
    return Picture(face(PLAYERS[stop.host].face, mood))


def the_map(trip: Trip, bus: float) -> Part:
    """`bus` is the stop that the bus has come to, which may lie between two."""
    stops, lives = trip.plan.stops, story.lives_left(trip)

    def paint(canvas: Surface, area: Rect) -> None:
        sheet = road_map.landscape(trip.plan.road.number, tuple(s.host for s in stops)).copy()
        _paint_stops(sheet, stops, len(trip.wins))
        x, y = road_map.on_road(bus, len(stops))
        sheet.blit(sprite("bus"), sprite("bus").get_rect(midbottom=(x, y + 4)))
        _paint_lives(sheet, lives, trip.plan.road.lives)
        canvas.blit(sheet, area)

    ahead = ", ".join(map(story.host_of, stops[len(trip.wins) :]))
    return Drawing(paint, f"Lives: {lives}. Still to beat: {ahead or 'nobody'}", road_map.SIZE)


def _paint_stops(sheet: Surface, stops: Sequence[Stop], won: int) -> None:
    for place, stop in enumerate(stops):
        x, y = road_map.on_road(place + 1, len(stops))
        fill, ink = (
            (TEAL, BLACK) if place < won else (YELLOW, BLACK) if place == won else (NAVY, WHITE)
        )
        tag(sheet, story.host_of(stop), (x, y + 6), fill, ink, margin=3)
        if place < won:
            sheet.blit(sprite("pennant"), (x + 24, y - 13))


def _paint_lives(sheet: Surface, left: int, lives: int) -> None:
    box(sheet, Rect(4, 2, 7 * CELL + 20 * lives, 11), FROST)
    x = write(sheet, "Lives", (10, 4), BLACK) + 6
    for life in range(lives):
        if life < left:
            sheet.blit(sprite("life"), (x + 20 * life, 5))
        else:
            sheet.fill(GREY, (x + 20 * life + 2, 7, 12, 1))
