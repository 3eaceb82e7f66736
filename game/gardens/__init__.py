"""A Tiled file in; a garden for the rules and scenery for the screen out."""

import os

# pytmx imports pygame, whose banner would land among a command's results.
os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
