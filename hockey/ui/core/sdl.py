"""The few calls of SDL that pygame leaves out, or that it and pygame-ce offer differently."""

import ctypes
import sys
from functools import cache

import pygame
from pygame import Rect

_MINIMISED, _MAXIMISED = 0x40, 0x80


def clipboard_text() -> bytes:
    get = _library().SDL_GetClipboardText
    get.restype = ctypes.c_void_p
    if not (address := get()):
        return b""
    text = ctypes.string_at(address)
    _library().SDL_free(ctypes.c_void_p(address))
    return text


def set_clipboard_text(text: bytes) -> bool:
    return not _library().SDL_SetClipboardText(text)


def work_areas() -> list[Rect]:
    """Each screen without its task bar or dock, the main one first."""
    areas = []
    for screen, size in enumerate(pygame.display.get_desktop_sizes()):
        bounds = (ctypes.c_int * 4)(0, 0, *size)
        _library().SDL_GetDisplayUsableBounds(screen, bounds)
        areas.append(Rect(*bounds))
    return areas


def is_maximised(window_id: int) -> bool:
    return bool(_flags(window_id) & _MAXIMISED)


def is_minimised(window_id: int) -> bool:
    return bool(_flags(window_id) & _MINIMISED)


def has_frame(window_id: int) -> bool:
    top = ctypes.c_int()
    _library().SDL_GetWindowBordersSize(_window(window_id), ctypes.byref(top), None, None, None)
    return top.value > 0


def _flags(window_id: int) -> int:
    return int(_library().SDL_GetWindowFlags(_window(window_id)))


def _window(window_id: int) -> ctypes.c_void_p:
    find = _library().SDL_GetWindowFromID
    find.restype = ctypes.c_void_p
    return ctypes.c_void_p(find(window_id))


@cache
def _library() -> ctypes.CDLL:
    """The copy that pygame has loaded. Outside Windows, it is reached through what links to it."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)
