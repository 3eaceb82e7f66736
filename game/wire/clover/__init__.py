"""Clover, as it crosses a link."""
