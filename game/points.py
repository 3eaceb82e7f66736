"""A place in a plane: on the screen, on a map or on the lawn."""

from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
