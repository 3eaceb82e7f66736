"""Files only: saves, settings and statistics."""
