"""One running match: its seats, its record, replay, undo and pauses."""
