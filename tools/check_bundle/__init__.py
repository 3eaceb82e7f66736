"""Plays a built game from outside, as a player would."""
