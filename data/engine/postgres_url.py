"""Reading a PostgreSQL URL through libpq, and refusing one that libpq would misread.

No refusal repeats a value, since a password that lacks its escapes can end up in any of them.
"""

import os
import re

from psycopg import ProgrammingError, pq
from psycopg.conninfo import conninfo_to_dict

from data.errors import BadUrl

_ESCAPES = (
    "In a name, password or value, write % as %25, @ as %40, / as %2F, & as %26, = as %3D "
    "and a space as %20."
)
_ADVICE_BY_PARAMETER = {
    "ssl": "Write `sslmode=require` or `sslmode=disable`.",
    "database": "Write `dbname`.",
    "search_path": "Write `options=-c%20search_path%3DSCHEMA`, or set it with ALTER ROLE.",
    "servicefile": "Set the variable PGSERVICEFILE.",
}
_VARIABLES = {
    option.keyword.decode(): (option.envvar or b"").decode() for option in pq.Conninfo.parse(b"")
}
"""Every parameter of libpq, and the variable of the environment that may give it."""


def read_parameters(url: str) -> dict[str, str]:
    """The URL's parameters, by their names in libpq. A driver's name in its scheme is ignored."""
    written = url.partition("://")[2]
    _refuse_ambiguity(written)
    try:
        found = conninfo_to_dict(f"postgresql://{written}")
    except ProgrammingError as error:
        raise BadUrl(_why_unreadable(written, str(error))) from None
    parameters = {name: str(value) for name, value in found.items()}
    given = with_environment(parameters)
    if not re.fullmatch("[0-9,]*", given.get("port", "")):
        raise BadUrl(f"The database's port is not a number. {_ESCAPES}")
    # libpq passes over a missing file, and so connects without the check that was asked for.
    for name in ("sslrootcert", "sslcrl", "sslcrldir", "sslcert", "sslkey"):
        if given.get(name, "") not in ("", "system") and not os.access(given[name], os.R_OK):
            raise BadUrl(f"The database's `{name}` names a file that is missing or unreadable.")
    # psycopg looks up PGHOST before libpq has read the service, and connects to that address.
    if given.get("service") and given.get("host") and "host" not in parameters:
        raise BadUrl(
            "PGHOST cannot be used with a `service`. Give the host in the service's entry."
        )
    return parameters


def with_environment(parameters: dict[str, str]) -> dict[str, str]:
    """The parameters, and those that variables such as PGHOST add to them."""
    added = {name: os.environ[each] for name, each in _VARIABLES.items() if each in os.environ}
    return added | parameters


def location_of(parameters: dict[str, str]) -> str:
    """A URL that says which database is meant, and holds no secret."""
    # A service's entry outranks the environment, and only libpq knows what it holds.
    given = with_environment(parameters)
    service = given.get("service")
    if service:
        given = parameters
    hosts = (given.get("host") or given.get("hostaddr", "")).split(",")
    ports = given.get("port", "").split(",")
    addresses = ",".join(map(_address, hosts, ports * len(hosts)))
    user = f"{given['user']}@" if given.get("user") else ""
    name = f"/{given['dbname']}" if given.get("dbname") else ""
    return f"postgresql://{user}{addresses}{name}" + (f"?service={service}" if service else "")


def _address(host: str, port: str) -> str:
    host = f"[{host}]" if ":" in host else host.replace("/", "%2F")
    return f"{host}:{port}" if port else host


def _refuse_ambiguity(written: str) -> None:
    """Refuse a misplaced @ or +. To libpq the login ends at the first @, unless a / precedes it."""
    login = found[0] if (found := re.match("[^@/]*@", written)) else ""
    if "?" in login and any(name in _VARIABLES for name in re.findall(r"[?&](\w+)=", login)):
        raise BadUrl("The database URL has an @ in a parameter, so it needs a / before its ?.")
    address, _, query = written.removeprefix(login).partition("?")
    if "@" in address:
        raise BadUrl(f"The database URL has a stray @, or a / in its password. {_ESCAPES}")
    if re.search(r"(^|&)options=[^&]*\+", query):
        raise BadUrl("The database URL has a + in `options`. Write a space as %20, and + as %2B.")


def _why_unreadable(written: str, complaint: str) -> str:
    """Reword libpq's complaint, which quotes the URL or a piece that may be the password."""
    if unknown := re.match(r'invalid URI query parameter: "([\w.-]+)"', complaint):
        name = unknown[1]
        before, found, after = written.partition(f"{name}=")
        may_be_secret = not found or re.search("(password|secret|_key)=", before) or "@" in after
        if name in _ADVICE_BY_PARAMETER or not may_be_secret:
            advice = _ADVICE_BY_PARAMETER.get(
                name, f"If it is a setting of the server, write `options=-c%20{name}%3DVALUE`."
            )
            return f"`{name}` in the database URL is no parameter of libpq's. {advice}"
    cause = re.sub(r'(?s)("[]=]")|".*', lambda found: found[1] or "…", complaint).strip()
    return (
        f"libpq cannot read the database URL: {cause} After the ?, write only libpq's own "
        f"parameters, as name=value joined by &. {_ESCAPES}"
    )
