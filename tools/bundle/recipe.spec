# PyInstaller runs this file, and gives it the names that it does not import.
import sys
from pathlib import Path

from tools.bundle import HERE, PROGRAM, ROOT, contents, desktop, licences

found = Analysis(
    [str(HERE / "program.py")],
    pathex=[str(ROOT)],
    datas=contents.data_files(),
    hiddenimports=contents.modules_imported_by_name(),
    excludes=contents.UNUSED_MODULES,
)
binaries, datas = ([entry for entry in part if contents.is_needed(entry[0])] for part in (found.binaries, found.datas))

marks = desktop.windows_marks(Path(workpath)) if sys.platform == "win32" else {}
program = EXE(PYZ(found.pure), found.scripts, exclude_binaries=True, name=PROGRAM, console=False, **marks)
folder = COLLECT(program, binaries, datas, name=PROGRAM).name

sources = [source for _name, source, _kind in (*found.scripts, *found.pure, *binaries, *datas)]
licences.write(Path(folder) / "licences", sources, [name for name, _source, kind in binaries if kind == "BINARY"])
