"""The quicker parts of the process give what the usual ones do. The trials run with them all."""

import asyncio
import json
import sys
from email import message_from_bytes
from io import BytesIO

import pytest

from bot.cli.run import tuning
from bot.games.words import phrase


@pytest.mark.parametrize("text", ['é "😀"\n', "half a pair: \ud83d", phrase("Refresh")], ids=ascii)
def test_any_text_goes_to_json_and_back(text):
    value = {"content": text, "id": 2**63 + 1, "parts": [None, True, 1.5]}
    assert json.loads(tuning.to_json(value).encode()) == value
    assert tuning.from_json(json.dumps(value)) == value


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
