"""simcord builds a markdown parser for every text at every refresh, which is most of its time."""

from collections.abc import Mapping
from typing import Any

from simcord.preview import _markdown

_KEPT = 200
_build = _markdown._markdown_parser
_parsers: dict[str, Any] = {}


def reuse_parsers() -> None:
    _markdown._markdown_parser = _parser


def _parser(policy: Mapping[str, bool | str], context: Mapping[str, Any]) -> Any:
    """The context is plain data: the people, channels and emojis that the text names."""
    key = repr((policy, context))
    if key not in _parsers:
        if len(_parsers) >= _KEPT:
            _parsers.clear()
        _parsers[key] = _build(policy, context)
    return _parsers[key]
