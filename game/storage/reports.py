"""The report of an unexpected error. It is a record too, so `replay` and `play` open it."""

import json
import platform
import tempfile
import time
import traceback
from contextlib import suppress
from pathlib import Path

import msgspec

from game.match.record import Record


def write_report(home: Path, error: BaseException, record: Record | None) -> Path | None:
    """Where the report is, or None if no folder would take it."""
    report = (msgspec.to_builtins(record) if record else {}) | {
        "error": traceback.format_exception(error),
        "system": f"{platform.platform()}, Python {platform.python_version()}",
    }
    for folder in (home / "reports", Path(tempfile.gettempdir())):
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
            prefix = time.strftime("report-%Y%m%d-%H%M%S-")
            with tempfile.NamedTemporaryFile(dir=folder, prefix=prefix, suffix=".json", delete=False) as file:
                file.write(json.dumps(report, indent=1).encode())
            return Path(file.name)
    return None
