"""Croquet & Clover. The command line and the file formats are public; these modules are not."""

import os

__version__ = "2.0.0"

# Results go to standard output, where pygame would otherwise print its banner on import.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
