"""Where the bundled program starts. On Windows it has no console of its own, and so may have no streams."""

import ctypes
import io
import multiprocessing
import sys
from collections.abc import Callable
from contextlib import redirect_stderr

_PARENT_PROCESS = -1
_ERROR_ICON = 0x10
_MOST_LINES = 20


def main() -> int:
    multiprocessing.freeze_support()  # The worker and the painter are this program too, and get no further.
    from game import cli

    _borrow_console()
    return cli.main() if sys.stderr else run_unheard(cli.main, _show)


def run_unheard(command: Callable[[], int], show: Callable[[str], None]) -> int:
    """With nowhere to complain, as after a double click, the last complaints of a command that fails are shown."""
    with redirect_stderr(io.StringIO()) as complaints:
        try:
            status = command()
        except SystemExit as stop:
            status = stop.code if isinstance(stop.code, int) else 1
    if status and (lines := complaints.getvalue().splitlines()):
        show("\n".join(lines[-_MOST_LINES:]))
    return status


def _borrow_console() -> None:
    """That of the terminal which started the program, if one did. A stream that is redirected stays so."""
    if sys.platform == "win32" and ctypes.windll.kernel32.AttachConsole(_PARENT_PROCESS):
        console = open("CONOUT$", "w", encoding="utf-8", buffering=1)  # noqa: PTH123, SIM115
        sys.stdout, sys.stderr = sys.stdout or console, sys.stderr or console


def _show(message: str) -> None:
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, message, "Croquet & Clover", _ERROR_ICON)


if __name__ == "__main__":
    sys.exit(main())
