"""Keeps two running games away from one file. The system frees a lock when its process dies."""

import contextlib
from pathlib import Path

from filelock import BaseFileLock, FileLock


def lock_file(path: Path) -> Path:
    return path.with_name(f".{path.stem}.lock")


def locked(path: Path) -> BaseFileLock:
    """Raises `filelock.Timeout` if another holds it, and another `OSError` where locks do not work."""
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = FileLock(lock_file(path), thread_local=False)
    try:
        lock.acquire(blocking=False)
    except NotImplementedError as error:
        raise OSError(str(error)) from None
    return lock


def unlock(lock: BaseFileLock | None) -> None:
    if lock:
        lock.release()
        with contextlib.suppress(OSError):
            Path(lock.lock_file).unlink()
