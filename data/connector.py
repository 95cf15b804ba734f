"""Opening a connection to PostgreSQL, and telling a wrong URL from a server that is away."""

import asyncio
import logging
import random
import re
import socket
import ssl
from collections.abc import Mapping
from importlib import import_module
from typing import Any

from data import honoured
from data.errors import BadUrl, StorageError, Unavailable
from data.libpq import Parameters
from data.tls import ways_to_connect

log = logging.getLogger(__name__)

Driver = Any
"""A connection of asyncpg's, which is an extra and has no types."""

_TCP_OPTIONS = {
    "keepalives_idle": "TCP_KEEPIDLE" if hasattr(socket, "TCP_KEEPIDLE") else "TCP_KEEPALIVE",
    "keepalives_interval": "TCP_KEEPINTVL",
    "keepalives_count": "TCP_KEEPCNT",
    "tcp_user_timeout": "TCP_USER_TIMEOUT",
}
_NOT_ADMITTED = "28000"
# The server's refusals that waiting will not mend, by their SQLSTATE.
_TO_MEND = {
    "28P01": "`user` and `password`",
    _NOT_ADMITTED: "`user`, `sslmode` and `sslcert`",
    "3D000": "`dbname`, the database's name",
    "42501": "`user`, `dbname` and `options`",
    **dict.fromkeys(("42704", "42601", "22023", "55P02"), "`options`"),
}
# PgBouncer has one SQLSTATE for everything, so its refusals are known by their words.
_POOLER_TO_MEND = {
    "unsupported startup parameter": "that parameter, which the pooler does not take",
    "authentication failed": "`user` and `password`",
    "no such user": "`user`",
    "no such database": "`dbname`, the database's name",
    "SSL required": "`sslmode`",
}


class Connector:
    def __init__(self, parameters: Parameters) -> None:
        honoured.check(parameters)
        self._parameters = parameters
        self._addresses = _addresses(parameters)
        hosts = ",".join(_written(host, port) for host, port in self._addresses)
        user = f"{parameters['user']}@" if parameters["user"] else ""
        name = f"/{parameters['dbname']}" if parameters["dbname"] else ""
        self.location = f"postgresql://{user}{hosts}{name}"
        for wish in ("channel_binding", "gssencmode"):
            if parameters[wish] == "prefer":
                log.warning("The driver cannot do `%s=prefer`, so it connects without.", wish)

    async def connect(self, patience: float, **options: Any) -> Driver:
        """Try each host in turn, for `patience` seconds unless `connect_timeout` says otherwise."""
        seconds = float(self._parameters["connect_timeout"] or patience)
        addresses = list(self._addresses)
        if self._parameters["load_balance_hosts"] == "random":
            random.shuffle(addresses)
        wanted = self._parameters["target_session_attrs"] or "any"
        failures = []
        for kind in ("standby", "any") if wanted == "prefer-standby" else (wanted,):
            for host, port in addresses:
                try:
                    async with asyncio.timeout(seconds if seconds > 0 else None):
                        return await self._connect_to(
                            host, port=port, target_session_attrs=kind, **options
                        )
                except StorageError:
                    raise
                except Exception as error:  # The driver raises many kinds, with no common base.
                    failures.append(self._explained(error))
        # While any host may only be away, it is worth trying again.
        raise next((each for each in failures if isinstance(each, Unavailable)), failures[-1])

    async def set_up(self, driver: Driver, settings: Mapping[str, str]) -> None:
        """Apply the parameters that wait for a connection, and then `settings`.

        A pooler would refuse these as a part of the login.
        """
        self._tune_socket(driver._transport.get_extra_info("socket"))
        for name, value in self._parameters.server_settings.items():
            try:
                await driver.execute("SELECT set_config($1, $2, false)", name, value)
            except Exception as error:
                if getattr(error, "sqlstate", None) not in _TO_MEND:
                    raise
                raise BadUrl(
                    f"`{name}` in the database URL cannot be used: it is no parameter of libpq's, "
                    f"and the server refuses it as a setting ({_first_line(error)}). Remove it."
                ) from None
        await driver.execute(
            "SELECT set_config(name, value, false) "
            "FROM unnest($1::text[], $2::text[]) AS settings (name, value)",
            list(settings),
            list(settings.values()),
        )

    async def _connect_to(self, host: str, **options: Any) -> Driver:
        given = self._parameters
        name = given["application_name"] or given["fallback_application_name"] or "tableside"
        options |= {
            "host": host or None,
            "database": given["dbname"] or None,
            "direct_tls": given["sslnegotiation"] == "direct",
            "server_settings": {"application_name": name}
            | ({"options": given["options"]} if given["options"] else {}),
            "timeout": None,
        }
        for each in ("user", "password", "passfile", "krbsrvname", "gsslib"):
            options[each] = given[each] or None
        connect = import_module("asyncpg").connect
        first, *others = [None] if host.startswith("/") else ways_to_connect(given)
        try:
            return await connect(ssl=first or False, **options)
        except Exception as error:
            if not others or not _other_way_may_do(error):
                raise
            try:
                return await connect(ssl=others[0] or False, **options)
            except Exception as second:
                raise (error if _has_no_tls(second) else second) from None

    def _tune_socket(self, own: socket.socket) -> None:
        if own.family not in (socket.AF_INET, socket.AF_INET6):
            return
        keepalives = int(self._parameters["keepalives"] or 1)
        own.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, keepalives != 0)
        for name, option in _TCP_OPTIONS.items():
            value = int(self._parameters[name] or 0)
            if value > 0 and hasattr(socket, option):  # As in libpq: where the system has it.
                try:
                    own.setsockopt(socket.IPPROTO_TCP, getattr(socket, option), value)
                except OSError:
                    raise self._parameters.refusal(name, "it is too large.") from None

    def _explained(self, error: Exception) -> StorageError:
        if isinstance(error, TimeoutError):
            return Unavailable("The database is not answering.")
        cause = f"Cannot connect to the database: {_first_line(error)}."
        if to_mend := _to_mend(error):
            return BadUrl(f"Cannot use {self.location}. {cause} Check {to_mend}.")
        if (
            isinstance(error, ConnectionResetError)
            and self._parameters["sslnegotiation"] == "direct"
        ):
            # That is how an older server says no, but also how one that is restarting does.
            cause += " `sslnegotiation=direct` needs PostgreSQL 17 or newer."
        return Unavailable(cause)


def _to_mend(error: Exception) -> str | None:
    if isinstance(error, ssl.SSLCertVerificationError):
        return "the host's name, `sslrootcert` and any `sslcrl`"
    if isinstance(error, ssl.SSLError) and re.search("ALERT|VERSION|PROTOCOL", str(error)):
        return "`sslcert`, `sslnegotiation` and `ssl_min_protocol_version`"
    if _has_no_tls(error):
        return "`sslmode`: the server has no TLS"
    code = getattr(error, "sqlstate", "")
    if code == "08P01":
        return next((what for words, what in _POOLER_TO_MEND.items() if words in str(error)), None)
    return _TO_MEND.get(code)


def _has_no_tls(error: Exception) -> bool:
    return isinstance(error, ConnectionError) and "rejected SSL upgrade" in str(error)


def _other_way_may_do(error: Exception) -> bool:
    """A certificate that fails its check is never a reason to go on without TLS."""
    if isinstance(error, ssl.SSLError):
        return not isinstance(error, ssl.SSLCertVerificationError)
    refused = getattr(error, "sqlstate", "") == _NOT_ADMITTED or "SSL required" in str(error)
    return refused or _has_no_tls(error)


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0] or type(error).__name__


def _addresses(parameters: Parameters) -> list[tuple[str, int | None]]:
    """With no host or no port, the driver takes the usual one."""
    hosts = (parameters["host"] or parameters["hostaddr"]).split(",")
    ports = parameters["port"].split(",")
    if not all(re.fullmatch("[0-9]{0,5}", port) and 0 < int(port or 1) < 2**16 for port in ports):
        raise parameters.refusal("port", "it must be a number from 1 to 65535.")
    if len(ports) not in (1, len(hosts)):
        raise parameters.refusal("port", "give one for all the hosts, or one for each.")
    if any(host.startswith("@") for host in hosts):
        raise parameters.refusal("host", "the driver cannot reach an abstract socket.")
    numbers = [int(port) if port else None for port in ports]
    return list(zip(hosts, numbers * (len(hosts) // len(ports)), strict=True))


def _written(host: str, port: int | None) -> str:
    host = f"[{host}]" if ":" in host else host.replace("/", "%2F")
    return f"{host}:{port}" if port else host
