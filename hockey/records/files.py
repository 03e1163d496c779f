"""Record files, in whichever encoding an editor saved them."""

from contextlib import suppress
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
    # What the game wrote is UTF-8. It must never be guessed at, nor a launch wait for the import.
    if b"\0" not in content:
        with suppress(UnicodeDecodeError):
            return content.decode("utf-8-sig")
    from charset_normalizer import from_bytes

    return str(from_bytes(content, cp_isolation=_ENCODINGS).best() or "")
