"""Names stay text, wherever they are shown."""

import unicodedata

# Controls, halves of surrogate pairs, and line and paragraph separators.
_UNSAFE_CATEGORIES = ("Cc", "Cs", "Zl", "Zp")
# These reverse the text that follows, and so could swap a score's sides.
_UNSAFE_DIRECTIONS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
_FORMULA_SIGNS = ("=", "+", "-", "@")


def printable(text: str) -> str:
    """One line with no escape code. For rich, put it in a `Text`, or turn markup off."""
    if text.isprintable():
        return text
    return "".join("?" if _unsafe(char) else char for char in text)


def spreadsheet_text(name: str) -> str:
    """A CSV cell that a spreadsheet will not take for a formula."""
    text = printable(name)
    return f"'{text}" if comparable(text).startswith(_FORMULA_SIGNS) else text


def comparable(name: str) -> str:
    """`ZOË` and `zoë` are one player, however the letters were composed."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def counted(count: int, noun: str = "game") -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _unsafe(char: str) -> bool:
    return (
        unicodedata.category(char) in _UNSAFE_CATEGORIES
        or unicodedata.bidirectional(char) in _UNSAFE_DIRECTIONS
    )
