"""What `hockey doctor` asks of the desktop. Each says what it found, or raises HockeyError."""

import pygame

from hockey.engine.errors import HockeyError
from hockey.ui.audio.mixer import open_mixer
from hockey.ui.core.window import open_display


def display() -> str:
    open_display()
    sizes = " and ".join(
        f"{width}x{height}" for width, height in pygame.display.get_desktop_sizes()
    )
    driver, sdl = pygame.display.get_driver(), ".".join(map(str, pygame.get_sdl_version()))
    pygame.display.quit()
    return f"{driver}, {sizes}, pygame {pygame.version.ver}, SDL {sdl}"


def sound() -> str:
    if not open_mixer():
        raise HockeyError("no audio device could be opened, so the game is silent")
    pygame.mixer.quit()
    return "an audio device opened"
