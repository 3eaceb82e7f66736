"""Plays the real game through real input events: for the tests, the contact sheet and the benchmark."""
