"""Sheets that can lie over a table or a menu."""
