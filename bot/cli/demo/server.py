"""Serves simcord's page with our additions, and tells the page when it has changed."""

import asyncio
import time
from importlib.resources import files
from typing import Any

from aiohttp import web
from simcord.preview._server import PreviewServer

_LONGEST_WAIT = 1.0
"""Seconds that a request waits for a change. The demo cannot stop until all are answered."""

# simcord asks for suggestions only after a keystroke; Discord asks as an option is entered. This
# is inserted, since it belongs inside a closure that appended code cannot reach.
_ENTERING_AN_OPTION = 'const current = String(field.value || "");'
_ASK_FOR_SUGGESTIONS = """
if (!autocompleteResults.has(autocompleteKey(currentDraft(), option.name, current))) {
  queryAutocomplete(option, current);
}"""

# simcord draws a channel's mention without its id, which a tap on it needs.
_A_MENTION = 'token.label || ""));'
_KEEP_ITS_ID = """
if (token.kind === "channel") target.lastChild.dataset.channel = token.id;"""

_INSERTIONS = {
    "/commands.js": (_ENTERING_AN_OPTION, _ASK_FOR_SUGGESTIONS),
    "/text.js": (_A_MENTION, _KEEP_ITS_ID),
}


class AmendedServer(PreviewServer):
    """simcord's server, which appends each file in `page` to simcord's of the same name."""

    preview: Any

    async def _static(self, request: Any) -> Any:
        response = await super()._static(request)
        addition = files(__package__) / "page" / request.path.removeprefix("/")
        if addition.is_file():
            response.text += addition.read_text(encoding="utf-8")
        if request.path in _INSERTIONS:
            anchor, insertion = _INSERTIONS[request.path]
            response.text = response.text.replace(anchor, anchor + insertion)
        return response

    async def _pages(self, request: Any) -> Any:
        if self._authorized(request):
            await self.preview.show_welcome(request.headers.get("Accept-Language", ""))
        return await super()._pages(request)

    async def _action(self, request: Any) -> Any:
        context = request.headers.get("X-Simcord-Context")
        if self._authorized(request, context=context):
            self.preview.set_locale(context, request.headers.get("Accept-Language", ""))
        return await super()._action(request)

    async def _state(self, request: Any) -> Any:
        """With `?after=REVISION`, wait for a later one, and say only whether there is one."""
        context = request.headers.get("X-Simcord-Context")
        seen = request.query.get("after", "")
        if not (seen.isdecimal() and self._authorized(request, context=context)):
            return await super()._state(request)
        deadline = time.monotonic() + _LONGEST_WAIT
        while not (news := self.preview.has_news(context, int(seen))):
            if time.monotonic() > deadline:
                break
            await asyncio.sleep(0.02)
        return web.json_response(news, headers=self._SECURITY_HEADERS)
