"""The entry point: read the arguments, run the command's module, and turn bad input into a message."""

import errno
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from game.cli.arguments import parser
from game.formats.errors import BadInput

BAD_INPUT = 2
INTERRUPTED = 130


def main(arguments: Sequence[str] | None = None) -> int:
    # Nothing here multiplies large matrices, and idle maths threads cost start-up time and memory.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A pipe or a file would otherwise get the console's code page.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")
    options = parser().parse_args(arguments)
    try:
        # Each command is a module with a `run`, imported only when called so that `--help` is quick.
        import_module(f"game.cli.{(options.command or 'menu').replace('-', '_')}").run(options)
        sys.stdout.flush()
    except BadInput as error:
        print(f"base-contact: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # The reader has gone, as `head` does, or the disk is full. Python would complain again when it flushes at exit.
        if not isinstance(error, BrokenPipeError) and error.errno != errno.ENOSPC:
            raise
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno == errno.ENOSPC:
            print("base-contact: the output cannot be written: the disk is full", file=sys.stderr)
            return BAD_INPUT
    return 0
