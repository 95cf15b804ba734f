"""A seat's standing, a table's stakes and terms, bars as marks, and the daily limit by pairs."""

import hmac
import json
import secrets
from collections import defaultdict

import sqlalchemy as sa
from alembic import op

revision = "0011"
down_revision = "0010"

ID = sa.BigInteger().with_variant(sa.Integer(), "sqlite")
_PLAYING = "table_id IN (SELECT id FROM tables WHERE status = 'playing')"
_TOOK_PART = """(
    touched
    OR (SELECT stakes FROM tables WHERE id = table_id) IN ('solo', 'helped')
    OR EXISTS (
        SELECT 1 FROM moves
        WHERE moves.table_id = seats.table_id AND moves.seat = seats.seat AND own
    )
)"""
_OF_A_CONTEST = '{"hints": false, "pauses": false, "rematch": false, "latecomers": false, '


def upgrade() -> None:
    _add_stakes()
    _rewrite_terms()
    _move_votes_to_ballots()
    _turn_bars_into_marks()
    _work_out_standings()
    op.execute("UPDATE tables SET ending = 'idle' WHERE ending = 'gave way'")
    for column in ("hinted", "restored", "thread_name"):
        op.drop_column("tables", column)
    for column in ("votes_to_end", "voted_turn", "touched", "invited", "removed"):
        op.drop_column("seats", column)
    op.create_index("tables_by_rematch", "tables", ["rematch_of"])
    op.create_table(
        "rated_pairs",
        sa.Column("table_id", ID, nullable=False, autoincrement=False),
        sa.Column("pair", sa.Text(), nullable=False, autoincrement=False),
        sa.Column("dealt_at", sa.Double(), nullable=False),
        sa.PrimaryKeyConstraint("table_id", "pair", name="rated_pairs_key"),
        sa.ForeignKeyConstraint(
            ["table_id"], ["tables.id"], name="rated_pairs_tables", ondelete="CASCADE"
        ),
        sqlite_with_rowid=False,
    )
    op.create_index("rated_pairs_by_pair", "rated_pairs", ["pair"])


def _add_stakes() -> None:
    op.add_column("tables", sa.Column("stakes", sa.Text(), nullable=False, server_default="rated"))
    op.execute(
        """
        UPDATE tables SET stakes = CASE WHEN hinted THEN 'helped' ELSE 'solo' END
        WHERE seed IS NOT NULL AND 1 = (
            SELECT count(*) FROM seats
            WHERE table_id = tables.id AND level IS NULL AND took_over IS NULL
        )
        """
    )
    op.execute("UPDATE tables SET stakes = 'restored' WHERE restored")


def _rewrite_terms() -> None:
    """Only contests' tables had terms, always as `json.dumps` writes them."""
    op.execute("ALTER TABLE tables RENAME COLUMN event TO terms")
    renamed = "substr(terms, 2)"
    names = {"id": "contest_id", "thought": "computer_seed", "on_the_record": "in_history"}
    for old, new in names.items():
        renamed = f"""replace({renamed}, '"{old}"', '"{new}"')"""
    update = f"UPDATE tables SET terms = :start || {renamed} WHERE terms IS NOT NULL"
    op.execute(sa.text(update).bindparams(start=_OF_A_CONTEST))


def _move_votes_to_ballots() -> None:
    voted = f"SELECT table_id, seat, voted_turn FROM seats WHERE votes_to_end AND {_PLAYING}"
    update = sa.text(
        "UPDATE tables SET ballots = :start || coalesce(', ' || substr(ballots, 2), ']') "
        "WHERE id = :id"
    )
    for table_id, seat, turn in op.get_bind().execute(sa.text(voted)).all():
        op.execute(update.bindparams(id=table_id, start=f'[[{seat}, "end", 0, {turn or 0}]'))


def _turn_bars_into_marks() -> None:
    op.add_column("tables", sa.Column("barred", sa.Text()))
    marks = defaultdict(list)
    barred = sa.text("SELECT table_id, user_id FROM guests WHERE role = 'barred'")
    for table_id, user_id in op.get_bind().execute(barred).all():
        key = secrets.token_hex(16)
        digest = hmac.new(key.encode(), str(user_id).encode(), "sha256").hexdigest()[:32]
        marks[table_id].append(f"{key}:{digest}")
    update = sa.text("UPDATE tables SET barred = :marks WHERE id = :id")
    for table_id, its_marks in marks.items():
        op.execute(update.bindparams(id=table_id, marks=json.dumps(its_marks)))
    op.execute("DELETE FROM guests WHERE role = 'barred'")


def _work_out_standings() -> None:
    op.execute("ALTER TABLE seats RENAME COLUMN presence TO standing")
    # Whoever went without having taken part, or was removed without having missed a turn, was to
    # lose nothing. Now that is said by making their seat a computer's.
    op.execute(
        f"""
        UPDATE seats SET level = 'normal', user_id = NULL, name = 'Computer ' || (seat + 1),
            username = NULL, host = FALSE, called = FALSE, missed = 0, timeouts = 0, wins = 0,
            left_turn = coalesce(left_turn, 0)
        WHERE standing = 'gone' AND took_over IS NULL AND {_PLAYING}
            AND (NOT {_TOOK_PART} OR removed AND timeouts = 0 AND missed = 0)
        """
    )
    # A daily deal has no stored places, and ending one early was leaving it.
    op.execute(
        """
        UPDATE seats SET standing = 'gone' WHERE table_id IN (
            SELECT id FROM tables
            WHERE status = 'finished' AND ending = 'ended' AND terms LIKE '%"in_history": false%'
        )
        """
    )
    op.execute(
        f"""
        UPDATE seats SET standing = CASE
            WHEN level IS NOT NULL THEN 'seated'
            WHEN standing = 'gone' THEN 'left'
            WHEN (SELECT seed FROM tables WHERE id = table_id) IS NULL THEN CASE
                WHEN standing = 'present' THEN 'seated' WHEN invited THEN 'invited' ELSE 'held' END
            WHEN {_TOOK_PART} THEN CASE WHEN standing = 'away' THEN 'away' ELSE 'in' END
            ELSE 'seated' END
        """
    )
    op.execute("UPDATE seats SET left_turn = NULL WHERE standing = 'seated' AND level IS NULL")
