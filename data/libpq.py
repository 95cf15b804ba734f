"""A PostgreSQL URL, read as libpq and so `psql` read it.

The driver knows only some of libpq's parameters, and overlooks the rest when they come from the
environment. So all are gathered here, and each is either honoured or refused by name.
"""

import configparser
import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches
from pathlib import Path
from urllib.parse import unquote, unquote_plus

from data.errors import BadUrl

VARIABLES = {
    "host": "PGHOST",
    "hostaddr": "PGHOSTADDR",
    "port": "PGPORT",
    "dbname": "PGDATABASE",
    "user": "PGUSER",
    "password": "PGPASSWORD",
    "passfile": "PGPASSFILE",
    "service": "PGSERVICE",
    "servicefile": "PGSERVICEFILE",
    "connect_timeout": "PGCONNECT_TIMEOUT",
    "target_session_attrs": "PGTARGETSESSIONATTRS",
    "load_balance_hosts": "PGLOADBALANCEHOSTS",
    "client_encoding": "PGCLIENTENCODING",
    "options": "PGOPTIONS",
    "application_name": "PGAPPNAME",
    "fallback_application_name": None,
    "replication": None,
    "min_protocol_version": "PGMINPROTOCOLVERSION",
    "max_protocol_version": "PGMAXPROTOCOLVERSION",
    "keepalives": None,
    "keepalives_idle": None,
    "keepalives_interval": None,
    "keepalives_count": None,
    "tcp_user_timeout": None,
    "sslmode": "PGSSLMODE",
    "requiressl": "PGREQUIRESSL",
    "sslnegotiation": "PGSSLNEGOTIATION",
    "sslcompression": "PGSSLCOMPRESSION",
    "sslcert": "PGSSLCERT",
    "sslkey": "PGSSLKEY",
    "sslpassword": None,
    "sslcertmode": "PGSSLCERTMODE",
    "sslrootcert": "PGSSLROOTCERT",
    "sslcrl": "PGSSLCRL",
    "sslcrldir": "PGSSLCRLDIR",
    "sslsni": "PGSSLSNI",
    "sslkeylogfile": None,
    "ssl_min_protocol_version": "PGSSLMINPROTOCOLVERSION",
    "ssl_max_protocol_version": "PGSSLMAXPROTOCOLVERSION",
    "channel_binding": "PGCHANNELBINDING",
    "require_auth": "PGREQUIREAUTH",
    "requirepeer": "PGREQUIREPEER",
    "gssencmode": "PGGSSENCMODE",
    "gssdelegation": "PGGSSDELEGATION",
    "gsslib": "PGGSSLIB",
    "krbsrvname": "PGKRBSRVNAME",
    "scram_client_key": None,
    "scram_server_key": None,
    "oauth_issuer": None,
    "oauth_client_id": None,
    "oauth_client_secret": None,
    "oauth_scope": None,
}
"""Every parameter of libpq, and the variable of the environment that may give it."""

# As libpq, but a password may also hold a bare / ? or #, and a user's name a bare @.
_URL = re.compile(
    r"[\w+]+://(?:(?P<user>[^:/?]*)(?::(?P<password>[^@]*))?@)?"
    r"(?P<hosts>[^/?]*)(?:/(?P<dbname>[^?]*))?(?:\?(?P<query>.*))?"
)
_HOST = re.compile(r"(?:\[(?P<ipv6>[^]]+)\]|(?P<name>[^:]*))(?::(?P<port>[0-9]*))?")
_SSL_AS_MODE = {"true": "require", "1": "require", "false": "disable", "0": "disable"}

HOME = Path(os.environ.get("APPDATA", "~"), "postgresql") if os.name == "nt" else Path("~")


@dataclass
class Parameters:
    """libpq's parameters by name. One that is not given, or is empty, reads as ""."""

    given: dict[str, str] = field(default_factory=dict, repr=False)
    sources: dict[str, str] = field(default_factory=dict)
    server_settings: dict[str, str] = field(default_factory=dict, repr=False)
    """The URL's other parameters, such as `search_path`."""

    def __getitem__(self, name: str) -> str:
        return self.given.get(name, "")

    def add(self, found: Mapping[str, str], source: str) -> None:
        """What was added earlier stands."""
        for name, value in found.items():
            if value and name not in self.given:
                self.given[name], self.sources[name] = value, source

    def refusal(self, name: str, why: str) -> BadUrl:
        """It never repeats the value, which may be a secret."""
        source = f" in {self.sources[name]}" if name in self.sources else ""
        return BadUrl(f"`{name}`{source} cannot be used: {why}")


def read_parameters(url: str) -> Parameters:
    """The URL outranks its service's entry, which outranks the environment."""
    parameters = Parameters()
    in_url = {name: value for name, value in _in_url(url) if value}
    for name in in_url.keys() - VARIABLES.keys():
        _check_server_setting(name)
        parameters.server_settings[name] = in_url.pop(name)
    parameters.add(in_url, "the database URL")
    if service := parameters["service"] or os.environ.get("PGSERVICE"):
        parameters.add(*_service(service, parameters["servicefile"]))
    for name, variable in VARIABLES.items():
        if variable:
            parameters.add({name: os.environ.get(variable, "")}, variable)
    return parameters


def _in_url(url: str) -> Iterator[tuple[str, str]]:
    parts = _URL.fullmatch(url)
    if parts and "@" in parts["hosts"]:
        raise BadUrl("The database URL has an @ in its password. Write it as %40.")
    if parts is None or "%00" in url:
        raise ValueError
    for name in ("user", "password", "dbname"):
        yield name, unquote(parts[name] or "")
    hosts, ports = zip(*map(_host_and_port, parts["hosts"].split(",")), strict=True)
    yield "host", ",".join(hosts)
    yield "port", ",".join(ports) if any(ports) else ""
    for pair in filter(None, (parts["query"] or "").split("&")):
        name, equals, value = pair.partition("=")
        name = unquote(name)
        if not equals:
            raise BadUrl("After its ?, the database URL must have only name=value, joined by &.")
        if name == "ssl":  # Other drivers' spelling, which hosting services also hand out.
            yield "sslmode", _SSL_AS_MODE.get(value.lower(), value)
        elif name == "database":
            yield "dbname", unquote(value)
        elif name in VARIABLES and name != "options":
            yield name, unquote(value)
        else:  # Tools that build URLs write these values' spaces as +.
            yield name, unquote_plus(value)


def _host_and_port(written: str) -> tuple[str, str]:
    parts = _HOST.fullmatch(written)
    if parts is None:
        raise ValueError
    return unquote(parts["ipv6"] or parts["name"]), parts["port"] or ""


def _check_server_setting(name: str) -> None:
    """The server would refuse a misspelt `sslmode` too, but only after it had the password."""
    if not re.fullmatch(r"[\w.-]{1,63}", name):
        raise BadUrl("After its ?, the database URL has a name that is no parameter's.")
    alike = get_close_matches(name.lower(), VARIABLES, n=1, cutoff=0.85)
    if alike or re.search("(?i)ssl|tls|gss|cert", name):
        advice = f"Did you mean `{alike[0]}`?" if alike else "TLS is chosen with `sslmode`."
        raise BadUrl(f"`{name}` in the database URL is no parameter of PostgreSQL's. {advice}")


def _service(service: str, named_file: str) -> tuple[dict[str, str], str]:
    """The parameters of a service, and the file that has them."""
    own = named_file or os.environ.get("PGSERVICEFILE") or HOME / ".pg_service.conf"
    shared = Path(os.environ.get("PGSYSCONFDIR") or "/etc/postgresql-common", "pg_service.conf")
    for path in (os.path.expanduser(own), str(shared)):  # noqa: PTH111 (there may be no home)
        file = configparser.ConfigParser(interpolation=None, delimiters="=", default_section="")
        try:
            file.read(path, encoding="utf-8-sig")
        except (configparser.Error, UnicodeError):
            raise BadUrl(f"`service` cannot be used: {path} is not a file of services.") from None
        if file.has_section(service):
            for name in file[service].keys() - VARIABLES.keys():
                raise BadUrl(f"`{name:.40}` in {path} is no parameter of PostgreSQL's.")
            return dict(file[service]), path
    raise BadUrl(f"`service` cannot be used: neither {own} nor {shared} has [{service}].")
