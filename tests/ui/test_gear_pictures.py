import pygame

from hockey.trip.pieces import PIECES
from hockey.ui.art.gear import HOUSE_RULE, gear_picture


def test_every_piece_has_a_picture_of_its_own():
    names = [*PIECES, HOUSE_RULE, "A Dropped Piece"]
    pictures = [gear_picture(name) for name in names]
    assert {picture.get_size() for picture in pictures} == {(32, 16)}
    assert len({pygame.image.tobytes(picture, "RGB") for picture in pictures}) == len(names)
