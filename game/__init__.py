"""Croquet & Clover. The command line and the file formats are public; these modules are not."""

import os

# Results go to standard output, where pygame would otherwise print its banner on import.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
