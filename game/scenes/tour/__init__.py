"""The summer tour: its map, the card of a stop, and an attempt at one."""
