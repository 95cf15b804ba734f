import pytest

from bot.cli.demo.typed import parse_command

KICK = {
    "invocation": "kick",
    "commandId": "1",
    "path": ["kick"],
    "schemaFingerprint": "",
    "options": [{"name": "player", "type": "user"}],
}


@pytest.mark.parametrize("text", ["/kick Bo", "/kick @bo", "/kick player: Bo"])
def test_a_person_can_be_typed_by_name(text):
    assert parse_command(text, [KICK], {"bo": 7})["options"] == {"player": "7"}
