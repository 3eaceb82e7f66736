"""The rules of each game: pure state machines over plain data."""
