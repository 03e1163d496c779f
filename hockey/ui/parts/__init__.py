"""What a screen is made of. Its picture, its speech and its controls all follow from these."""

from hockey.ui.art.font import CENTRE, LEFT, RIGHT
from hockey.ui.parts.buttons import Button, Tile, button_row
from hockey.ui.parts.containers import At, Box, Column, Layers, Row, Rule, Space
from hockey.ui.parts.fields import Choice, TextField, form
from hockey.ui.parts.grid import Grid
from hockey.ui.parts.part import Part
from hockey.ui.parts.picture import Drawing, Picture
from hockey.ui.parts.rows import Cursor, Rows
from hockey.ui.parts.text import Text

__all__ = [
    "CENTRE",
    "LEFT",
    "RIGHT",
    "At",
    "Box",
    "Button",
    "Choice",
    "Column",
    "Cursor",
    "Drawing",
    "Grid",
    "Layers",
    "Part",
    "Picture",
    "Row",
    "Rows",
    "Rule",
    "Space",
    "Text",
    "TextField",
    "Tile",
    "button_row",
    "form",
]
