"""Playing cards: large for the hand, small for the trail, and as a word in a sentence."""

from functools import cache, lru_cache

from pygame import Rect, Surface

from hockey.engine.cards import Card, rank_label
from hockey.engine.rules import Power, Rules
from hockey.ui.art.font import CENTRE, write
from hockey.ui.art.sprites import blank, sprite
from hockey.ui.core.palette import BLACK, NAVY, PINK, RED, WHITE, WILD, Colour, Point

LARGE, SMALL = (66, 40), (48, 27)
BAND = 9
_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}
# Where the pips of each rank go: rows of two, and rows of one.
_PIPS = {
    "2": ((), (4, 24)),
    "3": ((), (3, 14, 25)),
    "4": ((4, 24), ()),
    "5": ((4, 24), (14,)),
    "6": ((3, 14, 25), ()),
    "7": ((3, 14, 25), (8,)),
    "8": ((3, 14, 25), (8, 20)),
    "9": ((2, 10, 18, 26), (14,)),
    "T": ((2, 10, 18, 26), (6, 22)),
}
_PIP_AREA = Rect(24, 3, 37, 34)


def card_text(card: Card) -> str:
    return rank_label(card.rank) + _SYMBOLS[card.suit]


def rank_glyph(rank: str) -> str:
    """A rank in one cell."""
    return "⑩" if rank == "T" else rank


def suit_ink(card: Card) -> Colour:
    return RED if card.suit in "DH" else BLACK


def rank_ink(card: Card, rules: Rules) -> Colour:
    return WILD if card.rank in rules.wild else suit_ink(card)


@cache
def large_card(card: Card, rules: Rules) -> Surface:
    face = _blank_card(LARGE, WHITE, BLACK)
    _picture(face, card, rules)
    write(face, rank_glyph(card.rank), (5, 3), rank_ink(card, rules), scale=(2, 1))
    face.blit(sprite(f"suit {card.suit}", suit_ink(card)), (5, 12))
    if power := rules.power(card.rank):
        colour = {Power.WILD: WILD, Power.GOAL: RED, Power.SAVE: BLACK}[power]
        face.fill(colour, (2, LARGE[1] - BAND - 1, 35, BAND))
        write(face, power.upper(), (4, LARGE[1] - BAND), WHITE)
    if card.rank in rules.wild:
        write(face, "★", (5, 21), WILD, scale=(2, 1))
    return face


@lru_cache(maxsize=200)
def small_card(card: Card, rules: Rules, paper: Colour = WHITE, edge: Colour = BLACK) -> Surface:
    """Rank and suit along the top. What is below is left for `band`."""
    face = _blank_card(SMALL, paper, edge)
    write(face, rank_glyph(card.rank), (5, 2), rank_ink(card, rules), scale=(3, 2))
    face.blit(sprite(f"suit {card.suit}", suit_ink(card)), (30, 2))
    if card.rank in rules.wild:
        write(face, "★", (29, 9), WILD, scale=(2, 1))
    return face


@cache
def far_card(card: Card, rules: Rules, size: Point) -> Surface:
    """For a hand across the table, when it is shown."""
    face = _blank_card(size, WHITE, BLACK)
    wild = card.rank in rules.wild
    write(face, rank_glyph(card.rank), (5, 5), rank_ink(card, rules), scale=(2, 1))
    face.blit(sprite(f"suit {card.suit}", suit_ink(card)), (23, 1 if wild else 5))
    if wild:
        write(face, "★", (22, 8), WILD, scale=(2, 1))
    return face


def band(canvas: Surface, card_at: Point, word: str, fill: Colour, ink: Colour = BLACK) -> None:
    """A word across the foot of a small card."""
    area = Rect(card_at[0] + 2, card_at[1] + SMALL[1] - BAND - 1, SMALL[0] - 4, BAND)
    canvas.fill(fill, area)
    write(canvas, word, (area.centerx + 1, area.top + 1), ink, CENTRE)


@cache
def card_back(size: Point) -> Surface:
    back = _blank_card(size, WHITE, BLACK)
    inside = back.get_rect().inflate(-10, -4)
    back.fill(RED, inside)
    for y in range(inside.top + 1, inside.bottom - 1, 2):
        for x in range(inside.left + 2 + y % 4 // 2 * 4, inside.right - 3, 8):
            back.fill(PINK, (x, y, 2, 1))
    leaf = sprite("leaf", WHITE, scale=max(1, size[1] // 20))
    middle = leaf.get_rect(center=inside.center)
    back.fill(RED, middle.inflate(4, 2))
    back.blit(leaf, middle)
    return back


def _blank_card(size: Point, paper: Colour, edge: Colour) -> Surface:
    face = blank(size)
    for ink, margin in (edge, (-4, 0)), (edge, (0, -2)), (paper, (-4, -2)):
        face.fill(ink, face.get_rect().inflate(margin))
    return face


def _picture(face: Surface, card: Card, rules: Rules) -> None:
    ink = suit_ink(card)
    if card.rank == "A":
        pip = sprite(f"suit {card.suit}", ink, scale=2)
        face.blit(pip, pip.get_rect(center=(42, 21)))
    elif card.rank in _PIPS:
        pip = sprite(f"pip {card.suit}", ink)
        pairs, singles = _PIPS[card.rank]
        across = _PIP_AREA.width - pip.get_width()
        spots = [(x, y) for y in pairs for x in (0, across)] + [(across // 2, y) for y in singles]
        for x, y in spots:
            face.blit(pip, (_PIP_AREA.left + x, _PIP_AREA.top + y))
    else:
        robe = WILD if card.rank in rules.wild else RED if ink == RED else NAVY
        face.blit(sprite(f"court {card.rank}", robe), (24, 3 if rules.power(card.rank) else 6))
