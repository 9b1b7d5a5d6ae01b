"""Installs Base Contact into `.venv` in this checkout, if that is needed, and runs it.

    python3 tools/run.py                 opens the game
    python3 tools/run.py test [ARGS]     runs the tests
    python3 tools/run.py ARGS            runs `base-contact ARGS`

This file keeps to syntax that any Python reads, so that one that is too old can say so.
"""

import ctypes
import hashlib
import os
import struct
import subprocess
import sys

OLDEST = (3, 11)
ROOT = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
VENV = os.path.join(ROOT, ".venv")
PYTHON = os.path.join(VENV, "Scripts", "python.exe") if os.name == "nt" else os.path.join(VENV, "bin", "python")
STAMP = os.path.join(VENV, "installed.txt")

TOO_OLD = (
    "Base Contact needs Python %d.%d or later, and this is Python %d.%d.\n"
    "Install a newer one from https://www.python.org/downloads/ and run this command with it."
)
NO_VENV = (
    "This Python cannot make a virtual environment, because its venv or ensurepip module is missing.\n"
    "On Debian or Ubuntu: sudo apt install python3-venv. Then run this command again."
)
NO_FOLDER = "The environment could not be made in %s. Check that you may write there."
NO_INSTALL = "The libraries could not be installed; pip's reason is above. Check the connection and try again."


def succeeds(*command):
    try:
        with open(os.devnull, "w") as nowhere:
            return subprocess.call(command, stdout=nowhere, stderr=nowhere) == 0
    except OSError:
        return False


def fingerprint():
    """Changes with the list of libraries, and when the checkout is moved."""
    with open(os.path.join(ROOT, "pyproject.toml"), "rb") as project:
        return hashlib.sha256(project.read() + os.fsencode(ROOT)).hexdigest()


def installed():
    if not (os.path.exists(STAMP) and os.path.exists(PYTHON)):
        return False
    with open(STAMP) as stamp:
        return stamp.read() == fingerprint()


def install():
    if not succeeds(PYTHON, "-m", "pip", "--version"):
        if not succeeds(sys.executable, "-c", "import venv, ensurepip"):
            sys.exit(NO_VENV)
        if not succeeds(sys.executable, "-m", "venv", "--clear", VENV):
            sys.exit(NO_FOLDER % VENV)
    sys.stderr.write("Installing Base Contact into %s. This takes about a minute, once.\n" % VENV)
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "--editable", ".[test]"]
    if subprocess.call(pip, cwd=ROOT, stdout=sys.stderr):
        sys.exit(NO_INSTALL)
    with open(STAMP, "w") as stamp:
        stamp.write(fingerprint())


def become(command):
    """Run the command so that killing this script kills it too."""
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows has no exec. It has jobs, and these flags end this one's process, alone, when the script ends.
    kernel, child = ctypes.windll.kernel32, subprocess.Popen(command)
    job, limits = kernel.CreateJobObjectW(None, None), struct.pack("2qI2NIN2I6Q4N", 0, 0, 0x3000, *[0] * 16)
    kernel.SetInformationJobObject(job, 9, limits, len(limits))
    kernel.AssignProcessToJobObject(job, int(child._handle))
    return child.wait()


def main(arguments):
    if sys.version_info[:2] < OLDEST:
        sys.exit(TOO_OLD % (OLDEST + tuple(sys.version_info[:2])))
    if not installed():
        install()
    if arguments[:1] == ["test"]:
        return subprocess.call([PYTHON, "-m", "pytest", "-q", "-n", "auto"] + arguments[1:], cwd=ROOT)
    return become([PYTHON, "-P", "-m", "game"] + arguments)


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
