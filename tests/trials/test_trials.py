"""Each trial of faults, at a small size. `benchmarks.faults` runs them at full size."""

import sys

import pytest

from tests.trials import calls, codes, crowd, kills, outages, storage
from tests.trials.stage import side_by_side

pytestmark = [
    pytest.mark.long,
    pytest.mark.skipif(sys.platform != "linux", reason="The trials need Linux"),
]

# A turn of 9 s, of which at least 4.5 s are left after an outage.
TIME_SCALE = 0.15
LONGER_THAN_A_TURN = 10


async def test_no_move_is_lost_when_the_process_is_killed_or_stopped(tmp_path):
    await side_by_side(
        killed=kills.sigkills(tmp_path / "killed", kills=3, tables=2),
        stopped=kills.sigterm(tmp_path / "stopped"),
    )


async def test_nobody_is_timed_out_while_the_gateway_is_down(tmp_path):
    size = {"seconds": LONGER_THAN_A_TURN, "tables": 1, "time_scale": TIME_SCALE}
    figures = await side_by_side(
        brief=outages.silence_ends_just_in_time(tmp_path / "brief", turn=9, time_scale=TIME_SCALE),
        **{
            way.__name__: outages.gateway_outage(tmp_path / way.__name__, way, **size)
            for way in (outages.dropped, outages.session_lost, outages.silent)
        },
    )
    assert (figures["dropped"]["resumes"], figures["dropped"]["identifies"]) == (1, 1)
    assert (figures["session_lost"]["resumes"], figures["session_lost"]["identifies"]) == (0, 2)


async def test_every_table_catches_up_after_calls_fail(tmp_path):
    await side_by_side(
        now_and_then=calls.bad_weather(tmp_path / "now_and_then", seconds=6, tables=6),
        lastingly=calls.lasting_failure(tmp_path / "lastingly", seconds=4),
    )


async def test_each_error_code_has_its_remedy(tmp_path):
    await codes.error_codes(tmp_path)


async def test_play_resumes_when_the_database_does(tmp_path):
    size = {"seconds": LONGER_THAN_A_TURN, "tables": 2, "time_scale": TIME_SCALE}
    await side_by_side(
        **{
            fault.__name__: storage.database_fault(tmp_path / fault.__name__, fault, **size)
            for fault in (storage.locked, storage.full, storage.read_only)
        }
    )


async def test_a_corrupt_table_touches_no_other(tmp_path):
    await storage.corrupt_tables(tmp_path)


async def test_a_backup_taken_during_play_restores_whole(tmp_path):
    await storage.backups(tmp_path, count=1, tables=2)


async def test_everyone_tapping_at_once_makes_a_legal_game(tmp_path):
    await crowd.all_at_once(tmp_path, rounds=50, tables=1)
