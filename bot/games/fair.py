"""Fair deals: the cards follow from a secret that was fixed before anyone knew the salt."""

from dataclasses import dataclass
from hashlib import sha256


def commitment_to(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()


def seed_from(secret: str, salt: str) -> str:
    return sha256(f"{secret}:{salt}".encode()).hexdigest()


@dataclass(frozen=True, slots=True)
class Proof:
    """What a record reveals, so that anyone can check that its seed was not tampered with."""

    commitment: str
    secret: str
    salt: str
