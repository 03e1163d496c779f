"""Opening one of our files, in whichever format it is.

`secrets` is the folder for any that an older file holds. With None they are left behind.
"""

import filecmp
import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from hockey.storage.database import Database, connected, drafting, refuse_strangers
from hockey.storage.errors import Damaged, StorageError, errors_of
from hockey.storage.files import exists, numbered
from hockey.storage.migrations import APPLICATION_ID, FORMAT
from hockey.storage.upgrade import take_out_secrets, upgrade

log = logging.getLogger(__name__)


@contextmanager
def reading(path: Path, patience: float, secrets: Path | None = None) -> Iterator[Database]:
    """An older format is left as it is, and read through an upgraded copy."""
    refuse_strangers(path)
    with connected(path, "rw", patience) as database:
        _expect_ours(database)
        if database.format == FORMAT:
            yield database
        else:
            with connected(path, "memory") as copy:
                database.copy_into(copy)
                if database.format == 2:
                    with suppress(StorageError):  # The file keeps them until they can be moved.
                        take_out_secrets(copy, secrets)
                with copy.transaction():
                    upgrade(copy, secrets=None)
                yield copy


@contextmanager
def writing(
    path: Path, patience: float, secrets: Path | None = None, create: bool = False
) -> Iterator[Database]:
    """Upgraded if need be. With `create`, a missing or empty file is made one of ours."""
    refuse_strangers(path)
    if create:
        with errors_of(path):
            path.parent.mkdir(parents=True, exist_ok=True)
    with connected(path, "rwc" if create else "rw", patience) as database:
        database.make_durable()
        if not create or database.value("PRAGMA page_count"):
            _expect_ours(database)
        if database.format == 2:
            # Before the original is copied. Free pages hold the secrets' earlier versions.
            with database.transaction():
                take_out_secrets(database, secrets)
            database.rows("VACUUM")
        if database.format < FORMAT:
            with database.transaction():
                if 0 < database.format < FORMAT:
                    _keep_original(path, patience)
                upgrade(database, secrets)
        yield database


def is_current(database: Database) -> bool:
    return (database.value("PRAGMA application_id"), database.format) == (APPLICATION_ID, FORMAT)


def _expect_ours(database: Database) -> None:
    if database.value("PRAGMA application_id") != APPLICATION_ID or database.format < 1:
        raise Damaged(database.path)


def _keep_original(path: Path, patience: float) -> None:
    """As `SCORES.format-1`. A second try at one migration makes no second copy."""

    def name(draft: Path) -> Path:
        return next(
            n for n in numbered(kept) if not exists(n) or filecmp.cmp(n, draft, shallow=False)
        )

    with connected(path, "rw", patience) as original:
        kept = path.with_name(f"{path.name}.format-{original.format}")
        log.info("Migrating %s from format %d to %d", path, original.format, FORMAT)
        with drafting(path, name) as draft:
            original.copy_into(draft)
