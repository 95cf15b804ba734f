"""Marks: keyed hashes that recognise a person again, without holding their id."""

import hmac


def keyed_hash(key: str, subject: object) -> str:
    return hmac.new(key.encode(), str(subject).encode(), "sha256").hexdigest()[:32]


def mark_of(user_id: int, key: str) -> str:
    """Return a mark that carries its own key, so that marks of one person cannot be linked."""
    return f"{key}:{keyed_hash(key, user_id)}"


def is_mark_of(mark: str, user_id: int) -> bool:
    return mark == mark_of(user_id, mark.partition(":")[0])
