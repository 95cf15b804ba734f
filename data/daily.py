"""One backup a day in a folder, of which the newest few are kept."""

import shutil
from contextlib import closing
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from data import lockfile
from data.backup import backup
from data.errors import StorageError
from data.inspect import inspect_database
from data.sqlite import LITTLE_SPACE

_LONGEST_BACKUP = 3600.0


@dataclass(frozen=True, slots=True)
class DailyBackups:
    folder: Path
    bot_id: int
    """In each file's name, so that bots can share a folder and delete only their own."""
    keep: int

    async def make(self, url: str, today: date) -> Path | None:
        """Make the day's backup and return it, unless there is one. This blocks on the disk."""
        try:
            self.folder.mkdir(0o700, parents=True, exist_ok=True)
            # Of several processes one makes the backup, and the others then find it made.
            held = lockfile.lock(self.folder / f".{self._prefix}lock", _LONGEST_BACKUP)
            if held is None:
                raise StorageError(f"Another process is still making a backup in {self.folder}.")
            with closing(held):
                self._rotate(today)
                if self._file_of(today).exists():
                    return None
                await self._save(url, self._file_of(today))
                self._rotate(today)
                return self._file_of(today)
        except OSError as error:
            raise StorageError(f"Cannot write to {self.folder}: {error.strerror}.") from None

    @property
    def _prefix(self) -> str:
        return f"tableside-{self.bot_id}-daily-"

    def _file_of(self, day: date) -> Path:
        return self.folder / f"{self._prefix}{day}.db"

    async def _save(self, url: str, target: Path) -> None:
        # It has the same name every day, so that what a killed process left in it is cleared.
        workroom = self.folder / f".{self._prefix}draft"
        shutil.rmtree(workroom, ignore_errors=True)
        # The database may be on the same disk, and filling that would stop every game.
        needed = (await inspect_database(url)).size + LITTLE_SPACE
        if shutil.disk_usage(self.folder).free < needed:
            raise StorageError(f"The disk of {self.folder} needs {needed // 10**6:,} MB free.")
        workroom.mkdir(0o700)
        try:
            await backup(url, workroom / target.name)
            (workroom / target.name).replace(target)
        finally:
            shutil.rmtree(workroom, ignore_errors=True)

    def _rotate(self, today: date) -> None:
        # A file from the future, made under a wrong clock, must not push out the real ones.
        days = sorted(
            day for day in map(self._day_of, self.folder.iterdir()) if day and day <= today
        )
        for day in days[: -self.keep]:
            self._file_of(day).unlink()

    def _day_of(self, path: Path) -> date | None:
        """None for anything but a plain file with exactly the name that we would give it."""
        try:
            day = date.fromisoformat(path.stem.removeprefix(self._prefix))
        except ValueError:
            return None
        ours = path.name == self._file_of(day).name and path.is_file() and not path.is_symlink()
        return day if ours else None
