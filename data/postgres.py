"""PostgreSQL: one server, shared by processes that each claim their shards."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from typing import Any, TypeVar

from sqlalchemy import Connection, NullPool, event, text
from sqlalchemy.exc import StatementError
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from data import claims
from data.connector import Connector, Driver
from data.errors import BadUrl, CannotOpen, Disconnected, StorageError, Unavailable
from data.libpq import Parameters
from data.shards import Shards
from data.store import LOCK_WAIT, Checkup, closed_after

T = TypeVar("T")

ANSWER_WAIT = 5.0
"""A server that says nothing for this many seconds is taken to be hung."""

_SESSION = {
    # The claims of a machine that vanished end with its session, after about half a minute.
    "tcp_keepalives_idle": "15",
    "tcp_keepalives_interval": "5",
    "tcp_keepalives_count": "3",
}
_OUTAGES = {
    "25006": "The database is read-only.",
    "53100": "The database's disk is full.",
    "55P03": "The database is locked by another program.",
}


class PostgresLink:
    def __init__(self, sql: AsyncConnection, driver: Driver, *, patient: bool) -> None:
        self._sql = sql
        self._driver = driver
        self._watchdog: asyncio.TimerHandle | None = None
        self._patient = patient
        self._hung = False
        event.listen(sql.sync_engine, "before_cursor_execute", self._watch)

    async def transact(self, work: Callable[[Connection], T], *, commit: bool = True) -> T:
        committing = False

        def transaction(conn: Connection) -> T:
            nonlocal committing
            try:
                done = work(conn)
                if commit:
                    committing = True
                    self._watch()
                    conn.commit()
            except Exception:
                conn.rollback()
                raise
            return done

        if self._driver.is_closed():
            raise Disconnected("The connection to the database was lost.")
        try:
            return await self._sql.run_sync(transaction)
        except Exception as error:
            if self._hung:
                raise Unavailable("The database is not answering.") from None
            if self._driver.is_closed():
                lost = Unavailable if committing else Disconnected
                raise lost("The connection to the database was lost.") from None
            if isinstance(error, StatementError):
                raise _explained(error) from None
            raise
        finally:
            self._stop_watching()

    async def scrub(self) -> bool:
        return True  # Autovacuum reuses the space of deleted rows in its own time.

    async def close(self) -> None:
        if not self._driver.is_closed():
            # Behind a pooler the session outlives this link, and so might its claims.
            with suppress(StorageError):
                await self.transact(claims.release)
        self._watch()
        try:
            await self._sql.invalidate()
            await self._sql.close()
        finally:
            self._stop_watching()

    def _watch(self, *_: object) -> None:
        # The driver's own timeout would go on to wait for the hung server to confirm a cancel.
        self._stop_watching()
        if not self._patient:
            self._watchdog = asyncio.get_running_loop().call_later(ANSWER_WAIT, self._hang_up)

    def _stop_watching(self) -> None:
        if self._watchdog is not None:
            self._watchdog.cancel()

    def _hang_up(self) -> None:
        self._hung = True
        self._driver.terminate()


def _explained(error: StatementError) -> StorageError:
    """PostgreSQL's own words may quote the row, so only the kind of error is passed on."""
    code = getattr(error.orig, "sqlstate", None) or "no code"
    if code in _OUTAGES:
        return Unavailable(_OUTAGES[code])
    kind = type(getattr(error.orig, "__cause__", None) or error.orig).__name__
    return StorageError(f"The database reported an error: {kind} ({code}).")


def _checkup(conn: Connection) -> Checkup:
    version, size, read_only, may_create = conn.execute(
        text(
            "SELECT current_setting('server_version'), pg_database_size(current_database()), "
            "current_setting('transaction_read_only') = 'on', "
            "has_schema_privilege(current_schema(), 'CREATE')"
        )
    ).one()
    problems = []
    if read_only:
        problems.append("The database is read-only.")
    if not may_create:
        problems.append("This user may not create tables, which migrations must.")
    claimed = claims.claimed(conn)
    engine = f"PostgreSQL {version.split()[0]}"
    return Checkup(engine, size, claimed is not None, claimed, tuple(problems))


class PostgresServer:
    def __init__(self, parameters: Parameters) -> None:
        self._connector = Connector(parameters)
        self.location = self._connector.location
        self._sessions_checked = False
        self._last_writer: claims.Session | None = None

    def exists(self) -> bool:
        return True

    async def checkup(self) -> Checkup:
        async with closed_after(await self._link(patient=False)) as link:
            return await link.transact(_checkup)

    async def reader(self, *, patient: bool = False) -> PostgresLink:
        return await self._link(
            patient, isolation_level="REPEATABLE READ", postgresql_readonly=True
        )

    async def writer(self, shards: Shards, *, patient: bool = False) -> PostgresLink:
        link = await self._link(patient)
        try:
            if self._last_writer is not None:
                await link.transact(partial(claims.end_session, session=self._last_writer))
            self._last_writer = await link.transact(claims.mark_session)
            refusal = await link.transact(partial(claims.claim, shards=shards))
            if refusal:
                raise CannotOpen(f"{refusal} Its database is {self.location}.")
        except BaseException:
            await link.close()
            raise
        return link

    async def migrator(self) -> PostgresLink:
        return await self._locked(claims.MIGRATING)

    @asynccontextmanager
    async def exclusively(self) -> AsyncIterator[None]:
        async with closed_after(await self._locked(claims.ONCE)):
            yield

    def release(self) -> None:
        """Claims end with their connection."""

    async def _locked(self, lock: int) -> PostgresLink:
        link = await self._link(patient=True)
        try:
            await link.transact(partial(claims.wait_for, lock=lock))
        except BaseException:
            await link.close()
            raise
        return link

    async def _link(self, patient: bool, **options: Any) -> PostgresLink:
        if not self._sessions_checked:
            await self._require_own_sessions()
            self._sessions_checked = True
        settings = _SESSION | {"lock_timeout": "0" if patient else f"{LOCK_WAIT * 1000:.0f}"}
        driver = await self._connector.connect(ANSWER_WAIT)

        async def connected() -> Driver:
            return driver

        engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=connected,
            poolclass=NullPool,
            hide_parameters=True,
            execution_options=options,
        )
        try:
            async with _answered():
                await self._connector.set_up(driver, settings)
                return PostgresLink(await engine.connect(), driver, patient=patient)
        except BaseException:
            driver.terminate()
            raise

    async def _require_own_sessions(self) -> None:
        """Refuse a pooler that lends out a session for one transaction at a time.

        It gives itself away by moving a connection to another session, or by giving two the same.
        """
        async with AsyncExitStack() as stack:

            async def connect() -> Driver:
                # A statement that is kept would be left behind in a lent session.
                driver = await self._connector.connect(ANSWER_WAIT, statement_cache_size=0)
                stack.callback(driver.terminate)
                return driver

            async def session_of(driver: Driver) -> object:
                async with _answered():
                    return await driver.fetchval("SELECT pg_backend_pid()")

            first = await connect()
            session = await session_of(first)
            if session == first.get_server_pid():
                return  # A pooler would have made that number up.
            if session != await session_of(first) or session == await session_of(await connect()):
                raise BadUrl(
                    f"{self.location} is a pooler that shares sessions between its clients, so "
                    "no claim on a shard would hold. Use the database's direct address, or a "
                    "pooler in session mode (`pool_mode = session`)."
                )


@asynccontextmanager
async def _answered() -> AsyncIterator[None]:
    """Bound and explain the first words on a new connection."""
    try:
        async with asyncio.timeout(ANSWER_WAIT):
            yield
    except StorageError:
        raise
    except TimeoutError:
        raise Unavailable("The database is not answering.") from None
    except Exception as error:  # the driver raises many kinds, with no common base
        cause = str(getattr(error, "orig", error)).partition("\n")[0]
        raise Unavailable(f"Cannot connect to the database: {cause}.") from None
