"""The game from the sofa, on SDL's virtual joystick."""

import ctypes

import pytest

from hockey.ui.core import sdl
from hockey.ui.navigator import Place
from hockey.ui.parts import TextField
from tests.ui.playing import near_the_end, recorded, top

GAMEPAD, OTHER = 1, 0
BUTTONS = {"a": 0, "b": 1, "start": 6, "up": 11, "down": 12, "left": 13, "right": 14}


class Pad:
    def __init__(self, driver, kind):
        self.driver, self.sdl = driver, sdl._library()
        self.index = self.sdl.SDL_JoystickAttachVirtual(kind, 2, 15, 0)
        self.sdl.SDL_JoystickOpen.restype = ctypes.c_void_p
        self.stick = ctypes.c_void_p(self.sdl.SDL_JoystickOpen(self.index))
        driver.frame()

    def press(self, *names):
        for name in names:
            for down in (1, 0):
                self.sdl.SDL_JoystickSetVirtualButton(self.stick, BUTTONS[name], down)
                self.driver.frame()

    def lean(self, axis, *values):
        for value in values:
            self.sdl.SDL_JoystickSetVirtualAxis(self.stick, axis, ctypes.c_int16(value))
            self.driver.frame()

    def unplug(self):
        self.sdl.SDL_JoystickDetachVirtual(self.index)
        self.driver.frame()


@pytest.fixture
def plug_in(play, monkeypatch):
    monkeypatch.setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1")
    drivers = []

    def plugged(kind=GAMEPAD, **settings):
        drivers.append(driver := play(**settings))
        driver.loop.gamepads.start()
        driver.frame()
        return driver, Pad(driver, kind)

    yield plugged
    for driver in drivers:
        driver.loop.gamepads.close()


def test_a_newcomer_spells_a_name_and_plays_a_game_by_pad_alone(plug_in):
    driver, pad = plug_in(bare=True)
    pad.press("a")
    assert top(driver) == "Letters"
    pad.press("a", "right", "right", "right", "a", "right", "a", "b", "down", "a")
    assert driver.game.seats[0].name == "Ade"
    near_the_end(driver, 12)
    while not driver.game.over:
        driver.settle()
        pad.press("right", "a")
    assert recorded()[0].seats[0].name == "Ade"


def test_a_pad_checks_and_opens_the_menus(plug_in):
    driver, pad = plug_in(rules="partners")
    driver.settle()
    pad.press("down", "a")
    assert driver.game.view(0).checks[-1][0] == 0
    pad.press("start")
    assert top(driver) == "OpenMenu"


@pytest.mark.parametrize("kind", [GAMEPAD, OTHER])
def test_a_stick_that_trembles_moves_once_and_one_that_is_held_repeats(plug_in, kind):
    driver, pad = plug_in(kind)
    driver.app.nav.go(Place.SETTINGS)
    driver.frame()
    pad.lean(1, 25000, 18000, 26000, 0)
    assert driver.app.nav.top.focus == "Card keys"
    pad.lean(1, 30000)
    driver.wait(0.4)
    assert driver.app.nav.top.focus == "Taunt speed"
    pad.unplug()
    focus = driver.app.nav.top.focus
    driver.wait(0.2)
    assert driver.app.nav.top.focus == focus


def test_a_plain_joystick_fires_once(plug_in):
    driver, pad = plug_in(OTHER)
    driver.settle()
    hand = len(driver.stage.position.view.hand)
    pad.lean(0, 30000, 0)
    pad.press("a")
    driver.settle()
    assert len(driver.stage.position.view.hand) == hand - 1


def test_a_finger_alone_spells_a_name(play):
    driver = play()
    driver.app.nav.go(Place.HOUSEHOLD)
    driver.click(driver.buttons["Rename"].center)
    driver.click(TextField.gadget(driver.app.nav.top.layout().controls["New name"][1]).center)
    for label in ("z", "o", "x", "Delete", "é", "Done", "Rename"):
        driver.click(driver.buttons[label].center)
    assert driver.app.session.person.name == "Zoé"
