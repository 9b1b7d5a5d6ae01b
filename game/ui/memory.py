"""Gives back the memory that a battle used, so that the twentieth match in a window takes no more than the first."""

import ctypes
import gc
import sys

from game.art import effects, miniatures
from game.ui.kit import fonts, rich


def release_memory() -> None:
    """The next battle has other armies, sizes and sentences, so what was drawn for this one would only pile up."""
    miniatures.forget()
    effects.forget()
    for cache in fonts.rendered, fonts.width, fonts.shortened, rich.wrapped:
        cache.cache_clear()
    # A battle's screen and its parts refer to one another, and the collector does not see how large their pictures are.
    gc.collect()
    _trim_heap()


def _trim_heap() -> None:
    """glibc keeps every freed page that lies below one in use, and painting a table leaves some 50 MB of them."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
