"""Every screen looks as it did, fits, says what it draws, and can be worked by the arrows.

When a picture should change: python tools/run.py test tests/ui/test_gallery.py --renew
"""

import importlib
import re
from datetime import datetime
from functools import partial, reduce
from pathlib import Path

import pygame
import pytest
import time_machine
from PIL import Image, ImageChops
from PIL.PngImagePlugin import PngInfo

from hockey.ui.art import font
from hockey.ui.core.inputs import Key
from hockey.ui.parts import Drawing, Picture
from hockey.ui.parts.part import Control, Light
from hockey.ui.screen import Screen
from tests.ui.gallery.shots import LONGEST, SHOTS, USUAL
from tests.ui.playing import picture
from tools.shake.shaker import every_scene

GALLERY = Path(__file__).with_name("gallery")
# The pictures are pygame's. pygame-ce rounds a curve or a shrunken picture a little differently.
STRAY_PIXELS = 400 if getattr(pygame, "IS_CE", False) else 0
for file in sorted(GALLERY.glob("*.py")):
    importlib.import_module(f"tests.ui.gallery.{file.stem}")


@pytest.fixture
def take(play):
    def taken(name, cast):
        driver = SHOTS[name](partial(play, names=(cast.name, cast.other, "", "")), cast)
        driver.frame()
        picture(driver)  # The driver raises if anything does not fit.
        return driver

    with time_machine.travel(datetime(2027, 3, 6, 12).astimezone().timestamp()):
        yield taken


@pytest.mark.parametrize("name", SHOTS)
def test_a_screen(take, name, request, tmp_path, monkeypatch):
    driver = take(name, USUAL)
    canvas, kept = driver.loop.window.canvas, GALLERY / "pictures" / f"{name}.png"
    drawn = Image.frombytes("RGB", canvas.get_size(), pygame.image.tobytes(canvas, "RGB"))
    scene = type(driver.app.nav.top).__name__
    if request.config.getoption("renew"):
        label = PngInfo()
        label.add_text("scene", scene)
        drawn.convert("P", palette=Image.Palette.ADAPTIVE).save(kept, optimize=True, pnginfo=label)
    with Image.open(kept) as expected:
        assert expected.text["scene"] == scene
        bands = ImageChops.difference(drawn, expected.convert("RGB")).split()
    differs = sum(reduce(ImageChops.lighter, bands).histogram()[1:]) > STRAY_PIXELS
    if differs:
        drawn.save(tmp_path / kept.name)
    assert not differs, f"it now looks like {tmp_path / kept.name}"
    if isinstance(screen := driver.app.nav.top, Screen):
        assert unspoken(screen, canvas, monkeypatch) == []
        assert reached(screen) >= {*usable(screen)}


@pytest.mark.parametrize("name", SHOTS)
def test_the_longest_names_and_figures_fit(take, name):
    driver = take(name, LONGEST)
    if isinstance(screen := driver.app.nav.top, Screen):
        for control in usable(screen):
            screen.focus = control
            assert screen.layout().overflows == []


def test_each_picture_is_of_a_shot():
    assert {file.stem for file in (GALLERY / "pictures").iterdir()} == {*SHOTS}


def test_each_screen_has_a_picture():
    pictured = set()
    for file in (GALLERY / "pictures").iterdir():
        with Image.open(file) as kept:
            pictured.add(kept.text["scene"])
    assert every_scene() - pictured == set()


def usable(screen):
    return [name for name, (control, _) in screen.layout().controls.items() if control.enabled]


def unspoken(screen, canvas, monkeypatch):
    """The words that are drawn and not said. A picture with words in it needs some of its own."""
    drawn, rendered, missing = [], font._rendered, []
    monkeypatch.setattr(font, "_rendered", lambda *how: drawn.append(how[0]) or rendered(*how))
    layout = screen.layout()
    said = font.drawable(" ".join(layout.sayings)).casefold()
    for part, area in layout.placed:
        drawn.clear()
        part.draw(canvas, area, Light())
        words = [word for text in drawn for word in re.findall(r"[^\W_]+", text.casefold())]
        if isinstance(part, Drawing | Picture):
            missing += [] if part.said else words
        else:
            # A button that cannot be pressed does not say its key, and a Text may have other words.
            excused = part.action.key_label.casefold() if hasattr(part, "action") else ""
            reworded = not isinstance(part, Control) and part.said not in ("", part_text(part))
            missing += [w for w in words if w not in said and w != excused and not reworded]
    return missing


def part_text(part):
    return getattr(part, "text", "")


def reached(screen):
    """The controls that up and down come to, with those beside them that right then does."""
    found = set()
    for _ in range(400):
        screen.handle(Key("down"))
        while screen.focus and screen.focus not in found:
            found.add(screen.focus)
            controls = screen.layout().controls
            own, area = controls[screen.focus]
            line = [
                c for c, at in controls.values() if c.in_a_line and c.enabled and at.top == area.top
            ]
            if own.in_a_line and line[1:]:
                Screen.handle(screen, Key("right"))
        if found >= {*usable(screen)}:
            break
    return found
