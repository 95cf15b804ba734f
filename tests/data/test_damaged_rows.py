import sqlite3
from contextlib import closing

import pytest

from data.admin.copy import copy_database
from data.database import StorageError
from tests.data.test_copy import quietly
from tests.support.databases import needs_postgres, opened
from tests.support.rows import GUILD, everything

MOVE = "`moves` where table_id = 2 and number = 3"


def spoil(path, statement):
    with closing(sqlite3.connect(path)) as raw, raw:
        raw.execute(statement)


def in_a_move(change):
    return f"UPDATE moves SET {change} WHERE table_id = 2 AND number = 3"


@pytest.mark.parametrize(
    ("statement", "table", "named"),
    [
        (
            "UPDATE results SET scores = '[3, the-seed' WHERE seat = 0",
            "results",
            f"`results` where guild_id = {GUILD} and number = 1 and seat = 0: it cannot be read",
        ),
        pytest.param(
            in_a_move("table_id = 9"),
            "moves",
            "`moves` where table_id = 9 and number = 3",
            marks=pytest.mark.long,
        ),
        *(
            pytest.param(in_a_move(change), "moves", named, marks=needs_postgres)
            for change, named in [
                ("seat = 'the-seed'", f"{MOVE}: `seat`"),
                ("seat = 1.5", f"{MOVE}: `seat`"),
                ("seat = 9000000000", MOVE),
                ("move = CAST(x'6100' AS TEXT)", f"{MOVE}: `move`"),
                ("move = x'ff'", f"{MOVE}: `move`"),
            ]
        ),
    ],
)
async def test_a_damaged_row_is_named_and_may_be_left_out(
    original, path, file_url, database_url, statement, table, named
):
    spoil(path, statement)
    with pytest.raises(StorageError, match="Nothing was copied") as refused:
        await copy_database(file_url, database_url, quietly)
    assert named in str(refused.value)
    assert "the-seed" not in str(refused.value)

    left_out = []
    rows = await copy_database(file_url, database_url, quietly, left_out.append)
    assert len(left_out) == 1 and named in left_out[0]
    async with opened(database_url) as database:
        copied = await everything(database)
    assert rows == sum(map(len, copied.values())) - 1  # less the schema's version
    assert len(copied.pop(table)) == len(original.pop(table)) - 1
    assert copied == original
