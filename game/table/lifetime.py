"""pymunk frees a space or a body through callbacks, and crashes if Python, in shutting down, has dropped those first.

So whichever are still in use at exit are never freed, and go back to the system with the process.
"""

import atexit
import ctypes
from typing import TypeVar
from weakref import WeakSet

import pymunk

T = TypeVar("T", pymunk.Space, pymunk.Body)
_in_use = WeakSet[object]()


def spared_at_exit(thing: T) -> T:
    _in_use.add(thing)
    return thing


@atexit.register
def _spare() -> None:
    ctypes.pythonapi.Py_IncRef(ctypes.py_object(list(_in_use)))
