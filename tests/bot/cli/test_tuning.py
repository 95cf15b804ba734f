"""The live process's tuning. The trials run with all of it."""

import asyncio
import sys
from email import message_from_bytes
from io import BytesIO

from bot.cli.run import tuning


async def test_a_whole_form_holds_each_part_unchanged():
    form, picture = tuning.WholeForm(quote_fields=False), bytes(range(256)) + b"\r\n--"
    form.add_field(name="payload_json", value='{"é": 1}')
    form.add_field("files[0]", BytesIO(picture), filename="table.png", content_type="image/png")
    body = form()
    head = f"Content-Type: {body.content_type}\r\n\r\n".encode()
    parts = message_from_bytes(head + body.decode("latin-1").encode("latin-1")).get_payload()
    names = [part.get_param("name", header="Content-Disposition") for part in parts]
    assert names == ["payload_json", "files[0]"]
    assert [part.get_filename() for part in parts] == [None, "table.png"]
    assert [part.get_payload(decode=True) for part in parts] == ['{"é": 1}'.encode(), picture]


def test_without_uvloop_the_usual_loop_serves(monkeypatch):
    monkeypatch.setitem(sys.modules, "uvloop", None)
    assert tuning.event_loop() is asyncio.new_event_loop
