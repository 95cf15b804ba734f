"""Pages: the buttons that turn them, and a long text split so that a page fits on a phone."""

from collections.abc import Callable, Sequence

from bot.games.words import Voice, Words, phrase
from cogs.core.messages.screen import Button, Row, Screen
from cogs.core.messages.taps import Tap

_LETTERS_A_LINE, _LINES_A_PAGE = 30, 21
_PREVIOUS_NEXT = phrase("Previous"), phrase("Next")
NEWER_OLDER = phrase("Newer"), phrase("Older")
_BREAK = "\n\n"


def page_buttons(
    page: int,
    has_more: bool,
    tap_for: Callable[[int], Tap],
    labels: tuple[str, str] = _PREVIOUS_NEXT,
) -> Row:
    """Return buttons to the pages before and after, where there are any. The first page is 0."""
    before = (Button(labels[0], tap_for(page - 1)),) if page > 0 else ()
    return (*before, Button(labels[1], tap_for(page + 1))) if has_more else before


def paged(
    text: str,
    page: int,
    tap_for: Callable[[int], Tap],
    buttons: Sequence[Button] = (),
    first_page: int = 0,
) -> Screen:
    """Return one page of whole paragraphs. A longer one would open with its start out of view.

    The text begins on `first_page`. Any pages before that are the caller's own.
    """
    starts = _page_starts(text)
    index = min(page - first_page, len(starts) - 1)
    end = starts[index + 1] if index + 1 < len(starts) else None
    labels = phrase("Previous"), phrase("More")
    turning = page_buttons(first_page + index, end is not None, tap_for, labels)
    return Screen.of(Words(_paragraphs, text, starts[index], end), (*turning, *buttons))


def _page_starts(text: str) -> list[int]:
    starts, used = [0], 0
    for index, paragraph in enumerate(text.split(_BREAK)):
        height = 1 + sum(-(-len(line) // _LETTERS_A_LINE) for line in paragraph.splitlines())
        if used and used + height > _LINES_A_PAGE:
            starts.append(index)
            used = 0
        used += height
    return starts


def _paragraphs(voice: Voice, text: str, start: int, end: int | None) -> str:
    return _BREAK.join(voice.say(text).split(_BREAK)[start:end])
