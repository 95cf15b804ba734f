"""Which values of libpq's parameters can be honoured, and what to write in place of the others."""

import re

from data.libpq import Parameters

_TLS_VERSIONS = ("TLSv1", "TLSv1.1", "TLSv1.2", "TLSv1.3")
_CHOICES = {
    "sslmode": ("disable", "allow", "prefer", "require", "verify-ca", "verify-full"),
    "requiressl": ("0", "1"),
    "sslnegotiation": ("postgres", "direct"),
    "sslcompression": ("0", "1"),  # No server of PostgreSQL 14 or newer compresses.
    "ssl_min_protocol_version": _TLS_VERSIONS,
    "ssl_max_protocol_version": _TLS_VERSIONS,
    "gsslib": ("gssapi", "sspi"),
    "load_balance_hosts": ("disable", "random"),
    "max_protocol_version": ("3.0", "3.2", "latest"),
    "target_session_attrs": (
        *("any", "read-write", "read-only"),
        *("primary", "standby", "prefer-standby"),
    ),
}
_NUMBERS = (
    *("connect_timeout", "tcp_user_timeout"),
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count"),
)

_VERIFY = (
    "Remove it. To be sure of the server all the same, set `sslmode=verify-full` and "
    "`sslrootcert=system`, or in place of `system` the file of your provider's CA certificate."
)
_PASSWORD = "Remove it, and log in with a password or a certificate."

# What the driver cannot do: the values that do not ask for it, what it is, and the cure.
_BEYOND_THE_DRIVER = {
    "channel_binding": (("disable", "prefer"), "bind a login to its TLS channel", _VERIFY),
    "require_auth": ((), "insist on a way of logging in", _VERIFY),
    "gssencmode": (("disable", "prefer"), "encrypt with GSSAPI", _VERIFY),
    "requirepeer": ((), "check who owns a socket", "Remove it, and guard the socket's folder."),
    "sslcertmode": (("disable", "allow"), "insist on being asked for a certificate", "Remove it."),
    "sslsni": (("1",), "leave the host's name out of TLS", "Remove it."),
    "gssdelegation": (("0",), "delegate credentials", "Remove it."),
    "min_protocol_version": (("3.0",), "speak a protocol newer than 3.0", "Remove it."),
    "replication": (("0", "false", "off", "no"), "play over a replication link", "Remove it."),
    "scram_client_key": ((), "log in with SCRAM keys", _PASSWORD),
    "scram_server_key": ((), "log in with SCRAM keys", _PASSWORD),
    "oauth_issuer": ((), "log in with OAuth", _PASSWORD),
    "oauth_client_id": ((), "log in with OAuth", _PASSWORD),
    "oauth_client_secret": ((), "log in with OAuth", _PASSWORD),
    "oauth_scope": ((), "log in with OAuth", _PASSWORD),
}


def check(parameters: Parameters) -> None:
    """Raise `BadUrl` for the first parameter that is wrong, or asks for what cannot be done."""
    for name, value in parameters.given.items():
        if name in _CHOICES and value not in _CHOICES[name]:
            raise parameters.refusal(name, f"it must be one of {', '.join(_CHOICES[name])}.")
        if name in _NUMBERS and not re.fullmatch(r"\s*[-+]?[0-9]{1,9}\s*", value):
            raise parameters.refusal(name, "it must be a whole number.")
        if name in _BEYOND_THE_DRIVER:
            harmless, what, cure = _BEYOND_THE_DRIVER[name]
            if value not in harmless:
                raise parameters.refusal(name, f"the driver, asyncpg, cannot {what}. {cure}")
    if parameters["host"] and parameters["hostaddr"]:
        raise parameters.refusal("hostaddr", "the driver takes it or a host, not both. Remove one.")
    mode = ssl_mode(parameters)
    if parameters["sslrootcert"] == "system" and mode != "verify-full":
        raise parameters.refusal("sslmode", "with `sslrootcert=system` it must be verify-full.")
    if parameters["sslnegotiation"] == "direct" and mode in ("disable", "allow", "prefer"):
        raise parameters.refusal("sslnegotiation", "`direct` needs `sslmode=require` or stronger.")


def ssl_mode(parameters: Parameters) -> str:
    if parameters["sslmode"]:
        return parameters["sslmode"]
    if parameters["sslrootcert"] == "system":
        return "verify-full"
    return "require" if parameters["requiressl"] == "1" else "prefer"
