"""The errors that storage raises. No message quotes a stored value, which might be a seed."""

from collections.abc import Iterator
from contextlib import contextmanager


class StorageError(Exception):
    """A read or a write failed. The message names the cause."""


class Unavailable(StorageError):
    """The database as a whole cannot be used now: it is locked, full, read-only or out of reach."""


class Unusable(Unavailable):
    """The file is read-only, missing or not a database. Waiting will not help."""


class Disconnected(Unavailable):
    """The connection was lost before any commit was sent, so it is safe to try again."""


class Conflict(StorageError):
    """Somebody else changed this table first, or the channel already has an open table."""


class Corrupt(StorageError):
    """One table's stored rows cannot be read."""


class CannotOpen(StorageError):
    """The database cannot be taken into use. The message is written for the operator."""


class BadUrl(CannotOpen):
    """The URL or one of its parameters is wrong, so retrying will not help."""


class Unwritable(CannotOpen):
    """This user may not write the SQLite file, its folder or a file that belongs to it."""


@contextmanager
def as_cannot_open(location: str) -> Iterator[None]:
    """Turn any `StorageError` into a `CannotOpen` that names the database."""
    try:
        yield
    except CannotOpen:
        raise
    except StorageError as error:
        raise CannotOpen(f"Cannot use {location}. {error}") from None
