"""Text to and from the desktop's clipboard."""

from hockey.ui.core import sdl

MAX_BYTES = 10_000


def copy(text: str) -> bool:
    """Whether the desktop took it."""
    return sdl.set_clipboard_text(text.encode(errors="replace"))


def paste() -> str:
    return sdl.clipboard_text()[:MAX_BYTES].decode(errors="ignore")
