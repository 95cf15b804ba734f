from pathlib import Path

import pytest

TOKEN = "MTIzNDU2Nzg5MDEyMzQ1Njc4.Gabc-d.abcdefghijklmnopqrstuvwxyz_0123456789"


@pytest.mark.parametrize(
    ("name", "value"),
    [
        *(
            (name, "hunter2")
            for name in ("TOKEN", "DISCORD_BOT_TOKEN", "BOT_TOKEN", "DISCORDTOKEN")
        ),
        ("MY_SECRET", TOKEN),
    ],
)
def test_a_token_under_another_name_is_pointed_out_and_not_used(
    tableside, monkeypatch, name, value
):
    Path(".env").write_text(f"{name.lower()}={value}\nGITHUB_TOKEN=x")
    result = tableside("run")
    assert result.exit_code == 78
    assert f"There is {name} in .env: if that is the bot's token, rename it" in result.stderr
    assert value not in result.output and "GITHUB" not in result.output
    Path(".env").unlink()
    monkeypatch.setenv(name, value)
    assert f"There is {name} in the environment" in tableside("run").stderr
