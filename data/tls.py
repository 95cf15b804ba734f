"""TLS to PostgreSQL, as libpq's parameters ask for it."""

import os
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

from data.honoured import ssl_mode
from data.libpq import HOME, Parameters

_USUAL_FOLDER = HOME if os.name == "nt" else HOME / ".postgresql"


def ways_to_connect(parameters: Parameters) -> list[ssl.SSLContext | None]:
    """What to try, in order. None is a connection without TLS."""
    mode = ssl_mode(parameters)
    if mode == "disable":
        return [None]
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.set_alpn_protocols(["postgresql"])
    _check_the_server(context, parameters, mode)
    _show_a_certificate(context, parameters)
    _limit_versions(context, parameters)
    if parameters["sslkeylogfile"]:
        with _opening(parameters, "sslkeylogfile"):
            os.close(os.open(parameters["sslkeylogfile"], os.O_CREAT | os.O_WRONLY, 0o600))
            context.keylog_filename = parameters["sslkeylogfile"]
    if mode == "allow":
        return [None, context]
    return [context, None] if mode == "prefer" else [context]


def _check_the_server(context: ssl.SSLContext, parameters: Parameters, mode: str) -> None:
    context.check_hostname = mode == "verify-full"
    roots = parameters["sslrootcert"]
    if mode not in ("allow", "prefer"):
        roots = roots or _usual("root.crt")
    if not roots:
        if mode.startswith("verify"):
            raise parameters.refusal(
                "sslmode",
                f"{mode} needs `sslrootcert`: the file of your provider's CA certificate, or, "
                "with verify-full, `system` for the authorities that this machine trusts.",
            )
        for name in ("sslcrl", "sslcrldir"):
            if parameters[name]:
                raise parameters.refusal(name, "it needs `sslrootcert` too.")
        context.verify_mode = ssl.CERT_NONE
        return
    with _opening(parameters, "sslrootcert"):
        if roots == "system":
            context.load_default_certs()
        else:
            context.load_verify_locations(roots)
    folder = parameters["sslcrldir"]
    file = parameters["sslcrl"] or ("" if folder else _usual("root.crl"))
    if file or folder:
        with _opening(parameters, "sslcrl" if file else "sslcrldir"):
            context.load_verify_locations(file or None, folder or None)
        context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN


def _show_a_certificate(context: ssl.SSLContext, parameters: Parameters) -> None:
    if parameters["sslcertmode"] == "disable":
        return
    certificate = parameters["sslcert"] or _usual("postgresql.crt")
    key = parameters["sslkey"] or _usual("postgresql.key")
    if certificate:
        with _opening(parameters, "sslcert", ", or its `sslkey` or `sslpassword`,"):
            # Given no password, OpenSSL would ask for one at the terminal.
            context.load_cert_chain(certificate, key or None, lambda: parameters["sslpassword"])
    elif parameters["sslkey"]:
        raise parameters.refusal("sslkey", "it needs `sslcert` too.")


def _limit_versions(context: ssl.SSLContext, parameters: Parameters) -> None:
    lowest = parameters["ssl_min_protocol_version"] or "TLSv1.2"
    highest = parameters["ssl_max_protocol_version"]
    context.minimum_version = ssl.TLSVersion[lowest.replace(".", "_")]
    if highest:
        if highest < lowest:
            raise parameters.refusal("ssl_max_protocol_version", f"the lowest is {lowest}.")
        context.maximum_version = ssl.TLSVersion[highest.replace(".", "_")]


def _usual(name: str) -> str:
    """The file that libpq takes when none is named, if it is there."""
    # Unlike pathlib, these do not raise for a service that has no home or may not enter it.
    path = os.path.expanduser(_USUAL_FOLDER / name)  # noqa: PTH111
    return path if os.path.isfile(path) else ""  # noqa: PTH113


@contextmanager
def _opening(parameters: Parameters, name: str, or_else: str = "") -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = "not what it should be" if isinstance(error, ssl.SSLError) else error.strerror
        raise parameters.refusal(name, f"the file{or_else} did not load: {cause}.") from None
