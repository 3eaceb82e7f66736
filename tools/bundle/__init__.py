"""Builds the game as a folder that needs no Python, for the system that this runs on."""

from pathlib import Path

PROGRAM = "croquet-clover"
TITLE = "Croquet & Clover"
HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
