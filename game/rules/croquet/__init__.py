"""The rules of Croquet."""
