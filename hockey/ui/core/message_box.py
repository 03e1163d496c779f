"""The desktop's own plain box, which needs no window of ours."""

from importlib import import_module

import pygame


def message_box(title: str, text: str) -> None:
    """Waits for OK. pygame and pygame-ce keep it in different places."""
    if show := getattr(pygame.display, "message_box", None):
        show(title, text, message_type="error")
    else:
        import_module("pygame._sdl2.video").messagebox(title, text, error=True, buttons=("OK",))
