"""The backup that is saved before an SQLite file is migrated, for going back to the old release.

It is kept beside the database whatever BACKUP_DIR is, so that no start depends on another disk.
"""

import logging
import re
from datetime import UTC, date, datetime

from data.admin.backup import save_in_folder
from data.engine.sqlite import SqliteFile

log = logging.getLogger(__name__)


async def save(backend: SqliteFile, version: str) -> None:
    """Save the backup. It replaces one of the same day, so failing starts cannot fill the disk."""
    name = f"{backend.path.name}-schema-{version}"
    target = backend.backup_folder / f"{name}-{datetime.now(UTC).date()}.db"
    await save_in_folder(backend, target, draft_folder=target.with_name(f".{name}-draft"))
    log.info("The database is to be upgraded. As it was, it is saved in %s", target)


def delete_old(backend: SqliteFile, today: date, keep_days: int) -> None:
    ours = re.compile(re.escape(backend.path.name) + r"-schema-\w+-(\d{4}-\d\d-\d\d)\.db")
    newest_to_delete = date.fromordinal(max(1, today.toordinal() - keep_days))
    for path in backend.backup_folder.glob("*.db"):
        if (name := ours.fullmatch(path.name)) and name[1] <= newest_to_delete.isoformat():
            path.unlink()
