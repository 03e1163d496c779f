"""Gamepads and joysticks, which may be plugged in at any time. They press the keys."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import pygame
from pygame._sdl2 import controller
from pygame.event import Event

from hockey.ui.core.inputs import KEY_REPEAT_MS, Device, Key
from hockey.ui.core.scene import READ_ALOUD

_PAD_BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "enter",
    pygame.CONTROLLER_BUTTON_B: "escape",
    pygame.CONTROLLER_BUTTON_X: "space",
    pygame.CONTROLLER_BUTTON_Y: "h",
    pygame.CONTROLLER_BUTTON_START: "f10",
    pygame.CONTROLLER_BUTTON_BACK: READ_ALOUD,
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "page up",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "page down",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "up",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "down",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "left",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "right",
}
# A joystick that SDL does not know as a gamepad: fire, and a second button if it has one.
_STICK_BUTTONS = {0: "enter", 1: "escape"}
_AXES = {0: ("left", "right"), 1: ("up", "down")}
_ARROWS = {"left", "right", "up", "down"}
# A stick is pushed beyond the first, and let go within the second, so that a tremble is one push.
PUSHED, LET_GO = 0.6, 0.3


class Gamepads:
    def __init__(self) -> None:
        self._pads: list[controller.Controller] = []
        self._sticks: dict[int, pygame.joystick.JoystickType] = {}
        # What each axis is pressing, by device and axis.
        self._pushed: dict[object, str] = {}
        self._held, self._repeat_at = "", 0.0

    def start(self) -> None:
        """Looking for devices can take a moment, so it waits for the first picture."""
        with suppress(pygame.error):  # Then there are none.
            pygame.joystick.init()
            controller.init()

    def close(self) -> None:
        self._pads, self._sticks = [], {}
        controller.quit()
        pygame.joystick.quit()

    def read(self, events: Sequence[Event], now: float) -> Iterator[Key]:
        delay, interval = (each / 1000 for each in KEY_REPEAT_MS)
        for name, down in (change for event in events for change in self._changes(event)):
            if down and name:
                self._held, self._repeat_at = name * (name in _ARROWS), now + delay
                yield Key(name, device=Device.PAD)
            elif name in (self._held, ""):
                self._held = ""
        if self._held and now >= self._repeat_at:
            self._repeat_at = now + interval
            yield Key(self._held, device=Device.PAD)

    def _changes(self, event: Event) -> Iterator[tuple[str, bool]]:
        """Each key that goes down or up. One with no name that goes up stands for them all."""
        # A gamepad reports as a joystick too.
        plain = getattr(event, "instance_id", None) in self._sticks
        match event.type:
            case pygame.JOYDEVICEADDED:
                self._open(event.device_index)
            case pygame.JOYDEVICEREMOVED | pygame.WINDOWFOCUSLOST:
                self._pushed.clear()
                yield "", False
            case pygame.CONTROLLERBUTTONDOWN | pygame.CONTROLLERBUTTONUP:
                yield _PAD_BUTTONS.get(event.button, ""), event.type == pygame.CONTROLLERBUTTONDOWN
            case pygame.CONTROLLERAXISMOTION if event.axis in _AXES:
                yield from self._lean(event.instance_id, event.axis, event.value / 32768)
            case pygame.JOYBUTTONDOWN if plain:
                yield _STICK_BUTTONS.get(event.button, ""), True
            case pygame.JOYAXISMOTION if plain and event.axis in _AXES:
                yield from self._lean(event.instance_id, event.axis, event.value)
            case pygame.JOYHATMOTION if plain:
                yield from self._lean((event.instance_id, "hat"), 0, event.value[0])
                yield from self._lean((event.instance_id, "hat"), 1, -event.value[1])

    def _lean(self, device: object, axis: int, value: float) -> Iterator[tuple[str, bool]]:
        way, was = _AXES[axis][value > 0], self._pushed.get((device, axis))
        if was and (way != was or abs(value) < LET_GO):
            yield self._pushed.pop((device, axis)), False
        if way != was and abs(value) > PUSHED:
            self._pushed[device, axis] = way
            yield way, True

    def _open(self, index: int) -> None:
        with suppress(pygame.error):  # It may be gone again, or closed to this user.
            if controller.is_controller(index):
                self._pads.append(controller.Controller(index))
            else:
                stick = pygame.joystick.Joystick(index)
                self._sticks[stick.get_instance_id()] = stick
