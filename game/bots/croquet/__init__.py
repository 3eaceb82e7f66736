"""The bots of Croquet."""
