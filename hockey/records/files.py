"""Record files, in whichever encoding an editor saved them."""

import codecs
from pathlib import Path

from hockey.engine.errors import BadRecord
from hockey.records import MAX_BYTES

# How Word, Pages, OpenDocument and Excel files begin, new and old; and PDF and RTF.
_DOCUMENT_MARKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF-", b"{\\rtf")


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
    return decode(content)


def decode(content: bytes) -> str:
    if content.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return content.decode("utf-32", "replace")
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", "replace")
    # Without a mark, UTF-16 shows in the zero byte beside each Latin letter.
    even, odd = content[::2].count(0), content[1::2].count(0)
    if max(even, odd) > len(content) / 4:
        return content.decode("utf-16-be" if even > odd else "utf-16-le", "replace")
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        return content.decode("cp1252", "replace")
