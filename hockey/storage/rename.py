"""Moving a person's games and documents to another name."""

from collections.abc import Iterator

from hockey.storage.database import Database
from hockey.storage.rows import Document, Finished, later_than, seats_of, seats_text
from hockey.storage.store import Store
from hockey.storage.tables import DOCUMENTS, GAMES
from hockey.text import comparable, printable


def rename(store: Store, old: str, new: str) -> int:
    """Gives `new` all that `old` has so far, and returns how many games that is.

    A game in which both sat stays as it is, and so does a document that both have.
    """

    def change(database: Database) -> int:
        DOCUMENTS.put(database, [*_documents(database, owner(old), owner(new))])
        return GAMES.put(database, _games(database, comparable(old), new))

    return store.write(change)


def owner(name: str) -> str:
    """A person's name as `documents` holds it."""
    return comparable(printable(name))


def _games(database: Database, old: str, new: str) -> Iterator[Finished]:
    for (text,) in database.rows("SELECT seats FROM tallies"):
        seats = seats_of(text)
        names = [comparable(seat.name) if seat.is_person else None for seat in seats]
        if old in names and (comparable(new) == old or comparable(new) not in names):
            after = zip(seats, names, strict=True)
            moved = seats_text(tuple(s._replace(name=new) if n == old else s for s, n in after))
            for game in GAMES.read(database, "seats = ? AND seats != ?", text, moved):
                yield game._replace(seats=moved, renamed=later_than(game.renamed))


def _documents(database: Database, old: str, new: str) -> Iterator[Document]:
    theirs = {(each.kind, each.key): each for each in DOCUMENTS.read(database, "person = ?", new)}
    for document in DOCUMENTS.read(database, "person = ? AND person != '' AND body NOT NULL", old):
        rival = theirs.get((document.kind, document.key))
        if not rival or rival.body is None:
            written = later_than(max(document.written, rival.written if rival else 0))
            yield document._replace(person=new, written=written)
            yield document._replace(body=None, written=written)
