"""This window as a guest at a table that is run elsewhere."""
