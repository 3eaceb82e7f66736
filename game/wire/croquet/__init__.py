"""Croquet, as it crosses a link."""
