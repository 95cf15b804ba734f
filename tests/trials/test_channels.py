"""The trials of what people see and hear in a channel, at a small size."""

import sys

import pytest

from tests.support.standin import Code
from tests.trials import channels, waiting
from tests.trials.stage import side_by_side

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(sys.platform != "linux", reason="The trials need Linux"),
]

TURN, TIME_SCALE = 9, 0.15


async def test_a_table_is_shown_well_in_every_kind_of_channel(tmp_path):
    await channels.real_channels(tmp_path, seconds=20)


async def test_the_clock_stands_while_a_table_cannot_be_shown(tmp_path):
    size = {"turn": TURN, "time_scale": TIME_SCALE}
    await side_by_side(
        **{
            code.name: channels.unseen_table(tmp_path / code.name, code, **size)
            for code in (Code.MISSING_ACCESS, Code.INVALID_BODY)
        }
    )


async def test_a_restart_pings_nobody_again_and_leaves_no_ping_behind(tmp_path):
    await waiting.pings_across_restarts(tmp_path, ping_after=3, time_scale=0.05)


async def test_a_frozen_process_times_nobody_out(tmp_path):
    await waiting.frozen(tmp_path, seconds=TURN + 1, time_scale=TIME_SCALE)


async def test_a_late_autocomplete_logs_no_error_and_no_user(tmp_path):
    await channels.late_autocomplete(tmp_path)


async def test_a_crowded_bot_moves_its_tables_to_tokens(tmp_path):
    await channels.crowded_bot(tmp_path, tables=8)
