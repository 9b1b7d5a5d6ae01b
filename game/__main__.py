"""`python -m game`, and the start of every process of the download that `tools/build.py` makes."""

import multiprocessing
import os
import sys

if __name__ == "__main__":
    # A program that was started by a double click on Windows has no streams at all.
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
    multiprocessing.freeze_support()

    from game.cli.main import main

    sys.exit(main())
