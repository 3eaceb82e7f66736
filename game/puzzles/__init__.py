"""Trick shots and the puzzle of the day: Croquet positions with a goal, and their proofs. No screen."""
