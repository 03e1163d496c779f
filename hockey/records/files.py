"""Record files, in whichever encoding an editor saved them."""

import math
from pathlib import Path

from hockey.engine.errors import BadRecord
from hockey.records import MAX_BYTES

# How Word, Pages, OpenDocument and Excel files begin, new and old; and PDF and RTF.
_DOCUMENT_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")
# Left to choose among all that it knows, the library misreads short files.
_ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]


def read_record(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadRecord(f"cannot read {str(path)!r}: {error.strerror}") from None
    if content.startswith(_DOCUMENT_MARKS):
        cause = f"{str(path)!r} is a Word, RTF or other formatted document"
        raise BadRecord(f"{cause}: save it as plain text or CSV, and try again")
    if len(content) > MAX_BYTES:
        raise BadRecord(f"{str(path)!r} is over 1 MB, so it is not a game record")
    text = decode(content)
    if content and not text:
        raise BadRecord(f"{str(path)!r} cannot be read as text: save it as UTF-8, and try again")
    return text


def decode(content: bytes) -> str:
    """Nothing, for what is no text."""
    # The game's own files are ASCII, so a launch need not wait for the import.
    if content.isascii() and b"\0" not in content:
        return content.decode()
    from charset_normalizer import from_bytes

    # By default it gives up on text that is mostly symbols, as a row of suits is.
    return str(from_bytes(content, cp_isolation=_ENCODINGS, threshold=math.inf).best() or "")
