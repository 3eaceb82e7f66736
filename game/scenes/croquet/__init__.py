"""The Croquet table."""
