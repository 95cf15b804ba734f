"""Discord checks a tap's id against its message, so a tap fails if an edit has replaced the id."""

from tests.support.standin.model import walk

_OF_ONE_CHOICE = {"lesson", "move", "pick"}
"""Each is for one decision of one seat, and must not serve for the next."""
_RELATIVE_TO_A_PAGE = {
    "board",
    "cup-history",
    "cup-standings",
    "daily-board",
    "history",
    "off-boards",
    "past-game",
    "post-board",
    "review-entry",
    "rules-page",
    "tables",
    "take-off",
}
"""Next, for one, leads somewhere else on each page."""
_NAMED_BY_THE_TEXT = {
    "admit",
    "decline",
    "end",
    "quit",
    "kick",
    "cup-end-round",
    "cup-call-off",
    "replace-preset",
}
"""Each answers the question above it, and must not answer another."""


def needlessly_replaced(before, after):
    """The ids that an edit has replaced, though their buttons read and do the same."""
    old, new = _ids(before), _ids(after)
    return [
        f"An edit replaced {old[key]} by {new[key]}."
        for key in old.keys() & new.keys()
        if old[key] != new[key]
    ]


def _ids(components):
    """By label, action and table."""
    ids = {}
    for part in walk(components):
        if part.get("custom_id", "").startswith("ts:") and not part.get("disabled"):
            _, action, table, *_ = part["custom_id"].split(":")
            if action not in _OF_ONE_CHOICE | _RELATIVE_TO_A_PAGE | _NAMED_BY_THE_TEXT:
                label = part.get("label") or part.get("placeholder")
                ids[label, action, table] = part["custom_id"]
    return ids
