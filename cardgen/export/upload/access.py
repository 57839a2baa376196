"""Where the site's API is, and the credentials for it. Both come from the environment."""

import ipaddress
import os
from dataclasses import dataclass

import httpx

from cardgen.basics.findings import InputError
from cardgen.basics.wording import named

_DEFAULT_ADDRESS = "https://www.thegamecrafter.com/api"
_VARIABLES = ("TGC_API_KEY_ID", "TGC_USERNAME", "TGC_PASSWORD")


@dataclass(frozen=True, repr=False)
class Credentials:
    api_key_id: str
    username: str
    password: str


def read_credentials() -> Credentials:
    if missing := [name for name in _VARIABLES if not os.environ.get(name)]:
        raise InputError(
            "no-credentials",
            f"To sign in at The Game Crafter, set {named(missing)} in the environment. "
            "--dry-run needs no credentials.",
        )
    key, username, password = (os.environ[name] for name in _VARIABLES)
    return Credentials(key.strip(), username.strip(), password)


def read_address() -> str:
    return safe_address(os.environ.get("TGC_API_URL", _DEFAULT_ADDRESS))


def safe_address(text: str) -> str:
    """HTTPS, or HTTP to this machine. A refusal never quotes it, since it may hold a password."""
    try:
        url = httpx.URL(text.strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme == "http" and url.host == "localhost":
        url = url.copy_with(host="127.0.0.1")  # A name could be made to lead elsewhere.
    is_private = url.scheme == "https" or (url.scheme == "http" and is_this_machine(url.host))
    if not (url.host and is_private):
        fault = "must begin with https://, or with http://127.0.0.1 for a server on this machine"
    elif any(mark in text for mark in "@?#"):
        fault = "must be a plain address, with no '@', '?' or '#'"
    elif (url.port or 0) > 65535:
        fault = "has a port over 65535"
    else:
        return str(url).rstrip("/")
    raise InputError("unsafe-address", f"TGC_API_URL {fault}. Nothing was sent.")


def is_this_machine(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
