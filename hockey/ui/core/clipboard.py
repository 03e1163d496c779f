"""Text to and from the desktop's clipboard."""

from hockey.ui.core import sdl

# Room for a long mail with a challenge at its foot.
MAX_BYTES = 200_000


def copy(text: str) -> bool:
    """Whether the desktop took it."""
    return sdl.set_clipboard_text(text.encode(errors="replace"))


def paste() -> str:
    return sdl.clipboard_text()[:MAX_BYTES].decode(errors="ignore")
