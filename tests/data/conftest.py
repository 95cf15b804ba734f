import pytest


@pytest.fixture
def path(tmp_path):
    return tmp_path / "file.db"


@pytest.fixture
def file_url(path):
    """For tests of SQLite itself, whatever database the others run on."""
    return f"sqlite:///{path}"
