import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"
os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """An empty player's folder, so that no test touches real saves or settings."""
    folder = tmp_path / "home"
    monkeypatch.setenv("BASE_CONTACT_HOME", str(folder))
    return folder
